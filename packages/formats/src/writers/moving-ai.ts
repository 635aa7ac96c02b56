import type { Maze } from "@bearings/core";
import { tileRows } from "./matrix.ts";

export function* movingAiLines(tiles: Maze): Generator<string> {
  yield* ["type octile", `height ${tiles.height}`, `width ${tiles.width}`, "map"];
  yield* tileRows(tiles, ".", "@");
}
