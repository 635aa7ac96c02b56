import type { DiagonalRule, Maze, SolverName } from "@bearings/core";
import { boardOf } from "@bearings/core/internal/maze";
import { SOLVER_NAMES, solverFits } from "@bearings/core/internal/solve";

/** What a person has asked for. A choice that does not suit one maze is kept for another that it does. */
export interface SolverChoice {
  readonly solver: SolverName;
  readonly race: readonly SolverName[];
  readonly diagonals: DiagonalRule;
}

/** The choice, limited to what suits a maze. */
export interface Solving extends SolverChoice {
  /** The solvers that take this maze under these diagonals. */
  readonly able: readonly SolverName[];
}

const LEAST_RACERS = 2;

export function solvingOn(maze: Maze, chosen: SolverChoice): Solving {
  const diagonals = boardOf(maze).hasCorners ? chosen.diagonals : "never";
  const able = SOLVER_NAMES.filter((solver) => solverFits(maze, solver, { diagonals }));
  const entrants = chosen.race.filter((solver) => able.includes(solver));
  const race = [...new Set([...entrants, ...able])].slice(0, Math.max(entrants.length, LEAST_RACERS));
  return { solver: able.includes(chosen.solver) ? chosen.solver : "astar", race, diagonals, able };
}

/**
 * Adds a solver to a race. If the race already has its `most`, the earliest is dropped, and is returned so that the
 * view can say so.
 */
export function enterRace(
  race: readonly SolverName[],
  entrant: SolverName,
  most: number,
): { race: SolverName[]; displaced: SolverName | undefined } {
  return { race: [...race, entrant].slice(-most), displaced: race.length >= most ? race[0] : undefined };
}
