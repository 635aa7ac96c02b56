import { createSolveQueue, type PrepareOptions, prepare } from "@bearings/core";
import type { Pathfinder, PathfinderMaker } from "./pathfinder.ts";

/** This many steps take about a tenth of a millisecond. */
const STEPS_A_TURN = 200;

/** A planner and a queue for each kind of unit. With null, the queues search the maps themselves. */
export function queuedPathfinder(preparing: PrepareOptions | null): PathfinderMaker {
  const diagonals = "no-corners";
  return ({ maps, blocked, danger }): Pathfinder => {
    const queues = maps.map((map) => createSolveQueue(preparing ? prepare(map, { ...preparing, diagonals }) : map));
    return {
      ask({ soldier, to, within }, onPath): void {
        const query = { from: soldier.at, to, within, partial: true, diagonals, blocked, extraCost: danger } as const;
        queues[soldier.kind].add(query, ({ path }) => onPath(path));
      },
      work(): void {
        for (const queue of queues) queue.advance(STEPS_A_TURN);
      },
    };
  };
}
