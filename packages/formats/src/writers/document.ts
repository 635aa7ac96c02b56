import type { Maze } from "@bearings/core";
import { toMazeDocument } from "../documents/maze-document.ts";
import type { Markup } from "./markup.ts";

const LISTS: readonly string[] = ["rows", "costs", "oneWays", "links", "keys"];

/** A maze's document with a line for each field and each row, so that it reads as a picture and diffs by rows. */
export function* documentLines(maze: Maze, { diagonals, sandbox }: Markup): Generator<string> {
  const fields = Object.entries({ ...toMazeDocument(maze, diagonals), sandbox }).filter(
    ([, value]) => value !== undefined,
  );
  const comma = (index: number, list: readonly unknown[]): string => (index < list.length - 1 ? "," : "");
  yield "{";
  for (const [index, [name, value]] of fields.entries()) {
    if (!LISTS.includes(name)) {
      yield `  "${name}": ${JSON.stringify(value)}${comma(index, fields)}`;
      continue;
    }
    const rows = value as readonly unknown[];
    yield `  "${name}": [`;
    for (const [y, row] of rows.entries()) yield `    ${JSON.stringify(row)}${comma(y, rows)}`;
    yield `  ]${comma(index, fields)}`;
  }
  yield "}";
}
