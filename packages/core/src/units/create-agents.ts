import { BearingsError } from "../errors/bearings-error.ts";
import { checkOptions } from "../errors/checks.ts";
import { refuseKeys } from "../maze/keys.ts";
import { boardOf, type Maze } from "../maze/maze.ts";
import type { RowGrid } from "../maze/shapes/row-grid.ts";
import { MOVE_OPTIONS, type MoveOptions } from "../movement/rules.ts";
import { type AgentsOn, agentsOn, type Terrain } from "../navigate/agents/agents.ts";
import { MapWatch } from "../navigate/agents/map-watch.ts";
import { Swarm } from "../navigate/agents/swarm.ts";
import { WalkFinder } from "../navigate/any-angle/find-walks.ts";
import { checkFreeMovement, Ground } from "../navigate/any-angle/ground.ts";
import type { Planner } from "../prepare/prepare.ts";
import { type Seed, seededGenerator } from "../random/seed.ts";
import { routerOf } from "../solve/router.ts";
import { tileRoutes } from "./tile-routes.ts";

/** Agents that move on one map. `createAgents` makes them. */
export type Agents = AgentsOn<Maze | Planner>;

/**
 * The options of `createAgents`. `diagonals`, `diagonalCost` and `turnCost` have no effect, since agents take no
 * steps. `blocked` is for things other than agents.
 */
export interface AgentsOptions extends MoveOptions {
  /** Settles who goes first. The same seed and the same calls give the same run. Default: 0. */
  readonly seed?: Seed;
}

/**
 * Round bodies that move freely over square tiles, and steer round each other. None enters a wall, and no two overlap by
 * more than a fifth of their summed radii. The map may be edited between updates. With a planner, routes come from that.
 */
export function createAgents(map: Maze | Planner, options: AgentsOptions = {}): Agents {
  const { maze } = routerOf(map);
  checkOptions(options, [...MOVE_OPTIONS, "seed"]);
  const { seed = 0, ...moveOptions } = options;
  const terrains = new Map([[map, terrainOn(map, moveOptions)]]);

  return agentsOn(new Swarm(boardOf(maze).grid as RowGrid, seededGenerator(seed)), (own = map) => {
    const other = routerOf(own).maze;
    if (other.width !== maze.width || other.height !== maze.height || other.wrap !== maze.wrap) {
      throw new BearingsError("bad-argument", "an agent's own map must have the size and the wrap of the agents' map");
    }
    // Asking for the board makes a unit's map apply its world's new edits.
    boardOf(other);
    const terrain = terrains.get(own) ?? terrainOn(own, moveOptions);
    terrains.set(own, terrain);
    return terrain;
  });
}

function terrainOn(map: Maze | Planner, options: MoveOptions): Terrain {
  const router = routerOf(map);
  checkFreeMovement(boardOf(router.maze));
  refuseKeys(boardOf(router.maze), "createAgents");
  const query = router.ask(options);
  const findTiles = tileRoutes(router, query);
  let finder: WalkFinder | null = null;
  return {
    watch: new MapWatch(router.maze, query.blocked),
    finderFor(radius: number): WalkFinder {
      if (finder?.ground.radius !== radius) finder = new WalkFinder(new Ground(query.board, query, radius), findTiles);
      return finder;
    },
  };
}
