import type { Maze, Point, SolveResult } from "@bearings/core";
import { boardOf, centreFrom, linkTaken, listDirections } from "@bearings/core/internal/maze";
import { textOfPoint } from "@bearings/formats";
import { formatNumber } from "@bearings/messages";
import { solveText } from "@bearings/messages/solve";

const rounded = (value: number): number => Number(value.toFixed(4));

/**
 * Whether to store only a route's turns. That takes far less memory, and on plain squares the steps follow from the
 * turns.
 */
export function isKeptAsTurns(maze: Maze): boolean {
  const { hasSquareTiles, hasLinks } = boardOf(maze);
  return hasSquareTiles && !hasLinks && !maze.wrap;
}

/** The length of a path, where a step between neighbours is 1 and a link is 0. */
function lengthOf(maze: Maze, path: readonly Point[]): number {
  const board = boardOf(maze);
  const { grid } = board;
  const between = (from: number, to: number): number => {
    const [a, b] = [grid.centre(from), centreFrom(board, from, to)];
    return Math.hypot(a.x - b.x, a.y - b.y);
  };
  const positions = path.map(({ x, y }) => grid.positionOf(x, y));
  const length = positions
    .slice(1)
    .reduce((sum, to, index) => sum + (linkTaken(board, positions[index], to) ? 0 : between(positions[index], to)), 0);
  const [side] = listDirections(grid.neighbours(0));
  return side === undefined ? length : length / between(0, grid.step(0, side));
}

/** Scripts read these counts, so only a terminal gets separators, and their nouns are chosen here and not by a plural rule. */
const counted = (count: number): { count: string; number: string } => ({
  count: process.stdout.isTTY ? formatNumber(count) : String(count),
  number: count === 1 ? "one" : "other",
});

/** A one-line summary, which the readers skip as a legend if it is under the picture. `taut` is the smoothed route. */
export function summaryOf(maze: Maze, result: SolveResult, taut: readonly Point[] | undefined): string {
  const { status, path, moves, cost, shortest, visited, solver } = result;
  const work = solveText.work({ solver, shape: maze.shape, ...counted(visited) });
  const start = textOfPoint(maze.start);
  const goal = maze.goals.length === 1 ? textOfPoint(maze.goals[0]) : solveText.anyGoal();
  switch (status) {
    case "start-blocked":
      return solveText.startBlocked({ start });
    case "goal-blocked":
      return maze.goals.length === 1 ? solveText.goalBlocked({ goal }) : solveText.goalsBlocked();
    case "unreachable":
      return solveText.unreachable({ start, goal, work });
    case "gave-up":
      return solveText.gaveUp({ start, goal, work });
    default: {
      const measures = [
        solveText.moves(counted(moves)),
        ...(cost === moves ? [] : [solveText.cost({ cost: rounded(cost) })]),
        ...(taut ? [solveText.smoothed({ ...counted(taut.length - 1), length: rounded(lengthOf(maze, taut)) })] : []),
      ];
      const kind = status === "partial" ? "partial" : shortest ? "shortest" : "any";
      return solveText.route({ kind, start, goal: textOfPoint(path[path.length - 1]), measures, work });
    }
  }
}

/** The result as one line of JSON, in pieces because a path can have millions of points. */
export function* resultJson(
  maze: Maze,
  { path, ...rest }: SolveResult,
  taut: readonly Point[] | undefined,
): Generator<string> {
  const fields = taut === undefined ? rest : { ...rest, smoothLength: lengthOf(maze, taut) };
  yield `${JSON.stringify(fields).slice(0, -1)},"path":[`;
  let comma = "";
  for (const { x, y } of taut ?? (isKeptAsTurns(maze) ? stepsAlong(path) : path)) {
    yield `${comma}{"x":${x},"y":${y}}`;
    comma = ",";
  }
  yield "]}\n";
}

function* stepsAlong(turns: readonly Point[]): Generator<Point> {
  yield* turns.slice(0, 1);
  for (let index = 1; index < turns.length; index++) {
    const turn = turns[index];
    for (let { x, y } = turns[index - 1]; x !== turn.x || y !== turn.y; ) {
      x += Math.sign(turn.x - x);
      y += Math.sign(turn.y - y);
      yield { x, y };
    }
  }
}
