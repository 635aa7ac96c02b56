import { readFileSync } from "node:fs";
import { generate, type Maze } from "@bearings/core";
import {
  checkWritable,
  type Dimensions,
  type FileFormat,
  FORMATS,
  type LayoutOptions,
  layoutOf,
  namesOwnFormat,
  type SaveOptions,
  saveMaze,
  type WriteOptions,
  type Writing,
} from "@bearings/formats";
import { fileText } from "@bearings/messages/files";
import { wordFact } from "@bearings/messages/refusals";
import type { GlobalFlags } from "../options/define-command.ts";
import { layoutOptions } from "../options/layout-flags.ts";
import { formatOf, type OutputFlags } from "../options/output-flags.ts";
import { pageOptions } from "../options/page-flags.ts";
import { resolveCharset } from "../terminal/charset.ts";
import { flagOf } from "../terminal/language.ts";
import { paint } from "../terminal/paint.ts";
import { say } from "./failure.ts";
import { isInput } from "./inputs.ts";
import { checkDestination, isStandardOutput, writeOutput } from "./output.ts";

type Markup = Pick<WriteOptions, "path" | "searched" | "picture" | "diagonals" | "sandbox">;

/** Where and how the flags ask for a maze to be written. */
export interface MazeOutput {
  readonly format: FileFormat;
  /** Refuses a maze that the format cannot hold. Call it as soon as the size is known. */
  check(maze: Dimensions): void;
  /** Writes the maze, and says what the format could not hold of it. */
  save(maze: Maze, markup?: Markup): Promise<void>;
}

/** Refuses a bad format, file name, title or font, so call it before any long work. */
export async function prepareOutput(flags: OutputFlags & LayoutOptions & GlobalFlags): Promise<MazeOutput> {
  const format = formatOf(flags);
  if (format === "layout") layoutOf(flags);
  await checkDestination(flags.output);
  const { output } = flags;
  const page = await pageOptions(flags);
  const write = (maze: Maze, options: SaveOptions): Promise<Writing> =>
    saveMaze(maze, format, { ...page, ...options }, () => import("@bearings/print/pdf"));
  const { takes = [] } = FORMATS[format];
  // Draw the smallest maze first, to check early that the font can show the title.
  if (takes.includes("title") && (page.title ?? page.font) !== undefined) await write(generate({ width: 3 }), {});

  /** Whether the output file holds nothing but this maze, so that writing the maze over it loses nothing. */
  const holdsOnly = async (maze: Maze, options: SaveOptions): Promise<boolean> => {
    if (isStandardOutput(output) || !isInput(output)) return false;
    const held = readFileSync(output);
    const { chunks, notices } = await write(maze, options);
    // Bearings' JSON holds all of a maze, so its ends and its diagonal rule can be changed in place.
    if (format === "json") return notices.length === 0 && namesOwnFormat(held.toString());
    return held.equals(Buffer.concat([...chunks].map((chunk) => Buffer.from(chunk))));
  };

  return {
    format,
    check: (maze: Dimensions): void => checkWritable(maze, format),
    async save(maze: Maze, markup: Markup = {}): Promise<void> {
      const isOnScreen = isStandardOutput(output) && process.stdout.isTTY;
      const plain = { charset: resolveCharset(flags.charset), ...layoutOptions(flags), diagonals: markup.diagonals };
      const holdsInput = await holdsOnly(maze, plain);
      const { chunks, notices } = await write(maze, {
        ...plain,
        ...(isOnScreen && { paint, tileWidth: 2 * maze.width <= process.stdout.columns ? 2 : 1 }),
        ...markup,
      });
      await writeOutput(output, chunks, { holdsInput });
      // Text that is only shown on screen needs no notices about what the format loses.
      for (const loss of isOnScreen && format === "text" ? [] : notices) say(wordFact(loss));
      const unused = FORMATS.pdf.takes?.filter((name) => flags[name] !== undefined && !takes.includes(name)) ?? [];
      if (unused.length > 0) say(fileText.unusedFlags({ format, flags: unused.map(flagOf) }));
    },
  };
}
