import type { Maze, Point, SolveResult } from "@bearings/core";
import { plainCount, unitOf } from "../terminal/words.ts";

const textOf = ({ x, y }: Point): string => `${x},${y}`;

const rounded = (value: number): number => Number(value.toFixed(4));

function lengthOf(path: readonly Point[]): number {
  return path.reduce(
    (sum, { x, y }, index) => sum + (index && Math.hypot(x - path[index - 1].x, y - path[index - 1].y)),
    0,
  );
}

/** One line, which a reader skips as a legend when it stands under the picture. `taut` is the smoothed route. */
export function summaryOf(maze: Maze, result: SolveResult, taut: readonly Point[] | undefined): string {
  const { status, path, moves, cost, shortest, visited, solver } = result;
  const work = `${solver} visited ${plainCount(visited, unitOf(maze.shape))}`;
  const [start, goal] = [textOf(maze.start), maze.goals.length === 1 ? textOf(maze.goals[0]) : "any goal"];
  switch (status) {
    case "start-blocked":
      return `No route: the start ${start} is a wall.`;
    case "goal-blocked":
      return `No route: ${maze.goals.length === 1 ? `the goal ${goal}` : "every goal"} is a wall.`;
    case "unreachable":
      return `No route from ${start} to ${goal}: it is unreachable; ${work}.`;
    case "gave-up":
      return `No route found from ${start} to ${goal}: the search gave up; ${work}.`;
    default: {
      const kind =
        status === "partial" ? "Partial route" : shortest ? "Shortest route" : "Route (maybe not the shortest)";
      const measures = [
        plainCount(moves, "move"),
        ...(cost === moves ? [] : [`cost ${rounded(cost)}`]),
        ...(taut
          ? [`smoothed to ${plainCount(taut.length - 1, "line")} of total length ${rounded(lengthOf(taut))}`]
          : []),
      ];
      return `${kind} from ${start} to ${textOf(path[path.length - 1])}: ${measures.join(", ")}; ${work}.`;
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
