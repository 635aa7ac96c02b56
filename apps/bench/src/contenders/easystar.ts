import type { Point } from "@bearings/core";
import EasyStar from "easystarjs";
import type { Rule, Terrain } from "../course.ts";
import type { Finder } from "./contender.ts";

const WALL = 0;

/**
 * EasyStar as a contender. With diagonals its estimate is too high, which makes it faster but some of its routes more
 * expensive.
 */
export function easystar(terrain: Terrain, rule: Rule): Finder<Point[]> {
  // A tile's id is its cost.
  const tiles = terrain.map((row) => row.map((cost) => (cost === Infinity ? WALL : cost)));
  const floors = [...new Set(tiles.flat())].filter((tile) => tile !== WALL);
  const star = new EasyStar.js();
  star.enableSync();
  if (rule === "no-corners") star.enableDiagonals();
  star.disableCornerCutting();
  star.setGrid(tiles);
  star.setAcceptableTiles(floors);
  for (const tile of floors) star.setTileCost(tile, tile);
  return {
    find(from: Point, to: Point): Point[] {
      let answer: Point[] = [];
      star.findPath(from.x, from.y, to.x, to.y, (path) => {
        answer = path ?? [];
      });
      star.calculate();
      return answer;
    },
    points: (path: Point[]): Point[] => path,
    setTile({ x, y }: Point, cost: number): void {
      tiles[y][x] = cost === Infinity ? WALL : cost;
    },
  };
}
