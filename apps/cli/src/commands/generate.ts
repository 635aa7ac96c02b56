import type { Maze, Point } from "@bearings/core";
import { show } from "@bearings/core/internal/errors";
import { shapes } from "@bearings/core/internal/maze";
import { frameFor, type LayoutOptions, layoutOf, placeOfText, statesEnds } from "@bearings/formats";
import { fileText } from "@bearings/messages/files";
import { mazeFlagText } from "@bearings/messages/maze-flags";
import { type Command, Option } from "commander";
import { say, usage } from "../io/failure.ts";
import { type MazeOutput, prepareOutput } from "../io/maze-output.ts";
import { isStandardOutput } from "../io/output.ts";
import { defineCommand, type GlobalFlags } from "../options/define-command.ts";
import {
  type GenerateFlags,
  type GivenEnds,
  generateFlags,
  generateFromFlags,
  randomSeed,
} from "../options/generate-flags.ts";
import { refuseFlags } from "../options/given-flags.ts";
import { layoutFlags } from "../options/layout-flags.ts";
import { type OutputFlags, outputFlags, withLayoutFormat } from "../options/output-flags.ts";
import { asResult } from "../terminal/language.ts";

type Flags = GenerateFlags & GivenEnds & LayoutOptions & OutputFlags & GlobalFlags;

function endFlag(flag: string, description: string): Option {
  return new Option(`${flag} <x,y>`, description).argParser((text): Point => {
    const place = placeOfText(text);
    if (typeof place === "string") throw usage(mazeFlagText.notPoint({ flag, typed: show(text) }));
    return place;
  });
}

const endFlags = (): Record<keyof GivenEnds, Option> => ({
  from: endFlag("--from", mazeFlagText.from()),
  to: endFlag("--to", mazeFlagText.to()),
});

export function addGenerate(program: Command): void {
  const command = defineCommand(program, {
    name: "generate",
    summary: fileText.generate(),
    flags: {
      [mazeFlagText.mazeHeading()]: { ...generateFlags(), ...endFlags() },
      [mazeFlagText.outputHeading()]: { ...outputFlags(), ...layoutFlags() },
    },
    examples: [
      "bearings generate --size 31x21 --seed 7",
      "bearings generate --size 41 --generator prim --braid 0.2 -o maze.png",
      "bearings generate --shape hex --size 20 -o maze.svg",
      "bearings generate --shape square --size 8 --floors 2 --keys 2",
      "bearings generate --exercise baekjoon-2178 --size 12x8 --braid 0.5",
    ],
  });
  command.action(async () => {
    const flags = withLayoutFormat(command.optsWithGlobals<Flags>());
    const output = await prepareOutput(flags);
    if (output.format !== "layout") refuseFlags(flags, layoutFlags(), fileText.onlyForLayout());
    const seed = flags.seed ?? String(randomSeed());
    const isFramed = output.format === "layout" && (flags.shape ?? "blocks") === "blocks" && flags.mask === undefined;
    const maze = await (isFramed
      ? generateFramed({ ...flags, seed }, output)
      : generateFromFlags({ ...flags, seed }, output.check, { from: flags.from, to: flags.to }));
    const report = (): void => {
      const { code } = maze;
      if (code !== undefined) say(asResult(() => fileText.code({ code }), process.stderr.isTTY === true));
      else if (isFramed) say(asResult(() => fileText.seed({ seed }), process.stderr.isTTY === true));
    };
    // A pipe may close before the whole maze is written, so print the code first. Otherwise print it after the write
    // succeeds.
    const isPiped = isStandardOutput(flags.output) && !process.stdout.isTTY;
    if (isPiped) report();
    await output.save(maze);
    if (!isPiped) report();
  });
}

/** Generates a maze whose grid in the layout has exactly the requested size, odd or even. */
async function generateFramed(flags: Flags, { check }: MazeOutput): Promise<Maze> {
  const { floors, keys } = generateFlags();
  refuseFlags(flags, { floors, keys, ...endFlags() }, mazeFlagText.notForLayout());
  const layout = layoutOf(flags);
  const frame = frameFor(layout, flags.size, shapes.blocks.defaultSize);
  if (flags.ends === "farthest" && !statesEnds(layout)) throw usage(fileText.endsAreCorners());
  const maze = frame.fit(await generateFromFlags({ ...flags, size: frame.carved }, check));
  const [least, most] = layout.exercise?.sides ?? [1, Infinity];
  if ([maze.width, maze.height].some((side) => side < least || side > most)) say(fileText.pastSides({ least, most }));
  return maze;
}
