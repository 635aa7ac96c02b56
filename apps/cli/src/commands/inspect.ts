import type { Point } from "@bearings/core";
import { printable } from "@bearings/core/internal/errors";
import {
  adviceIn,
  type EndSource,
  inspectorOf,
  type LegendEntry,
  type Overview,
  optionsOfAdvice,
  overviewOf,
  type Reading,
  textOfPoint,
} from "@bearings/formats";
import { formatNumber } from "@bearings/messages";
import { fileText } from "@bearings/messages/files";
import { legendText } from "@bearings/messages/legend";
import { mazeFlagText } from "@bearings/messages/maze-flags";
import { wordFact } from "@bearings/messages/refusals";
import type { Charset } from "@bearings/render-ascii";
import { type Command, Option } from "commander";
import { nameOf, naming } from "../io/files.ts";
import { printLines } from "../io/output.ts";
import { defineCommand, type GlobalFlags } from "../options/define-command.ts";
import { readArgument } from "../options/maze-argument.ts";
import { type ReadFlags, readFlags } from "../options/read-flags.ts";
import { resolveCharset } from "../terminal/charset.ts";
import { asResult } from "../terminal/language.ts";
import { sizeOf, table } from "../terminal/words.ts";

/** The picture's side, in spots of two columns each, so that it fits an 80-column terminal. */
const PICTURE_SIDE = 39;
const MOST_GOALS = 8;

export function addInspect(program: Command): void {
  const command = defineCommand(program, {
    name: "inspect",
    summary: fileText.inspect(),
    flags: {
      [mazeFlagText.outputHeading()]: { json: new Option("--json", fileText.inspectJson()) },
      [mazeFlagText.readingHeading()]: readFlags(),
    },
    examples: ["bearings inspect maze.txt", "bearings inspect level.csv --wall 0 --json"],
  });
  command.argument("<maze>", fileText.maze()).action(async (source: string) => {
    const flags = command.optsWithGlobals<ReadFlags & GlobalFlags & { json?: boolean }>();
    const { reading } = await readArgument(source, flags, { read: (bytes, options) => inspectorOf(bytes)(options) });
    await printLines(flags.json ? [asJson(reading)] : asResult(() => asText(reading, resolveCharset(flags.charset))));
    if (reading.doubt !== undefined) throw naming(nameOf(source), reading.doubt);
  });
}

function asJson({ maze, format, legend, endSources, notices, doubt, levels }: Reading): string {
  const { shape, width, height, tiling } = maze;
  const [start, goals] = [
    endSources.start === "unknown" ? null : maze.start,
    endSources.goal === "unknown" ? [] : maze.goals,
  ];
  const problem = doubt && {
    reason: doubt.reason,
    message: doubt.message,
    offers: adviceIn(doubt).map(optionsOfAdvice),
  };
  const told = notices.map(({ reason, message }) => ({ reason, message }));
  return printable(
    JSON.stringify({
      format,
      shape,
      width,
      height,
      tiling,
      levels,
      legend,
      start,
      goals,
      endSources,
      notices: told,
      problem,
    }),
  );
}

function asText(reading: Reading, charset: Charset): string[] {
  const { maze, format, legend, endSources, notices } = reading;
  const end = (role: "start" | "goal", points: readonly Point[], source: EndSource): string[] => [
    legendText.role({ role }),
    source === "unknown"
      ? ""
      : [...points.slice(0, MOST_GOALS).map(textOfPoint), ...(points.length > MOST_GOALS ? ["..."] : [])].join(" "),
    legendText.endSource({ source }),
  ];
  const overview = overviewOf(reading, PICTURE_SIDE);
  const parts = [
    [
      legendText.heading({
        format: legendText[format](),
        size: sizeOf(maze),
        unit: format === "drawing" ? "pixels" : maze.shape,
      }),
    ],
    table(
      [
        [legendText.kindColumn(), legendText.nameColumn(), legendText.countColumn(), legendText.roleColumn()],
        ...legend.map(rowOf),
      ],
      [0, 1, 3],
    ),
    table([end("start", [maze.start], endSources.start), end("goal", maze.goals, endSources.goal)], [0, 1, 2]),
    notices.map(wordFact),
    overview === undefined ? [] : pictureOf(overview, reading, charset),
  ];
  return parts
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => [...(index > 0 ? [""] : []), ...lines.map(printable)]);
}

function rowOf({ kind, name, count, role, cost }: LegendEntry): string[] {
  const isUnused = role === "unknown" && ["layer", "property", "object"].includes(kind);
  const shown =
    kind === "symbol" ? `"${printable(name)}"` : printable(name.length > 60 ? `${name.slice(0, 57)}...` : name);
  return [
    legendText.kind({ kind }),
    shown,
    formatNumber(count),
    cost !== undefined ? legendText.cost({ cost }) : isUnused ? legendText.noRole() : legendText.role({ role }),
  ];
}

/** Where a spot covers several tiles, its shade is their share of wall. */
function pictureOf(
  { walls: { width, height, data }, origin, scale }: Overview,
  { maze, endSources }: Reading,
  charset: Charset,
): string[] {
  const shades = charset === "utf8" ? " ░▒▓█" : " .:+#";
  const spots = Array.from(data, (share) => shades[Math.round((share * (shades.length - 1)) / 255)].repeat(2));
  const mark = ({ x, y }: Point, letter: string): void => {
    spots[Math.floor(origin.y + scale * (y + 0.5)) * width + Math.floor(origin.x + scale * (x + 0.5))] = `${letter} `;
  };
  for (const goal of endSources.goal === "unknown" ? [] : maze.goals) mark(goal, "E");
  if (endSources.start !== "unknown") mark(maze.start, "S");
  return Array.from({ length: height }, (_, y) =>
    spots
      .slice(y * width, (y + 1) * width)
      .join("")
      .trimEnd(),
  );
}
