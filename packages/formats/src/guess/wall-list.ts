import { refusal } from "../facts/fact.ts";
import { setting } from "../reading/advice.ts";
import type { Line } from "../reading/lines.ts";

/** What the numbers above a list of walls can be. */
const HEADERS = ["h w k", "h w k sr sc gr gc", "h w sr sc gr gc k"].map((header) => header.split(" "));
const MOST_HEADER_LINES = 4;

/** A file that lists its walls would look like a matrix two wide. This refuses it, with the layout that reads it. */
export function refuseWallList(lines: readonly Line[]): void {
  if (!lines.every(({ text }) => text.length < 60 && /^[\d\s]+$/.test(text))) return;
  const rows = lines.map(({ text }) => text.trim().split(/\s+/).map(Number));
  for (let count = 1; count <= MOST_HEADER_LINES && count < rows.length; count++) {
    const [numbers, walls] = [rows.slice(0, count).flat(), rows.slice(count)];
    const names = HEADERS.find((each) => each.length === numbers.length && numbers[each.indexOf("k")] === walls.length);
    const isWall = (pair: number[]): boolean => pair.length === 2 && pair[0] <= numbers[0] && pair[1] <= numbers[1];
    if (names === undefined || !walls.every(isWall) || walls.every((pair) => Math.max(...pair) <= 1)) continue;

    let next = 0;
    const header = rows.slice(0, count).map((row) => row.map(() => `{${names[next++]}}`).join(" "));
    const base = Number(!rows.some((row) => row.includes(0)));
    throw refusal("wall-list", {
      advice: [setting("layout", [...header, "{walls}"].join("\\n")), setting("base", base)],
    });
  }
}
