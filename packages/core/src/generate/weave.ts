import { IntList } from "../collections/int-list.ts";
import type { Board } from "../maze/board.ts";
import { UNDERPASS_COST } from "../maze/crossings.ts";
import { EAST, includes, NORTH, only, opposite, SOUTH, STRAIGHT_DIRECTIONS, setOf, WEST } from "../maze/directions.ts";
import { linksOf } from "../maze/links.ts";
import type { Steps } from "../run/run.ts";
import { CARVE, STAGE_UNDERPASS, STAGE_WEAVE_WALLS } from "../run/trace.ts";
import type { Carver } from "./carver.ts";
import { joinedByLinks } from "./floors.ts";

const UPRIGHT = setOf(NORTH, SOUTH);
const LEVEL = setOf(EAST, WEST);

/**
 * Adds crossings to a perfect maze of square cells. Each crossing is a passage dug under a straight corridor, which
 * makes a loop. Kruskal's algorithm then goes through the older passages and closes those that are not needed, so the
 * maze is perfect again. Almost linear time.
 *
 * Returns the cells that were dug under. Until `linkUnderpasses` runs, an underpass is only an exit at each of its
 * ends, which is enough for `braid` to recognise dead ends.
 */
export function* weave(carver: Carver, percent: number): Steps<Int32Array> {
  const { board, grid, budget } = carver;
  const possible = yield* possibleCrossings(carver);
  const crossings = possible.subarray(0, Math.ceil((possible.length * percent) / 100));
  const passages = yield* passagesApartFrom(carver, crossings);

  const joined = joinedByLinks(board);
  for (const cell of crossings) {
    const under = wayUnder(board, cell);
    const [a, b, ...over] = armsOf(board, cell);
    board.exits[a] |= only(opposite(under));
    board.exits[b] |= only(under);
    carver.note(CARVE, b, a, STAGE_UNDERPASS);
    joined.join(a, b);
    for (const end of over) joined.join(cell, end);
    if (budget.spend()) yield;
  }
  while (passages.length > 0) {
    const passage = passages.take(carver.random.below(passages.length));
    const [cell, direction] = [passage >> 2, passage & 3];
    if (!joined.join(cell, grid.step(cell, direction))) carver.build(cell, direction, STAGE_WEAVE_WALLS);
    if (budget.spend()) yield;
  }
  return crossings;
}

/** Replaces the two exits of each underpass with a link. */
export function* linkUnderpasses({ board, budget }: Carver, crossings: Int32Array): Steps {
  for (const cell of crossings) {
    const under = wayUnder(board, cell);
    const [from, to] = armsOf(board, cell);
    board.exits[from] &= ~only(opposite(under));
    board.exits[to] &= ~only(under);
    linksOf(board).add({ from, to, cost: UNDERPASS_COST, oneWay: false });
    if (budget.spend()) yield;
  }
}

const wayUnder = ({ exits }: Board, cell: number): number => (exits[cell] === UPRIGHT ? WEST : NORTH);

/** The two ends of the passage under a cell, and then those of the passage through it. */
function armsOf(board: Board, cell: number): number[] {
  const sides = wayUnder(board, cell) === WEST ? [WEST, EAST, NORTH, SOUTH] : [NORTH, SOUTH, WEST, EAST];
  return sides.map((side) => board.grid.step(cell, side));
}

/** Chooses as many crossings as fit, in random order. No two are neighbours, and crossings and stairs form no loop. */
function* possibleCrossings(carver: Carver): Steps<Int32Array> {
  const { board, grid, random, budget } = carver;
  const straight = new IntList();
  for (let cell = 0; cell < grid.size; cell++) {
    const isStraight = board.exits[cell] === UPRIGHT || board.exits[cell] === LEVEL;
    if (isStraight && !board.links?.isEnd[cell] && carver.neighbours(cell) === STRAIGHT_DIRECTIONS) straight.push(cell);
    if (budget.spend()) yield;
  }

  const crossings = new IntList();
  const isBesideCrossing = new Uint8Array(grid.size);
  const joined = joinedByLinks(board);
  while (straight.length > 0) {
    if (budget.spend()) yield;
    const cell = straight.take(random.below(straight.length));
    if (isBesideCrossing[cell] === 1) continue;
    const arms = armsOf(board, cell);
    const [a, b, c, d] = arms.map((arm) => joined.find(arm));
    const closesLoop = a === b || c === d || (a === c && b === d) || (a === d && b === c);
    if (closesLoop) continue;
    joined.join(a, b);
    joined.join(c, d);
    for (const arm of arms) isBesideCrossing[arm] = 1;
    crossings.push(cell);
  }
  return crossings.view();
}

/** Every passage that does not touch a crossing, as cell * 4 + direction. */
function* passagesApartFrom({ board, grid, budget }: Carver, crossings: Int32Array): Steps<IntList> {
  const isCrossing = new Uint8Array(grid.size);
  for (const cell of crossings) isCrossing[cell] = 1;
  const passages = new IntList(grid.size);
  for (let cell = 0; cell < grid.size; cell++) {
    for (const direction of isCrossing[cell] === 1 ? [] : [EAST, SOUTH]) {
      const isPlain = includes(board.exits[cell], direction) && isCrossing[grid.step(cell, direction)] === 0;
      if (isPlain) passages.push(cell * 4 + direction);
    }
    if (budget.spend()) yield;
  }
  return passages;
}
