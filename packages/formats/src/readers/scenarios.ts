import type { Point } from "@bearings/core";
import { show } from "@bearings/core/internal/errors";
import { refusal } from "../facts/fact.ts";
import { decodeText } from "../reading/input.ts";
import { checkRowLengths, splitLines } from "../reading/lines.ts";

/** One line of a Moving AI scenario file: a query under the `no-corners` rule, with its published length. */
export interface Scenario {
  /** The line number, counted from 1. */
  readonly line: number;
  /** The map's file name, without its folder, which published files often get wrong. */
  readonly map: string;
  readonly width: number;
  readonly height: number;
  readonly from: Point;
  readonly to: Point;
  readonly length: number;
}

/** Published lengths are rounded, some to two decimals. */
export const SCENARIO_TOLERANCE = 0.006;

const FIELDS = "bucket map width height startX startY goalX goalY length";

/** Reads a scenario file. Tabs or spaces separate the fields, and a map's name may hold spaces too. */
export function readScenarios(content: Uint8Array | string): Scenario[] {
  const scenarios: Scenario[] = [];
  const lines = splitLines(decodeText(content));
  checkRowLengths(lines);
  for (const line of lines) {
    const fields = line.text.trim().split(/\s+/);
    if (scenarios.length === 0 && fields[0].toLowerCase() === "version") checkVersion(fields[1]);
    else scenarios.push(scenarioOf(fields, line.number));
  }
  if (scenarios.length === 0) throw refusal("no-scenario", { fields: FIELDS });
  return scenarios;
}

function checkVersion(version: string | undefined): void {
  if (Number(version) === 1) return;
  throw refusal("scenario-version", { typed: show(version ?? "") });
}

function scenarioOf(fields: readonly string[], line: number): Scenario {
  const numbers = fields.slice(-7).map(Number);
  const isSound = numbers.every(
    (value, index) => value >= 0 && (index === 6 ? Number.isFinite : Number.isInteger)(value),
  );
  if (fields.length < 9 || !isSound) {
    throw refusal("not-as-layout", { line, part: show(FIELDS), text: show(fields.join(" ")) });
  }
  const [width, height, fromX, fromY, toX, toY, length] = numbers;
  const map = fields.slice(1, -7).join(" ").split(/[/\\]/).at(-1) as string;
  return { line, map, width, height, from: { x: fromX, y: fromY }, to: { x: toX, y: toY }, length };
}
