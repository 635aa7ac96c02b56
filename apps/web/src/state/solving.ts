import { BearingsError, type DiagonalRule, type Maze, type SolverName } from "@bearings/core";
import { boardOf } from "@bearings/core/internal/maze";
import { SOLVER_NAMES, solverFor } from "@bearings/core/internal/solve";
import { RACE_SIZE } from "@bearings/formats";
import { useMemo } from "react";
import { view } from "./current.ts";
import { useStore } from "./store.ts";

export interface Solving {
  readonly solver: SolverName;
  readonly race: readonly SolverName[];
  readonly diagonals: DiagonalRule;
  /** The solvers that take this maze under these diagonals. */
  readonly able: readonly SolverName[];
}

/** The chosen solvers and rule, as far as they suit a maze. A choice that does not is kept for a maze that it suits. */
export function useSolving(maze: Maze): Solving {
  const chosen = useStore(view);
  const diagonals = boardOf(maze).hasCorners ? chosen.diagonals : "never";
  const able = SOLVER_NAMES.filter((solver) => canSolve(maze, solver, diagonals));
  const entrants = chosen.race.filter((solver) => able.includes(solver));
  const names = [...new Set([...entrants, ...able])].slice(0, Math.max(entrants.length, RACE_SIZE.least)).join();
  const race = useMemo(() => names.split(",") as SolverName[], [names]);
  return { solver: able.includes(chosen.solver) ? chosen.solver : "astar", race, diagonals, able };
}

function canSolve(maze: Maze, solver: SolverName, diagonals: DiagonalRule): boolean {
  try {
    return solverFor(maze, { solver, diagonals }) === solver;
  } catch (error) {
    if (error instanceof BearingsError) return false;
    throw error;
  }
}
