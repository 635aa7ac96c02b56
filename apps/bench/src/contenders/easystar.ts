import type { Point } from "@bearings/core";
import EasyStar from "easystarjs";
import type { Finder, Terrain } from "./contender.ts";

const WALL = 0;

/** Without diagonals only: it prices them at 1.4. */
export function easystar(terrain: Terrain): Finder<Point[]> {
  // A tile's id is its cost.
  const tiles = terrain.map((row) => row.map((cost) => (cost === Infinity ? WALL : cost)));
  const floors = [...new Set(tiles.flat())].filter((tile) => tile !== WALL);
  const star = new EasyStar.js();
  star.enableSync();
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
    setDoor({ x, y }: Point, isShut: boolean): void {
      tiles[y][x] = isShut ? WALL : terrain[y][x];
    },
  };
}
