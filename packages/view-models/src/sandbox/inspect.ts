import {
  costAt,
  distanceField,
  fieldOfView,
  type Maze,
  type Point,
  regions,
  type Status,
  solve,
  solveAnyAngle,
  wouldCut,
} from "@bearings/core";
import { boardOf, pointOf, sizedCopy } from "@bearings/core/internal/maze";
import { type SandboxSettings, sizeOnMap } from "./settings.ts";

export const NO_MARK = -1;

/** What the library says of a map under some settings. */
export interface Findings {
  readonly status: Status;
  readonly cost: number;
  /** Positions. In free movement there are none. */
  readonly route: Int32Array;
  /** In free movement: the route's lines, from each end or link to the next. */
  readonly lines: readonly (readonly Point[])[];
  /** For each position: its region, counted from the largest; for other overlays 0; or NO_MARK. */
  readonly marks: Int32Array;
  /** How many regions or marked tiles there are. Cuts have no count if the tiles give no route to cut. */
  readonly count: number | undefined;
}

/** `settings` must suit the map. */
export function inspect(map: Maze, settings: SandboxSettings): Findings {
  const { grid } = boardOf(map);
  const size = sizeOnMap(settings);
  const unitsMap = size === 1 ? map : sizedCopy(map, size);
  const groups = groupsOf(map, unitsMap, settings);
  const marks = new Int32Array(grid.size).fill(NO_MARK);
  for (const [index, group] of groups.entries()) for (const { x, y } of group) marks[grid.positionOf(x, y)] = index;
  const count = settings.overlay === "regions" ? groups.length : groups.at(0)?.length;
  return { ...routeOn(unitsMap, settings), marks, count };
}

function routeOn(map: Maze, { isFree, body, diagonals, turnCost }: SandboxSettings): Omit<Findings, "marks" | "count"> {
  if (isFree) {
    const { status, cost, path, linksAt } = solveAnyAngle(map, { radius: body });
    const lines = [-1, ...linksAt].map((jump, index) => path.slice(jump + 1, (linksAt[index] ?? path.length) + 1));
    return { status, cost, route: new Int32Array(), lines };
  }
  const { status, cost, path } = solve(map, { diagonals, turnCost });
  return { status, cost, route: Int32Array.from(path, ({ x, y }) => boardOf(map).grid.positionOf(x, y)), lines: [] };
}

function groupsOf(map: Maze, unitsMap: Maze, { overlay, radius, diagonals }: SandboxSettings): Point[][] {
  const board = boardOf(map);
  switch (overlay) {
    case "none":
      return [[]];
    case "sight":
      return [fieldOfView(map, map.start, { radius }).filter((tile) => costAt(map, tile) < Infinity)];
    case "range":
      return [distanceField(unitsMap, { from: map.start, maxCost: radius, diagonals }).reachable()];
    case "regions":
      return regions(unitsMap, { diagonals });
    case "cuts": {
      // Without a route, `wouldCut` is true of every tile.
      if (wouldCut(unitsMap, [], { diagonals })) return [];
      const floor = [...board.kinds.keys()].filter((tile) => board.isFloor(tile));
      return [floor.map((tile) => pointOf(board.grid, tile)).filter((tile) => wouldCut(unitsMap, tile, { diagonals }))];
    }
  }
}
