import {
  fromCosts,
  type Point,
  type PrepareOptions,
  prepare,
  type SolveOptions,
  type SolveResult,
  setCost,
  solve,
} from "@bearings/core";
import type { Rule, Terrain } from "../course.ts";
import type { Contender, Finder } from "./contender.ts";

/** Bearings as a contender. If `preparing` is given, a planner answers the queries. */
export function bearings(preparing: PrepareOptions | null, { solver, tolerance, path }: SolveOptions = {}): Contender {
  return (terrain: Terrain, diagonals: Rule): Finder<SolveResult> => {
    const maze = fromCosts(terrain);
    const planner = preparing && prepare(maze, { ...preparing, diagonals });
    return {
      find: (from: Point, to: Point): SolveResult =>
        planner?.solve({ from, to, tolerance, path }) ?? solve(maze, { from, to, diagonals, solver, tolerance, path }),
      points: (result: SolveResult): Point[] => result.path,
      setTile: (at: Point, cost: number): void => setCost(maze, at, cost),
    };
  };
}
