import { solve } from "@bearings/core";
import { checkChoice, checkOptions, show } from "@bearings/core/internal/errors";
import { isCost } from "@bearings/core/internal/maze";
import { badOption, isFileRefusal, type Notice, notice } from "../facts/fact.ts";
import { optionsOfAdvice } from "../reading/advice.ts";
import { Input } from "../reading/input.ts";
import { withLegend } from "../reading/legend.ts";
import { INPUT_FORMATS, MEANING_OPTIONS, READ_OPTIONS, type ReadOptions } from "../reading/options.ts";
import type { Reading } from "../reading/reader.ts";
import { forUnitSize } from "../reading/unit-size.ts";
import { readerFor } from "./registry.ts";

/** Reads a maze in any known form. Throws a BearingsError if the file is damaged or open to more than one reading. */
export function readMaze(content: Uint8Array | string, options: ReadOptions = {}): Reading {
  const reading = inspectorOf(content)(options);
  if (reading.doubt === undefined) return reading;
  throw withLegend(reading.doubt, reading.legend);
}

/**
 * Returns a reader for a person who tries one set of options after another. It is like `readMaze`, except that an
 * unclear file gives a draft with a `doubt`, and a picture is not decoded or searched twice.
 */
export function inspectorOf(content: Uint8Array | string): (options: ReadOptions) => Reading {
  let last: { input: Input; encoding: string | undefined } | undefined;
  return (options: ReadOptions): Reading => {
    checkReadOptions(options);
    const { encoding } = options;
    if (last === undefined || last.encoding !== encoding) last = { input: new Input(content, encoding), encoding };
    return inspect(last.input, options);
  };
}

function inspect(input: Input, options: ReadOptions): Reading {
  const reader = readerFor(input, options);
  const read = reader.read(input, options);
  // A level's reader applies the unit size itself, before it chooses the ends.
  const reading = read.format === "level" ? read : { ...read, maze: forUnitSize(read.maze, options.unitSize) };
  const isIgnored = (option: (typeof MEANING_OPTIONS)[number]): boolean =>
    !reader.takes.includes(option === "floor" ? "wall" : option) || (option === "costs" && reading.format !== "matrix");
  const ignored = MEANING_OPTIONS.filter((option) => (options[option] ?? false) !== false && isIgnored(option));
  if (ignored.length === 0) return reading;
  const unused = notice("ignored-options", { options: ignored, format: reading.format });
  return { ...reading, notices: [unused, ...reading.notices] };
}

/** For a reading that has no route: says how else the file can be read so that it has one, if it can. */
export function adviceForRoute(
  content: Uint8Array | string,
  options: ReadOptions,
  { otherReadings = [] }: Reading,
): Notice | undefined {
  const advice = otherReadings.find((other) => {
    try {
      return (
        solve(readMaze(content, { ...options, ...optionsOfAdvice(other) }).maze, { path: "none" }).status === "found"
      );
    } catch (error) {
      if (isFileRefusal(error)) return false;
      throw error;
    }
  });
  return advice && notice("route-otherwise", { advice });
}

function checkReadOptions(options: ReadOptions): void {
  checkOptions(options, READ_OPTIONS);
  const { inputFormat, tileCosts = {} } = options;
  if (inputFormat !== undefined) checkChoice("input format", inputFormat, INPUT_FORMATS, "inputFormat");
  for (const option of ["wall", "floor"] as const)
    if (options[option] === "") throw badOption("empty-list", { option });
  const bad = Object.entries(tileCosts).find(([, cost]) => !isCost(cost));
  if (bad !== undefined) throw badOption("bad-tile-costs", { typed: show(bad.join("=")) });
}
