import type { Point } from "@bearings/core";
import { type Battle, KINDS, type Order, type Pathfinder } from "@bearings/view-models/army";
import EasyStar from "easystarjs";

/** This many iterations take about a tenth of a millisecond. */
const ITERATIONS_A_TURN = 50;

/**
 * As much of an army's orders as EasyStar can express. Every unit is one tile, a click on a wall gets no route, an
 * attack aims at the tile beside its target, and the nearest item is chosen by straight-line distance.
 */
export function easystarPathfinder({ world, blocked, danger }: Battle): Pathfinder {
  const tiles = Array.from({ length: world.height }, (_, y) =>
    Array.from({ length: world.width }, (_, x) => world.tileAt({ x, y }) as number),
  );
  const stars = KINDS.map(({ costs }) => {
    const star = new EasyStar.js();
    star.enableDiagonals();
    star.disableCornerCutting();
    star.setGrid(tiles);
    star.setAcceptableTiles(Object.keys(costs).map(Number));
    for (const [id, cost] of Object.entries(costs)) star.setTileCost(Number(id), cost);
    star.setIterationsPerCalculation(ITERATIONS_A_TURN);
    return star;
  });
  return {
    ask(order: Order, onPath: (path: readonly Point[]) => void): void {
      const { at, kind } = order.soldier;
      const { x, y } = goalOf(order);
      stars[kind].findPath(at.x, at.y, x, y, (path) => onPath(path ?? []));
    },
    work(): void {
      for (const star of stars) star.calculate();
    },
    catchUp(edited: readonly Point[]): void {
      for (const at of edited) tiles[at.y][at.x] = world.tileAt(at) as number;
      for (const [kind, star] of stars.entries()) {
        star.stopAvoidingAllAdditionalPoints();
        for (const { x, y } of blocked) star.avoidAdditionalPoint(x, y);
        star.removeAllAdditionalPointCosts();
        danger?.forEach((extra, tile) => {
          if (extra === 0) return;
          const [x, y] = [tile % world.width, Math.floor(tile / world.width)];
          star.setAdditionalPointCost(x, y, extra + ((KINDS[kind].costs as Record<number, number>)[tiles[y][x]] ?? 0));
        });
      }
    },
  };
}

function goalOf({ soldier: { at }, to, within }: Order): Point {
  const gap = ({ x, y }: Point): number => Math.hypot(x - at.x, y - at.y);
  const { x, y } = [to].flat().reduce((best, next) => (gap(next) < gap(best) ? next : best));
  return within === undefined ? { x, y } : { x: Math.max(x - 1, 0), y };
}
