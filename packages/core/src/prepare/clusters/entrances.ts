import { includes, NONE } from "../../maze/directions.ts";
import type { MoveGraph } from "../../movement/move-graph.ts";

/** A stretch of border gets about one entrance for this many tiles. */
const SPACING = 8;

/**
 * A change of cost begins a new stretch only after this many tiles, so that ground with scattered costs has few
 * entrances.
 */
const SHORTEST_STRETCH = 3;

/**
 * The positions where routes may cross a border. Each floor tile of the border has a two-way route along it to one of
 * them.
 */
export function entrancesOn(line: readonly number[], moves: MoveGraph): number[] {
  const { board } = moves;
  const entrances: number[] = [];
  for (let first = 0, end = 1; first < line.length; first = end++) {
    if (!board.isFloor(line[first])) continue;
    const goesOn = (): boolean =>
      areJoined(line[end - 1], line[end], moves) &&
      (end - first < SHORTEST_STRETCH || board.costOf(line[end]) === board.costOf(line[end - 1]));
    while (end < line.length && goesOn()) end++;
    const parts = Math.max(Math.round((end - first) / SPACING), 1);
    for (let part = 0; part < parts; part++) {
      const [from, to] = [part, part + 1].map((at) => first + Math.round((at * (end - first)) / parts));
      let best = (from + to - 1) >> 1;
      for (let index = from; index < to; index++)
        if (board.costOf(line[index]) < board.costOf(line[best])) best = index;
      entrances.push(line[best]);
    }
  }
  return entrances;
}

/**
 * Whether two tiles of a border are joined. Diamonds in a line share no side, so they count as joined through a third
 * tile, if there is one on each side.
 */
function areJoined(a: number, b: number, moves: MoveGraph): boolean {
  const { board, grid } = moves;
  const isTwoWay = (from: number, to: number): boolean => {
    const direction = board.directionTo(from, to);
    return direction !== NONE && includes(moves.stepsFrom(from) & moves.stepsInto(from), direction);
  };
  if (isTwoWay(a, b) || grid.isSquare) return isTwoWay(a, b);
  const isBetween = (tile: number): boolean => isTwoWay(a, tile) && isTwoWay(tile, b);
  return moves.successors(a).list().filter(isBetween).length === 2;
}
