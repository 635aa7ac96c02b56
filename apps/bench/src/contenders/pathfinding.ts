import type { Point } from "@bearings/core";
import PF from "pathfinding";
import type { Rule, Terrain } from "../course.ts";
import { type Contender, type Finder, wallsOf } from "./contender.ts";

export function pathfinding(algorithm: "AStarFinder" | "JumpPointFinder" | "BreadthFirstFinder"): Contender {
  return (terrain: Terrain, rule: Rule): Finder<number[][]> => {
    const pristine = new PF.Grid(wallsOf(terrain));
    const finder = new PF[algorithm](
      rule === "never"
        ? { diagonalMovement: PF.DiagonalMovement.Never, heuristic: PF.Heuristic.manhattan }
        : { diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles, heuristic: PF.Heuristic.octile },
    );
    let grid = pristine;
    return {
      // PathFinding.js writes into the grid as it searches, so each query needs a fresh copy.
      reset(): void {
        grid = pristine.clone();
      },
      find: (from: Point, to: Point): number[][] => finder.findPath(from.x, from.y, to.x, to.y, grid),
      points: (path: number[][]): Point[] => path.map(([x, y]) => ({ x, y })),
    };
  };
}
