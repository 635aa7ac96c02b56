import type { Maze, Point, SolveResult } from "@bearings/core";

const textOf = ({ x, y }: Point): string => `${x},${y}`;

const rounded = (value: number): number => Number(value.toFixed(4));

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

function lengthOf(path: readonly Point[]): number {
  return path.reduce(
    (sum, { x, y }, index) => sum + (index && Math.hypot(x - path[index - 1].x, y - path[index - 1].y)),
    0,
  );
}

/** One line, which a reader skips as a legend when it stands under the picture. `taut` is the smoothed route. */
export function summaryOf(maze: Maze, result: SolveResult, taut: readonly Point[] | undefined): string {
  const { status, path, moves, cost, shortest, visited, solver } = result;
  const work = `${solver} visited ${counted(visited, maze.shape === "blocks" ? "tile" : "cell")}`;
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
        counted(moves, "move"),
        ...(cost === moves ? [] : [`cost ${rounded(cost)}`]),
        ...(taut ? [`smoothed to ${counted(taut.length - 1, "line")} of total length ${rounded(lengthOf(taut))}`] : []),
      ];
      return `${kind} from ${start} to ${textOf(path[path.length - 1])}: ${measures.join(", ")}; ${work}.`;
    }
  }
}

/** The result as one line of JSON, in pieces because a path can have millions of points. */
export function* resultJson({ path, ...rest }: SolveResult, taut: readonly Point[] | undefined): Generator<string> {
  const fields = taut === undefined ? rest : { ...rest, smoothLength: lengthOf(taut) };
  yield `${JSON.stringify(fields).slice(0, -1)},"path":[`;
  for (const [index, { x, y }] of (taut ?? path).entries()) yield `${index === 0 ? "" : ","}{"x":${x},"y":${y}}`;
  yield "]}\n";
}
