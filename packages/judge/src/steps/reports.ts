import type { Point } from "@bearings/core";
import { STEP_REPORT } from "../output/plain-text.ts";
import { LONGEST_CAPTION, MOST_STEPS, type Step } from "./program-run.ts";

export interface Reports {
  readonly steps: Step[];
  readonly path: Point[];
}

/** A limit on coordinates that is far off any map, and is still written as a whole number in a file. */
const FARTHEST = 2 ** 31;

/**
 * Reads the lines such as `@visit 2 3`, with the row and the column as they are printed. A caption belongs to the step
 * before it, or else to the first.
 */
export function readReports(text: string): Reports {
  const [steps, path]: [Step[], Point[]] = [[], []];
  let caption = "";
  for (const [, kind, row, column, rest, said] of text.matchAll(STEP_REPORT)) {
    if (kind !== undefined) {
      const [y, x] = [row, column].map((digits) => Math.min(Math.max(Number(digits), -FARTHEST), FARTHEST));
      if (kind !== "path") steps.push({ kind: kind as Step["kind"], x, y });
      else if (path.length < MOST_STEPS) path.push({ x, y });
      if (steps.length > MOST_STEPS + 1) steps.pop();
      if (kind === "path") continue;
      if (steps.length > 1) caption = "";
    }
    caption = `${caption} ${(rest ?? said ?? "").trim()}`.trim().slice(0, LONGEST_CAPTION);
    if (caption !== "" && steps.length > 0) steps[steps.length - 1] = { ...steps[steps.length - 1], caption };
  }
  return { steps, path };
}

/** The same reports, counted from 0. */
export function fromBase({ steps, path }: Reports, base: number): Reports {
  const shifted = <Each extends Point>(each: Each): Each => ({ ...each, x: each.x - base, y: each.y - base });
  return base === 0 ? { steps, path } : { steps: steps.map(shifted), path: path.map(shifted) };
}
