import type { Metric } from "../collections/ball-tree.ts";
import { NONE } from "../maze/directions.ts";
import { type Grid, squareAt } from "../maze/shapes/grid.ts";
import type { MoveGraph } from "../movement/move-graph.ts";
import type { Shadowcaster } from "../world/sight/shadowcaster.ts";
import { around, type Gap, type Goal, gapTo, openMetric, tilesOf, underFootprint } from "./goals.ts";
import { withRounding } from "./rounding.ts";

/** Listing more positions than this would take longer than most searches. */
const MOST_LISTED = 2 ** 15;

/**
 * Where a search may end: on a goal, or within a range of one. A search can test one position (`has`), or get them all
 * (`ends`). Ranges ignore walls, and are measured from the unit's nearest tile.
 */
export class Target {
  /** Whether the route has to end on a goal, but the unit cannot stand on any of them. */
  readonly isBlocked: boolean;
  /**
   * The target is every position within `range` of these rectangles. Blocked goals are left out, unless all are
   * blocked.
   */
  readonly zones: readonly Goal[];
  readonly range: number;
  /** The target's position in the usual case, one tile with no range. Otherwise it is NONE. */
  readonly only: number;
  private readonly graph: MoveGraph;
  private readonly grid: Grid;
  private readonly goals: readonly Goal[];
  private readonly diagonal: number;
  /** If set, a goal counts only from positions that see it. */
  private readonly sight: Shadowcaster | null;
  private knownGap: Gap | null = null;
  private metric: Metric | null = null;
  private listed: readonly number[] | null | undefined;

  /** There must be at least one goal. */
  constructor(graph: MoveGraph, goals: readonly Goal[], within: number = 0, sight: Shadowcaster | null = null) {
    const { grid, board } = graph;
    const open = within > 0 ? goals : goals.filter((goal) => canStandIn(graph, goal));
    const { x, y, width, height } = open[0] ?? goals[0];
    this.isBlocked = open.length === 0;
    this.goals = this.isBlocked ? goals : open;
    this.zones = within > 0 ? underFootprint(goals, board.unitSize) : this.goals;
    this.range = within;
    this.only = within === 0 && open.length === 1 && width * height === 1 ? grid.wrapped(x, y) : NONE;
    this.graph = graph;
    this.grid = grid;
    this.diagonal = graph.movement.diagonalLength;
    this.sight = within > 0 ? sight : null;
    this.listed = this.only === NONE ? undefined : [this.only];
  }

  /**
   * Every route to the target first enters it at one of these positions. With sight, some of them may not see a goal.
   * Null if there are too many to list.
   */
  get ends(): readonly number[] | null {
    if (this.listed === undefined) this.listed = this.list();
    return this.listed;
  }

  /** The distance from a position to the nearest zone, ignoring walls. */
  get gap(): Gap {
    this.knownGap ??= gapTo(this.grid, this.zones, this.diagonal);
    return this.knownGap;
  }

  /** Whether a search may end at a position. The unit must be able to reach that position. */
  has(position: number): boolean {
    if (this.only !== NONE) return position === this.only;
    return this.isInRange(position) && this.graph.board.isFloor(position) && this.goalIndexAt(position) !== NONE;
  }

  /** Whether a position is within range of a goal. Walls, obstacles and sight are ignored. */
  isInRange(position: number): boolean {
    return this.gap(position, this.range + 1) <= withRounding(this.range);
  }

  /** The caller's index of the first goal that counts as reached from a position, or NONE. */
  goalIndexAt(position: number): number {
    const { grid, goals, zones } = this;
    if (position === this.only) return goals[0].index;
    const [x, y] = [grid.xOf(position), grid.yOf(position)];
    const isReached = (zone: Goal, at: number): boolean => this.isNear(x, y, zone) && this.sees(position, goals[at]);
    return zones.find(isReached)?.index ?? NONE;
  }

  private isNear(x: number, y: number, zone: Goal): boolean {
    if (this.range === 0 && !this.grid.isSquare) return x === zone.x && y === zone.y;
    this.metric ??= openMetric(this.grid, this.diagonal);
    return this.metric(x, y, zone) <= withRounding(this.range);
  }

  /** Whether some tile of the footprint sees a tile of the goal that is in range. */
  private sees(position: number, goal: Goal): boolean {
    const { grid, sight, diagonal } = this;
    if (sight === null) return true;
    const isSeen = (from: number, to: number): boolean =>
      grid.distance(grid.xOf(from), grid.yOf(from), grid.xOf(to), grid.yOf(to), diagonal) <= withRounding(this.range) &&
      sight.sees(from, to);
    const tiles = tilesOf(grid, around(grid, goal, 0));
    return squareAt(grid, position, this.graph.board.unitSize).some((from) => tiles.some((to) => isSeen(from, to)));
  }

  private list(): number[] | null {
    const { graph, grid, range } = this;
    const { board } = graph;
    if (range > 0 && !board.hasWallTiles) return null;
    // In all other cases a route enters a zone through its border, so only the border is listed.
    const needsInside = !grid.isSquare || grid.wrap || board.hasLinks || this.sight || !board.isFloor(graph.asker);
    const margin = Math.min(Math.floor(withRounding(range)) * linesInStep(grid), grid.width + grid.height);
    const ends: number[] = [];
    for (const zone of this.zones) {
      const box = around(grid, zone, margin);
      if (range > 0 && needsInside && ends.length + box.width * box.height > MOST_LISTED) return null;
      for (let y = box.y; y < box.y + box.height; y++) {
        for (let x = box.x; x < box.x + box.width; x++) {
          if (!this.isNear(x, y, zone)) continue;
          const position = grid.wrapped(x, y);
          // A zone is convex and symmetrical, so skip to the mirror image of x: everything in between is inside it.
          if (!needsInside && this.isInside(x, y, zone)) x = Math.max(x, 2 * zone.x + zone.width - 1 - x);
          else if (position !== NONE && graph.canStand(position)) ends.push(position);
        }
      }
    }
    return ends;
  }

  private isInside(x: number, y: number, zone: Goal): boolean {
    for (let corner = 0; corner < 4; corner++) {
      if (!this.isNear(x + 2 * (corner & 1) - 1, y + (corner & 2) - 1, zone)) return false;
    }
    return true;
  }
}

/** How many rows or columns one step can cross. */
export const linesInStep = (grid: Grid): number => (grid.hasCorners && !grid.isSquare ? 2 : 1);

function canStandIn(graph: MoveGraph, { x, y, width, height }: Goal): boolean {
  const { grid } = graph;
  // A single tile beyond an edge that wraps is off the map, but an area continues on the other side.
  if (width * height === 1) return grid.positionOf(x, y) !== NONE && graph.canStand(grid.positionOf(x, y));
  for (let tile = 0; tile < width * height; tile++) {
    const position = grid.wrapped(x + (tile % width), y + Math.floor(tile / width));
    if (position === NONE) return false;
    if (graph.canStand(position)) return true;
  }
  return false;
}
