import type { Board } from "../maze/board.ts";
import { Flood } from "../maze/flood.ts";
import { floorOf, stairsAt } from "../maze/floors.ts";
import { type Ends, outermostEnds } from "../maze/maze.ts";
import { exposedSides } from "../maze/outline.ts";
import { MoveGraph } from "../movement/move-graph.ts";
import { passages } from "../movement/movement.ts";
import type { Moves } from "../movement/moves.ts";
import type { Budget, Steps } from "../run/run.ts";

/** The first and the last cell. A circle is entered at the top of its rim and solved at its centre. */
export function cornerEnds(cells: Board): Ends {
  const { start: first, goals } = outermostEnds(cells);
  if (cells.shape !== "circle") return { start: first, goals };
  let start = goals[0] - cells.grid.xOf(goals[0]);
  while (!cells.isFloor(start)) start++;
  // Under a mask that leaves a single ring, the rim is also the innermost ring.
  return { start, goals: start === first ? goals : [first] };
}

/**
 * Finds two cells on the outline that are far apart along the passages, by two breadth-first searches: the second
 * starts at the farthest cell that the first found. In a perfect maze, no two cells on the outline are farther apart.
 * In a level, the ends may be any floor tiles.
 * With several floors, the start is on the lowest and the goal on the highest.
 */
export function* farthestEnds(cells: Board, budget: Budget): Steps<Ends> {
  const graph = new MoveGraph(cells);
  const waysOut = (cell: number): number | Moves => (cells.hasLinks ? graph.successors(cell) : passages(cells, cell));
  function* farthestFrom(source: number, floor: number): Steps<number> {
    let farthest = source;
    yield* new Flood(cells.grid, waysOut).spread(source, budget, (cell) => {
      if (floorOf(cells, cell) !== floor || stairsAt(cells, cell) !== 0) return;
      if (cells.hasWallTiles || exposedSides(cells, cell) !== 0) farthest = cell;
    });
    return farthest;
  }

  const a = yield* farthestFrom(cornerEnds(cells).start, (cells.floors?.count ?? 1) - 1);
  const b = yield* farthestFrom(a, 0);
  if (cells.floors !== null) return { start: b, goals: [a] };
  return { start: Math.min(a, b), goals: [Math.max(a, b)] };
}
