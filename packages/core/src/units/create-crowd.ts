import { BearingsError } from "../errors/bearings-error.ts";
import { checkOptions } from "../errors/checks.ts";
import { unitNotice } from "../errors/sentences.ts";
import { refuseKeys } from "../maze/keys.ts";
import type { Maze } from "../maze/maze.ts";
import { MoveGraph } from "../movement/move-graph.ts";
import { MOVE_OPTIONS, type MoveOptions } from "../movement/rules.ts";
import { type Crowd, crowdOn } from "../navigate/crowd/crowd.ts";
import type { FindRoute } from "../navigate/crowd/goal-table.ts";
import { Traffic } from "../navigate/crowd/traffic.ts";
import type { Planner } from "../prepare/prepare.ts";
import { type Seed, seededGenerator } from "../random/seed.ts";
import { routerOf } from "../solve/router.ts";
import { answer } from "../solve/solve.ts";

/** A crowd does not count turns. `blocked` is for things other than its own units, which keep apart by themselves. */
export interface CrowdOptions extends MoveOptions {
  /** Settles ties. The same seed and the same calls give the same run. Default: 0. */
  readonly seed?: Seed;
}

/**
 * Units of one tile each that keep out of each other's way. The map may be edited between steps. Routes are not promised
 * to be the shortest, nor is every sliding puzzle solved. With a planner, new orders are routed by that.
 */
export function createCrowd(map: Maze | Planner, options: CrowdOptions = {}): Crowd {
  const { maze, guideFor, ask } = routerOf(map);
  checkOptions(options, [...MOVE_OPTIONS, "seed"]);
  const { seed = 0, ...moveOptions } = options;
  const query = ask(moveOptions);
  refuseKeys(query.board, "createCrowd");
  const { grid, unitSize: size } = query.board;
  if (size > 1) throw new BearingsError("unsupported", unitNotice("crowd-needs-small-units", { size }));
  const findRoute: FindRoute = (start, { goals, within }) => {
    const { status, path } = answer({ ...query, start, goals, within, turnCost: 0 }, { guide: guideFor?.(query) });
    return status === "found" ? path.map(({ x, y }) => grid.positionOf(x, y)) : null;
  };
  return crowdOn(maze, new Traffic(new MoveGraph(query.board, query), findRoute, seededGenerator(seed)));
}
