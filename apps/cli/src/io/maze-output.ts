import { readFileSync } from "node:fs";
import { generate, type Maze } from "@bearings/core";
import { boardOf, createGrid } from "@bearings/core/internal/maze";
import {
  checkWritable,
  type Dimensions,
  type LayoutOptions,
  layoutOf,
  namesOwnFormat,
  noteForSvg,
  notice,
  type OutputFormat,
  type WriteOptions,
  type Writing,
  writeMaze,
} from "@bearings/formats";
import { fileText } from "@bearings/messages/files";
import { wordFact } from "@bearings/messages/refusals";
import { checkDrawable, mazeToSvg } from "@bearings/render";
import type { GlobalFlags } from "../options/define-command.ts";
import { layoutOptions } from "../options/layout-flags.ts";
import { type Format, formatOf, type OutputFlags } from "../options/output-flags.ts";
import { pageOptions } from "../options/page-flags.ts";
import { resolveCharset } from "../terminal/charset.ts";
import { flagOf } from "../terminal/language.ts";
import { paint } from "../terminal/paint.ts";
import { say } from "./failure.ts";
import { isInput } from "./inputs.ts";
import { checkDestination, isStandardOutput, writeOutput } from "./output.ts";

type Markup = Pick<WriteOptions, "path" | "searched" | "picture" | "diagonals">;

/** Where and how the flags ask for a maze to be written. */
export interface MazeOutput {
  readonly format: Format;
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
  return format === "svg" || format === "pdf" ? vectorOutput(format, flags) : gridOutput(format, flags);
}

function gridOutput(
  format: Exclude<Format, "svg" | "pdf">,
  flags: OutputFlags & LayoutOptions & GlobalFlags,
): MazeOutput {
  const isOnScreen = isStandardOutput(flags.output) && process.stdout.isTTY;
  return {
    format,
    check: (maze: Dimensions): void => checkWritable(maze, format),
    save(maze: Maze, markup: Markup = {}): Promise<void> {
      const plain = { charset: resolveCharset(flags.charset), ...layoutOptions(flags), diagonals: markup.diagonals };
      const { output } = flags;
      const holdsInput = !isStandardOutput(output) && isInput(output) && holdsOnly(output, maze, format, plain);
      const { chunks, notices } = writeMaze(maze, format, {
        ...plain,
        ...(isOnScreen && { paint, tileWidth: 2 * maze.width <= process.stdout.columns ? 2 : 1 }),
        ...markup,
      });
      // Text that is only shown on screen needs no notices about what the format loses.
      return write(format, flags, { chunks, notices: isOnScreen && format === "text" ? [] : notices }, holdsInput);
    },
  };
}

/** Whether a file holds nothing but this maze in this format, so that writing the maze over it loses nothing. */
function holdsOnly(path: string, maze: Maze, format: OutputFormat, options: WriteOptions): boolean {
  const held = readFileSync(path);
  const { chunks, notices } = writeMaze(maze, format, options);
  // Bearings' JSON holds all of a maze, so its ends and its diagonal rule can be changed in place.
  if (format === "json") return notices.length === 0 && namesOwnFormat(held.toString());
  return held.equals(Buffer.concat([...chunks].map((chunk) => Buffer.from(chunk))));
}

async function vectorOutput(format: "svg" | "pdf", flags: OutputFlags): Promise<MazeOutput> {
  const page = await pageOptions(flags);
  const draw = async (
    maze: Maze,
    { path: solution, diagonals }: Markup = {},
  ): Promise<string | Uint8Array<ArrayBuffer>> => {
    if (format === "svg") return mazeToSvg(maze, { ...page, solution, metadata: noteForSvg(maze, diagonals) });
    const { mazeToPdf } = await import("@bearings/print/pdf");
    return new Uint8Array(await mazeToPdf(maze, { ...page, solution }));
  };
  // Draw the smallest maze first, to check early that the font can show the title.
  if (page.title !== undefined || page.font !== undefined) await draw(generate({ width: 3 }));
  return {
    format,
    check({ shape, width, height }: Dimensions): void {
      checkDrawable(createGrid(shape, width, height).size, "this maze");
    },
    async save(maze: Maze, markup: Markup = {}): Promise<void> {
      const notices = [
        ...(boardOf(maze).hasCosts && format === "pdf" ? [notice("lost-costs", { format })] : []),
        ...(markup.searched === undefined ? [] : [notice("lost-search", { format })]),
      ];
      await write(format, flags, { chunks: [await draw(maze, markup)], notices });
    },
  };
}

async function write(
  format: Format,
  flags: OutputFlags,
  { chunks, notices }: Writing,
  holdsInput?: boolean,
): Promise<void> {
  await writeOutput(flags.output, chunks, { holdsInput });
  for (const loss of notices) say(wordFact(loss));
  const unused = (format === "svg" ? (["paper", "font"] as const) : (["title", "paper", "font"] as const)).filter(
    (name) => flags[name] !== undefined,
  );
  if (format !== "pdf" && unused.length > 0) say(fileText.unusedFlags({ format, flags: unused.map(flagOf) }));
}
