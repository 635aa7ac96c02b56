import type { Maze, Point, SolveResult } from "@bearings/core";
import { textOfPoint } from "@bearings/formats";
import { solveText } from "@bearings/messages/solve";

const rounded = (value: number): number => Number(value.toFixed(4));

function lengthOf(path: readonly Point[]): number {
  return path.reduce(
    (sum, { x, y }, index) => sum + (index && Math.hypot(x - path[index - 1].x, y - path[index - 1].y)),
    0,
  );
}

/** Scripts read these counts, so they have no separators, and so their nouns are chosen here and not by a plural rule. */
const counted = (count: number): { count: number; number: string } => ({
  count,
  number: count === 1 ? "one" : "other",
});

/** One line, which a reader skips as a legend when it stands under the picture. `taut` is the smoothed route. */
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
        ...(taut ? [solveText.smoothed({ ...counted(taut.length - 1), length: rounded(lengthOf(taut)) })] : []),
      ];
      const kind = status === "partial" ? "partial" : shortest ? "shortest" : "any";
      return solveText.route({ kind, start, goal: textOfPoint(path[path.length - 1]), measures, work });
    }
  }
}

/** The result as one line of JSON, in pieces because a path can have millions of points. Tiles come as waypoints. */
export function* resultJson(
  maze: Maze,
  { path, ...rest }: SolveResult,
  taut: readonly Point[] | undefined,
): Generator<string> {
  const fields = taut === undefined ? rest : { ...rest, smoothLength: lengthOf(taut) };
  yield `${JSON.stringify(fields).slice(0, -1)},"path":[`;
  let comma = "";
  for (const { x, y } of taut ?? (maze.shape === "blocks" ? stepsAlong(path) : path)) {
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
