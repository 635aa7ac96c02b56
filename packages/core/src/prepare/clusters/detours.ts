import { IntList } from "../../collections/int-list.ts";
import { NONE } from "../../maze/directions.ts";
import { surroundings } from "../../maze/surroundings.ts";
import type { Steps } from "../../run/run.ts";
import { BestFirst } from "../../search/best-first.ts";
import { Corridor } from "../../search/corridor.ts";
import { openGround } from "../../search/estimate.ts";
import { goalAt } from "../../search/goals.ts";
import { Target } from "../../search/target.ts";
import type { Search } from "../../solve/search.ts";

/** A detour leaves the route this many steps before an obstacle, and rejoins it this many steps after. */
const LEAD = 8;
/** A detour may stray at least this far from the route. */
const MARGIN = 4;

/**
 * Repairs a route from the cluster graph, which knows only the map. Each stretch with an obstacle or an extra cost is
 * searched again, close to the route and with all of the query's rules. With `isWhole`, the whole route is one stretch.
 * Returns the new route's nodes, or null if a stretch has no way through. In that case the tiles around the blocked
 * steps are added to `shut`.
 */
export function* withDetours(
  search: Search,
  route: IntList,
  isWhole: boolean,
  shut: Set<number>,
): Steps<IntList | null> {
  const last = route.length - 1;
  const result = new IntList(route.length);
  result.push(search.start);
  for (let done = 0; done < last; ) {
    const trouble = isWhole ? 0 : nextTrouble(search, route, done, last);
    const first = trouble === NONE ? last : Math.max(trouble - LEAD, done);
    while (done < first) result.push(route.get(++done));
    if (trouble === NONE) break;
    let end = isWhole ? last : trouble;
    for (
      let more = end;
      more !== NONE && end < last;
      more = nextTrouble(search, route, more + 1, Math.min(end + LEAD, last))
    ) {
      end = Math.min(more + LEAD, last);
    }
    const detour = yield* detourFor(search, route, first, end);
    if (detour === null) {
      for (let index = first + 1; index <= end; index++) {
        const position = route.get(index);
        if (search.moves.successors(route.get(index - 1)).costOf(position) < Infinity) continue;
        for (const near of [position, ...surroundings(search.board, position)]) shut.add(near);
      }
      return null;
    }
    for (let index = 1; index < detour.length; index++) result.push(detour.get(index));
    done = end;
  }
  return result;
}

/** The index of the first position before `end` from which the route's move costs more for this query, or NONE. */
function nextTrouble({ moves, board, start }: Search, route: IntList, first: number, end: number): number {
  const { blocked, extraCost } = moves;
  for (let index = first; index < end; index++) {
    const [from, to] = [route.get(index), route.get(index + 1)];
    if (extraCost !== null && moves.extraCostOf(from, to) > 0) return index;
    if (blocked === null || (blocked.barredFrom(from, board.unitSize, start) === 0 && board.links?.isEnd[from] !== 1))
      continue;
    if (board.links?.isEnd[from] === 1 || moves.successors(from).costOf(to) === Infinity) return index;
  }
  return NONE;
}

function* detourFor(search: Search, route: IntList, first: number, end: number): Steps<IntList | null> {
  const { moves, grid, scratch, labels } = search;
  const target = end === route.length - 1 ? search.target : new Target(moves, [goalAt(grid, route.get(end))]);
  const corridor = new Corridor(grid);
  for (let index = first; index <= end; index++) corridor.add(route.get(index), MARGIN);
  const open = openGround(moves, target);
  const wave = new BestFirst(search.graph, scratch, {
    estimate: (node) => open.at(search.positionOf(node)),
    expands: { has: (node) => corridor.has(search.positionOf(node)) },
  });
  let reached = NONE;
  scratch.clear();
  wave.offer(route.get(first), 0);
  yield* wave.run(search.budget, (node) => {
    if (target.has(search.positionOf(node))) reached = node;
    return reached !== NONE;
  });
  return reached === NONE ? null : labels.routeTo(reached, scratch.route);
}
