import { fromCosts, type Point, prepare, type SolveOptions, type SolveResult, setCost, solve } from "@bearings/core";
import type { Rule, Terrain } from "../course.ts";
import type { Contender, Finder } from "./contender.ts";

export function bearings(isPrepared: boolean, { solver, tolerance, path }: SolveOptions = {}): Contender {
  return (terrain: Terrain, diagonals: Rule): Finder<SolveResult> => {
    const maze = fromCosts(terrain);
    const planner = isPrepared ? prepare(maze, { diagonals }) : undefined;
    return {
      find: (from: Point, to: Point): SolveResult =>
        planner?.solve({ from, to, tolerance, path }) ?? solve(maze, { from, to, diagonals, solver, tolerance, path }),
      points: (result: SolveResult): Point[] => result.path,
      setTile: (at: Point, cost: number): void => setCost(maze, at, cost),
    };
  };
}
