import { IntList } from "../collections/int-list.ts";
import { BearingsError } from "../errors/bearings-error.ts";
import { checkOptions } from "../errors/checks.ts";
import { firstDirection, NONE, withoutFirst } from "../maze/directions.ts";
import { type Maze, pointOf, positionAt, positionsAt } from "../maze/maze.ts";
import type { Point } from "../maze/shapes/grid.ts";
import { finish } from "../trace/run.ts";
import { BestFirst } from "./best-first.ts";
import { type Query, type QueryOptions, queryFor, revisionOf } from "./query.ts";
import { Search } from "./search.ts";

export interface FieldOptions extends Pick<QueryOptions, "diagonals" | "maxCost" | "blocked"> {
  /** Measure the cost of walking to the nearest of these. Default, without `from`: the maze's goals. */
  readonly to?: Point | readonly Point[];
  /** Measure the cost of walking from the nearest of these. It differs from `to` only on a map with costs. */
  readonly from?: Point | readonly Point[];
}

/** One search that answers for every position: a flow field for a crowd, or with `maxCost` a unit's range. */
export interface DistanceField {
  /** Infinity for a wall, or a position that is cut off or beyond `maxCost`. */
  distance(point: Point): number;
  /** The neighbour one step nearer to the points given as `to` or `from`. Undefined on one of them, or out of reach. */
  next(point: Point): Point | undefined;
  /** Every position in reach, nearest first. */
  reachable(): Point[];
  /** Whether the maze or the `blocked` set has changed. The next question then searches again first. */
  readonly stale: boolean;
  /** Searches again now, if stale, so that the time is not spent at the next question. */
  refresh(): void;
}

const FIELD_OPTIONS = ["to", "from", "diagonals", "maxCost", "blocked"];

export function distanceField(maze: Maze, options: FieldOptions = {}): DistanceField {
  checkOptions(options, FIELD_OPTIONS);
  const { from, to = maze?.goals, ...rules } = options;
  if (from !== undefined && options.to !== undefined) {
    throw new BearingsError("bad-argument", "a distance field takes either from or to, not both");
  }
  const query = { ...queryFor(maze, rules, FIELD_OPTIONS), start: NONE };
  const sources = positionsAt(query.board.grid, from ?? to, from === undefined ? "to" : "from");
  return new Field(query, sources, from === undefined);
}

/** Dijkstra's algorithm with no goal, which notes the order in which it reaches positions. */
class Spread extends BestFirst {
  readonly order: IntList = new IntList();

  protected override expand(position: number): void {
    this.order.push(position);
    super.expand(position);
  }
}

class Field implements DistanceField {
  private readonly query: Query;
  private readonly sources: readonly number[];
  private readonly isInward: boolean;
  private revision: number = NONE;
  private search!: Search;
  private order!: IntList;

  constructor(query: Query, sources: readonly number[], isInward: boolean) {
    this.query = query;
    this.sources = sources;
    this.isInward = isInward;
    this.refresh();
  }

  get stale(): boolean {
    return this.revision !== revisionOf(this.query);
  }

  refresh(): void {
    if (!this.stale) return;
    const { query } = this;
    this.search?.release();
    this.revision = revisionOf(query);
    finish((budget) => {
      this.search = new Search(query, [], budget, null);
      const spread = new Spread(this.search, { g: 1, h: 0 }, this.isInward);
      this.order = spread.order;
      return spread.run(this.sources.filter((source) => query.board.isFloor(source)));
    });
  }

  distance(point: Point): number {
    return this.bestStep(point).distance;
  }

  next(point: Point): Point | undefined {
    const { next } = this.bestStep(point);
    return next === NONE ? undefined : pointOf(this.search.grid, next);
  }

  reachable(): Point[] {
    this.refresh();
    return Array.from(this.order.view(), (position) => pointOf(this.search.grid, position));
  }

  private bestStep(point: Point): { next: number; distance: number } {
    const position = positionAt(this.query.board.grid, point, "the point");
    this.refresh();
    const { search, query } = this;
    const { tree } = search;
    if (tree.has(position)) return { next: tree.parentOf(position), distance: tree.costTo(position) };

    let best = { next: NONE, distance: Infinity };
    if (!this.isInward || !query.blocked?.positions.has(position)) return best;
    // A unit stands on an obstacle of its own making, and can still step off it.
    for (let moves = search.movesFrom(position); moves !== 0; moves = withoutFirst(moves)) {
      const next = search.grid.step(position, firstDirection(moves));
      const distance = tree.has(next) ? tree.costTo(next) + search.stepCost(firstDirection(moves), next) : Infinity;
      if (distance < best.distance && distance <= query.maxCost) best = { next, distance };
    }
    return best;
  }
}
