import type { Maze } from "@bearings/core";
import { shapes } from "@bearings/core/internal/maze";
import { frameFor, type LayoutOptions, layoutOf, statesEnds } from "@bearings/formats";
import { fileText } from "@bearings/messages/files";
import { mazeFlagText } from "@bearings/messages/maze-flags";
import type { Command } from "commander";
import { say, usage } from "../io/failure.ts";
import { type MazeOutput, prepareOutput } from "../io/maze-output.ts";
import { isStandardOutput } from "../io/output.ts";
import { defineCommand, type GlobalFlags } from "../options/define-command.ts";
import { type GenerateFlags, generateFlags, generateFromFlags, randomSeed } from "../options/generate-flags.ts";
import { refuseFlags } from "../options/given-flags.ts";
import { layoutFlags } from "../options/layout-flags.ts";
import { type OutputFlags, outputFlags, withLayoutFormat } from "../options/output-flags.ts";
import { asResult } from "../terminal/language.ts";

type Flags = GenerateFlags & LayoutOptions & OutputFlags & GlobalFlags;

export function addGenerate(program: Command): void {
  const command = defineCommand(program, {
    name: "generate",
    summary: fileText.generate(),
    flags: {
      [mazeFlagText.mazeHeading()]: generateFlags(),
      [mazeFlagText.outputHeading()]: { ...outputFlags(), ...layoutFlags() },
    },
    examples: [
      "bearings generate --size 31x21 --seed 7",
      "bearings generate --size 41 --generator prim --braid 0.2 -o maze.png",
      "bearings generate --shape hex --size 20 -o maze.svg",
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
      : generateFromFlags({ ...flags, seed }, output.check));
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
  const layout = layoutOf(flags);
  const frame = frameFor(layout, flags.size, shapes.blocks.defaultSize);
  if (flags.ends === "farthest" && !statesEnds(layout)) throw usage(fileText.endsAreCorners());
  const maze = frame.fit(await generateFromFlags({ ...flags, size: frame.carved }, check));
  const [least, most] = layout.exercise?.sides ?? [1, Infinity];
  if ([maze.width, maze.height].some((side) => side < least || side > most)) say(fileText.pastSides({ least, most }));
  return maze;
}
