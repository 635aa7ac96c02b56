import { BearingsError, type DiagonalRule, generate, type Maze, type SolverName, solve } from "@bearings/core";
import { excessOver } from "@bearings/core/internal/analyze";
import { SOLVER_NAMES, solverFor } from "@bearings/core/internal/solve";
import { say } from "../io/failure.ts";
import { Progress } from "../io/progress.ts";
import { unitOf } from "../terminal/words.ts";
import { Comparison, timed, warmUp } from "./comparison.ts";

export interface Trial {
  readonly count: number;
  /** Asked for each maze once, so that only one is in memory. */
  mazeAt(index: number): Maze | Promise<Maze>;
  /** For mazes that were given: what a message calls one. They may differ in shape. */
  nameAt?(index: number): string;
  /** Default: all that take the mazes and the diagonal rule. */
  readonly solvers?: readonly SolverName[];
  readonly diagonals?: DiagonalRule;
}

/** Runs each solver on each maze, untraced. */
export async function compareSolvers({ count, mazeAt, nameAt, solvers, diagonals }: Trial): Promise<Comparison> {
  const first = await mazeAt(0);
  const names = [...(solvers ?? SOLVER_NAMES)];
  const comparison = new Comparison("solver", names, [
    { key: "visited", title: `Visited, ${nameAt ? "tiles or cells" : `${unitOf(first.shape)}s`}`, decimals: 1 },
    { key: "moves", title: "Route, moves", decimals: 1 },
    { key: "excessPercent", title: "Extra cost, % of the shortest route's", decimals: 1 },
    { key: "foundPercent", title: "Routes found, % of mazes", decimals: 1 },
    { key: "milliseconds", title: "Time to solve, ms", decimals: 3 },
  ]);

  const progress = new Progress("Comparing");
  try {
    for (let index = 0; index < count; index++) {
      const maze = index === 0 ? first : await mazeAt(index);
      // This run also builds the maze's caches, which no solver should be charged for.
      const least = solve(maze, { diagonals, path: "none" }).cost;
      for (const solver of [...names]) {
        const refusal = refusalOf(solver, maze, diagonals);
        if (refusal !== undefined) {
          const message = nameAt ? `${nameAt(index)}: ${refusal}` : refusal;
          if (solvers !== undefined) throw new BearingsError("unsupported", message);
          progress.end();
          say(`Left out: ${message.replace(/;[^;]*$/, "")}`);
          names.splice(names.indexOf(solver), 1);
          continue;
        }
        if (index === 0) warmUpSolver(solver, maze, diagonals);
        const [result, milliseconds] = timed(() => solve(maze, { solver, diagonals, path: "none" }));
        const isFound = result.status === "found";
        comparison.add(solver, {
          ...{ visited: result.visited, foundPercent: 100 * Number(isFound), milliseconds },
          ...(isFound && { moves: result.moves, excessPercent: 100 * excessOver(least, result.cost).share }),
        });
        progress.update(index, count);
      }
    }
  } finally {
    progress.end();
  }
  return comparison;
}

function warmUpSolver(solver: SolverName, maze: Maze, diagonals: DiagonalRule | undefined): void {
  const small = generate({ shape: maze.shape });
  warmUp(() => solve(small, { solver, diagonals, path: "none" }));
}

/** Why a solver cannot take a maze: the cause, and after a semicolon which ones can. */
function refusalOf(solver: SolverName, maze: Maze, diagonals: DiagonalRule | undefined): string | undefined {
  try {
    solverFor(maze, { solver, diagonals });
    return undefined;
  } catch (error) {
    if (error instanceof BearingsError && error.code === "unsupported") return error.message;
    throw error;
  }
}
