import { fromCosts, type Point, prepare, type SolveResult, type SolverName, setWall, solve } from "@bearings/core";
import type { Contender, Finder, Rule, Terrain } from "./contender.ts";

const points = ({ path }: SolveResult): Point[] => path;

export function bearings(solver?: SolverName): Contender {
  return (terrain: Terrain, diagonals: Rule): Finder<SolveResult> => {
    const maze = fromCosts(terrain);
    return {
      find: (from: Point, to: Point): SolveResult => solve(maze, { from, to, diagonals, solver }),
      points,
      setDoor: (at: Point, isShut: boolean): void => setWall(maze, at, isShut),
    };
  };
}

export function bearingsPrepared(path: "steps" | "waypoints"): Contender {
  return (terrain: Terrain, diagonals: Rule): Finder<SolveResult> => {
    const planner = prepare(fromCosts(terrain), { diagonals });
    return { find: (from: Point, to: Point): SolveResult => planner.solve({ from, to, path }), points };
  };
}
