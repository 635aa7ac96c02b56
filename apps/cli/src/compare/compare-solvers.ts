import { type DiagonalRule, generate, type Maze, type SolverName, solve } from "@bearings/core";
import { excessOver } from "@bearings/core/internal/analyze";
import { boardOf } from "@bearings/core/internal/maze";
import { SOLVER_NAMES, solverFits, solverFor } from "@bearings/core/internal/solve";
import { compareText } from "@bearings/messages/compare";
import { progressText } from "@bearings/messages/progress";
import { say } from "../io/failure.ts";
import { naming } from "../io/files.ts";
import { Progress } from "../io/progress.ts";
import type { ComparedProgram } from "./compared-program.ts";
import { Comparison, timed, warmUp } from "./comparison.ts";

export interface Trial {
  readonly count: number;
  /** Gives one maze. It is called once for each, so that only one is in memory. */
  mazeAt(index: number): Maze | Promise<Maze>;
  /** The name of a maze in messages, for mazes that the user gave. Those may differ in shape. */
  nameAt?(index: number): string;
  /** Default: all that take the mazes and the diagonal rule. */
  readonly solvers?: readonly SolverName[];
  readonly diagonals?: DiagonalRule;
  /** A student's solver, which is listed first. The mazes must come from it. */
  readonly program?: ComparedProgram;
}

/** Runs each solver on each maze, untraced. */
export async function compareSolvers({
  count,
  mazeAt,
  nameAt,
  solvers,
  diagonals,
  program,
}: Trial): Promise<Comparison> {
  const first = await mazeAt(0);
  let fitting = solvers ?? SOLVER_NAMES;
  const names = [...(program ? [program.name] : []), ...fitting];
  const units = nameAt ? "either" : boardOf(first).hasWallTiles ? "tiles" : "cells";
  const comparison = new Comparison("solver", names, [
    { key: "visited", title: () => compareText.visited({ units: compareText.units({ units }) }), decimals: 1 },
    { key: "moves", title: compareText.route, decimals: 1 },
    { key: "excessPercent", title: compareText.excess, decimals: 1 },
    { key: "foundPercent", title: compareText.found, decimals: 1 },
    { key: "milliseconds", title: compareText.timeToSolve, decimals: 3 },
  ]);

  const progress = new Progress(progressText.comparing());
  try {
    for (let index = 0; index < count; index++) {
      const maze = index === 0 ? first : await mazeAt(index);
      // This run also builds the maze's caches, which no solver should be charged for.
      const least = solve(maze, { diagonals, path: "none" }).cost;
      if (program) comparison.add(program.name, await program.measure(maze, diagonals));
      for (const solver of fitting) {
        if (!solverFits(maze, solver, { diagonals })) {
          const file = nameAt?.(index);
          // For a solver that was asked for, core's refusal says what it does not take.
          if (solvers !== undefined) inFile(file, () => solverFor(maze, { solver, diagonals }));
          progress.end();
          say(compareText.leftOut({ solver, mazes: file ?? compareText.theseMazes() }));
          names.splice(names.indexOf(solver), 1);
          fitting = fitting.filter((other) => other !== solver);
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

function inFile(file: string | undefined, act: () => void): void {
  try {
    act();
  } catch (error) {
    throw file === undefined ? error : naming(file, error);
  }
}
