import { DisjointSets } from "../collections/disjoint-sets.ts";
import type { IntList } from "../collections/int-list.ts";
import type { Budget, Steps } from "../run/run.ts";
import type { Carver } from "./carver.ts";

/*
 * Kruskal's algorithm leaps about the whole maze, so in a large one each wall costs several cache misses. But most
 * walls can be settled within a band of consecutive cells, which fits the cache. Taking a band's walls in their order:
 * - one whose cells are already connected within the band closes a loop, and stays shut (the cycle property);
 * - one that is the first to lead out of a region is opened, whatever happens elsewhere (the cut property).
 * What is left are the walls between bands, and those between two regions that may have met outside the band.
 */

/** Up to this many cells, splitting the maze into bands costs more time than it saves. */
export const MOST_CELLS_IN_CACHE = 2 ** 18;
const BAND_BITS = 16;
const BAND_CELLS = 2 ** BAND_BITS;
const SETTLED = -1;

const bandOf = (wall: number): number => wall >> (3 + BAND_BITS);

/** Opens or rejects most of Kruskal's shuffled `walls`. The undecided walls stay in the list, in their order. */
export function* settleInBands(carver: Carver, walls: IntList, regions: DisjointSets): Steps {
  const { grid, budget } = carver;
  const shuffled = walls.view();
  const { byBand, starts } = yield* sortingByBand(shuffled, Math.ceil(grid.size / BAND_CELLS), budget);

  const withinBand = new DisjointSets(BAND_CELLS);
  /** For the root of each set in `withinBand`: whether an earlier wall leads from that set to another band. */
  const leadsOut = new Uint8Array(grid.size);
  for (let band = 0; band + 1 < starts.length; band++) {
    const first = band * BAND_CELLS;
    withinBand.reset();
    for (let index = starts[band + 1] - 1; index >= starts[band]; index--) {
      if (budget.spend()) yield;
      const cell = byBand[index] >> 3;
      const direction = byBand[index] & 7;
      const next = grid.step(cell, direction);
      const root = first + withinBand.find(cell - first);
      if (next >= first + BAND_CELLS) {
        leadsOut[root] = leadsOut[next] = 1;
        continue;
      }
      const nextRoot = first + withinBand.find(next - first);
      if (withinBand.join(root - first, nextRoot - first)) {
        if (leadsOut[root] & leadsOut[nextRoot]) continue;
        leadsOut[root] = leadsOut[nextRoot] = leadsOut[root] | leadsOut[nextRoot];
        regions.join(cell, next);
        carver.carve(cell, direction);
      }
      byBand[index] = SETTLED;
    }
  }

  walls.length = 0;
  for (let index = 0; index < shuffled.length; index++) {
    if (byBand[starts[bandOf(shuffled[index])]++] !== SETTLED) walls.push(shuffled[index]);
    if (budget.spend()) yield;
  }
}

/** A stable counting sort. The walls of band b run from `starts[b]` up to `starts[b + 1]`. */
function* sortingByBand(
  walls: Int32Array,
  bands: number,
  budget: Budget,
): Steps<{ byBand: Int32Array; starts: Int32Array }> {
  const starts = new Int32Array(bands + 1);
  for (let index = 0; index < walls.length; index++) {
    starts[bandOf(walls[index]) + 1]++;
    if (budget.spend()) yield;
  }
  for (let band = 1; band <= bands; band++) starts[band] += starts[band - 1];
  const byBand = new Int32Array(walls.length);
  const ends = starts.slice();
  for (let index = 0; index < walls.length; index++) {
    byBand[ends[bandOf(walls[index])]++] = walls[index];
    if (budget.spend()) yield;
  }
  return { byBand, starts };
}
