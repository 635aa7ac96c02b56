import type { Maze } from "@bearings/core";
import { boardOf } from "@bearings/core/internal";
import { type WriteOptions, type Writing, writeMaze } from "@bearings/formats";
import type { GlobalFlags } from "../options/define-command.ts";
import { formatOf, type OutputFlags } from "../options/output-flags.ts";
import { pageOptions } from "../options/page-flags.ts";
import { resolveCharset } from "../terminal/charset.ts";
import { paint } from "../terminal/paint.ts";
import { say } from "./failure.ts";
import { isStandardOutput, writeOutput } from "./output.ts";

type Markup = Pick<WriteOptions, "path" | "searched" | "picture">;

/** Writes a maze where and how the flags ask, and says what the format could not hold. */
export async function saveMaze(maze: Maze, flags: OutputFlags & GlobalFlags, markup: Markup = {}): Promise<void> {
  const format = formatOf(flags, maze.shape);
  const isOnScreen = isStandardOutput(flags.output) && process.stdout.isTTY;
  const look: WriteOptions = {
    charset: resolveCharset(flags.charset),
    ...(isOnScreen && { paint, tileWidth: 2 * maze.width <= process.stdout.columns ? 2 : 1 }),
  };
  const isVector = format === "svg" || format === "pdf";
  const { chunks, notices } = isVector
    ? await drawVector(maze, format, flags, markup)
    : writeMaze(maze, format, { ...look, ...markup });
  await writeOutput(flags.output, chunks);

  // What is only looked at loses nothing.
  if (!(isOnScreen && format === "text")) for (const notice of notices) say(notice);
  const unused = (format === "svg" ? (["paper", "font"] as const) : (["title", "paper", "font"] as const)).filter(
    (name) => flags[name] !== undefined,
  );
  if (format !== "pdf" && unused.length > 0) say(`${format} has no use for --${unused.join(" or --")}`);
}

async function drawVector(
  maze: Maze,
  format: "svg" | "pdf",
  flags: OutputFlags,
  { path, searched }: Markup,
): Promise<Writing> {
  const options = { ...(await pageOptions(flags)), solution: path };
  const content =
    format === "svg"
      ? (await import("@bearings/render-vector")).mazeToSvg(maze, options)
      : new Uint8Array(await (await import("@bearings/render-vector/pdf")).mazeToPdf(maze, options));
  const notices = [
    ...(boardOf(maze).hasCosts ? [`${format} cannot hold the costs; json can`] : []),
    ...(searched === undefined ? [] : [`${format} cannot hold the search; text and png can`]),
  ];
  return { chunks: [content], notices };
}
