import { solve } from "@bearings/core";
import { checkChoice, checkOptions, show } from "@bearings/core/internal/errors";
import { isCost } from "@bearings/core/internal/maze";
import { badOption, isFileRefusal, type Notice, notice } from "../facts/fact.ts";
import { optionsOfAdvice } from "../reading/advice.ts";
import { Input } from "../reading/input.ts";
import { INPUT_FORMATS, MEANING_OPTIONS, READ_OPTIONS, type ReadOptions } from "../reading/options.ts";
import type { Reading } from "../reading/reader.ts";
import { forUnitSize } from "../reading/unit-size.ts";
import { readerFor } from "./registry.ts";

/** Reads a maze in any known form. Throws a BearingsError if the file is damaged or open to more than one reading. */
export function readMaze(content: Uint8Array | string, options: ReadOptions = {}): Reading {
  checkReadOptions(options);
  const input = new Input(content, options.encoding);
  const reader = readerFor(input, options);
  const read = reader.read(input, options);
  // A level sizes its own unit, before its ends are chosen.
  const reading = read.format === "level" ? read : { ...read, maze: forUnitSize(read.maze, options.unitSize) };
  const isIgnored = (option: (typeof MEANING_OPTIONS)[number]): boolean =>
    !reader.takes.includes(option) || (option === "costs" && reading.format !== "matrix");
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
  const { inputFormat, wall, tileCosts = {} } = options;
  if (inputFormat !== undefined) checkChoice("input format", inputFormat, INPUT_FORMATS, "inputFormat");
  if (wall === "") throw badOption("empty-wall");
  const bad = Object.entries(tileCosts).find(([, cost]) => !isCost(cost));
  if (bad !== undefined) throw badOption("bad-tile-costs", { typed: show(bad.join("=")) });
}
