import type { RowGrid } from "../maze/shapes/row-grid.ts";
import type { Steps } from "../run/run.ts";
import { type Goal, underFootprint } from "../search/goals.ts";
import { isLess } from "../search/rounding.ts";
import { linesInStep } from "../search/target.ts";
import { pocketAround } from "./pockets.ts";
import type { Search } from "./search.ts";

/** Testing a tile is about this many times as fast as expanding one. */
const TILES_A_STEP = 16;
const FAR_RING = 32;

/**
 * Finds the tiles closest to a goal among those that pass a test, by looking in growing square rings around the goals.
 * Returns none if no such tile is near and the start is in a small pocket, because searching the pocket is faster.
 */
export function* closestTiles(search: Search, passes: (tile: number) => boolean): Steps<number[]> {
  const { board, query, budget } = search;
  const grid = search.grid as RowGrid;
  const closest = new Set<number>();
  let least = Infinity;
  let looked = 0;
  const look = (left: number, top: number, right: number, bottom: number): void => {
    const [firstX, lastX] = grid.periodX ? [left, right] : [Math.max(left, 0), Math.min(right, grid.width - 1)];
    const [firstY, lastY] = grid.periodY ? [top, bottom] : [Math.max(top, 0), Math.min(bottom, grid.height - 1)];
    for (let y = firstY; y <= lastY; y++) {
      for (let x = firstX; x <= lastX; x++, looked++) {
        const tile = grid.wrap ? grid.wrapped(x, y) : y * grid.width + x;
        if (!passes(tile)) continue;
        const gap = search.gapAt(tile, least + 1);
        if (isLess(gap, least)) closest.clear();
        if (!isLess(least, gap)) closest.add(tile);
        least = Math.min(least, gap);
      }
    }
  };

  const zones = underFootprint(query.goals, board.unitSize);
  const offMap = ({ x, y, width, height }: Goal): number =>
    Math.max(
      grid.periodX ? 0 : Math.max(x - grid.width, -x - width),
      grid.periodY ? 0 : Math.max(y - grid.height, -y - height),
      0,
    );
  const first = zones.reduce((ring, zone) => Math.min(ring, offMap(zone)), Infinity);
  const last = first + Math.max(grid.width, grid.height);
  for (let ring = first; ring <= Math.min(least * linesInStep(grid), last); ring++) {
    if (ring === first + FAR_RING && least === Infinity && pocketAround(search, [search.start], false)) break;
    for (const { x, y, width, height } of zones) {
      const [left, top, right, bottom] = [x - ring, y - ring, x + width - 1 + ring, y + height - 1 + ring];
      look(left, top, right, ring === first ? bottom : top);
      if (ring > first) {
        look(left, bottom, right, bottom);
        look(left, top, left, bottom);
        look(right, top, right, bottom);
      }
      if (budget.spend(Math.floor(looked / TILES_A_STEP))) yield;
      looked %= TILES_A_STEP;
    }
  }
  return [...closest];
}
