import {
  EAST,
  firstDirection,
  includes,
  NONE,
  NORTH,
  only,
  SOUTH,
  setOf,
  WEST,
  withoutFirst,
} from "../../maze/directions.ts";
import type { Steps } from "../../run/run.ts";
import { BestFirst } from "../algorithms/best-first.ts";
import type { Outcome, Search } from "../engine/search.ts";

const UP_AND_DOWN = setOf(NORTH, SOUTH);

/** A run pauses after this many steps and waits its turn on the frontier, so that a short query stays short. */
const LONGEST_RUN = 24;

/**
 * Jump point search's idea, for maps with costs or blocked tiles (after Sturtevant and Rabin's canonical orderings). A
 * route that steps along a row and then up or down could as well have turned first, unless that way is shut or dearer.
 * So A* runs along rows, noting each tile's cost, and queues only the tiles where such a turn is needed.
 *
 * Exact without diagonals. It saves most on wide patches of one cost, and on a patchwork it is plain A*.
 */
export function rowJump(search: Search): Steps<Outcome> {
  return new RowJumpSearch(search, { g: 1, h: 1 }).run();
}

class RowJumpSearch extends BestFirst {
  protected override expand(position: number): void {
    const { search } = this;
    const { grid, tree } = search;
    const parent = tree.parentOf(position);
    let moves = search.moves.stepsFrom(position);
    if (parent !== NONE && Math.abs(position - parent) < grid.width) {
      const behind = position + Math.sign(parent - position);
      moves &=
        only(parent < position ? EAST : WEST) | this.neededTurns(behind, search.moves.stepsFrom(behind), position);
    }
    for (; moves !== 0; moves = withoutFirst(moves)) {
      const direction = firstDirection(moves);
      if (!includes(UP_AND_DOWN, direction)) {
        this.runAlongRow(position, direction);
        continue;
      }
      const next = grid.step(position, direction);
      const g = tree.costTo(position) + search.board.costOf(next);
      if (tree.improves(next, g)) this.offer(next, position, g);
    }
  }

  /** Ends at a wall, at a tile that has as cheap a way already, or by offering a tile that has to be expanded. */
  private runAlongRow(origin: number, direction: number): void {
    const { search } = this;
    const { board, goals, tree } = search;
    const step = direction === EAST ? 1 : -1;
    const { costs } = board;
    let g = tree.costTo(origin);
    let movesBehind = search.moves.stepsFrom(origin);
    for (let steps = 1, tile = origin + step; ; steps++, tile += step) {
      const cost = costs === null ? 1 : costs[tile];
      g += cost;
      if (!tree.improves(tile, g)) return;
      const moves = search.moves.stepsFrom(tile);
      const mustTurn = (moves & this.neededTurns(tile - step, movesBehind, tile)) !== 0;
      if (mustTurn || (costs !== null && cost > costs[tile - step]) || steps === LONGEST_RUN || goals.has(tile)) {
        this.offer(tile, origin, g);
        return;
      }
      tree.pass(tile, origin, g);
      if (!includes(moves, direction)) return;
      movesBehind = moves;
    }
  }

  /** Of up and down from `tile`, those where the same turn from the tile behind it is shut, or costs more. */
  private neededTurns(behind: number, movesBehind: number, tile: number): number {
    const { costs, grid } = this.search.board;
    let turns = UP_AND_DOWN & ~movesBehind;
    if (costs === null) return turns;
    if (includes(movesBehind, NORTH) && costs[behind - grid.width] > costs[tile]) turns |= only(NORTH);
    if (includes(movesBehind, SOUTH) && costs[behind + grid.width] > costs[tile]) turns |= only(SOUTH);
    return turns;
  }
}
