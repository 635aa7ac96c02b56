import { DisjointSets } from "../../collections/disjoint-sets.ts";
import { EAST, NONE, SOUTH } from "../../maze/directions.ts";
import type { Steps } from "../../run/run.ts";
import { REJECT } from "../../run/trace.ts";
import type { Carver } from "../carver.ts";

/**
 * Eller's algorithm: finish one row at a time, knowing only which cells of that row are already connected. Join
 * unconnected neighbours at random, then extend every connected set into the next row at least once. The last row joins
 * all the remaining sets.
 *
 * Gives a perfect maze in almost linear time, with memory for one row.
 */
export function* eller(carver: Carver): Steps {
  const { width, height } = carver.grid;
  let sets = new DisjointSets(width);
  let setsBelow = new DisjointSets(width);
  const tally: Tally = { cellsLeft: new Int32Array(width), wayDown: new Int32Array(width) };

  for (let y = 0; y < height - 1; y++) {
    joinAcross(carver, y, sets);
    joinDown(carver, y, sets, setsBelow, tally);
    [sets, setsBelow] = [setsBelow, sets];
    if (carver.budget.spend(width)) yield;
  }
  joinAcross(carver, height - 1, sets);
}

/**
 * For each set of the current row: how many of its cells are left to consider, and a column where it goes down, or
 * NONE.
 */
interface Tally {
  readonly cellsLeft: Int32Array;
  readonly wayDown: Int32Array;
}

function joinAcross(carver: Carver, y: number, sets: DisjointSets): void {
  const { width, height } = carver.grid;
  const isLastRow = y === height - 1;
  for (let x = 0; x < width - 1; x++) {
    if (!isLastRow && !carver.random.coin()) continue;
    const cell = y * width + x;
    if (sets.join(x, x + 1)) carver.carve(cell, EAST);
    else carver.note(REJECT, cell + 1, cell);
  }
}

function joinDown(carver: Carver, y: number, sets: DisjointSets, setsBelow: DisjointSets, tally: Tally): void {
  const { width } = carver.grid;
  const { cellsLeft, wayDown } = tally;
  setsBelow.reset();
  wayDown.fill(NONE);
  for (let x = 0; x < width; x++) cellsLeft[sets.find(x)]++;

  for (let x = 0; x < width; x++) {
    const set = sets.find(x);
    const isLastChance = --cellsLeft[set] === 0 && wayDown[set] === NONE;
    if (!isLastChance && !carver.random.coin()) continue;
    carver.carve(y * width + x, SOUTH);
    if (wayDown[set] === NONE) wayDown[set] = x;
    else setsBelow.join(wayDown[set], x);
  }
}
