import { IntList } from "../collections/int-list.ts";
import { BearingsError } from "../errors/bearings-error.ts";
import { checkOptions } from "../errors/checks.ts";
import { firstDirection, includes, NONE, only, withoutFirst } from "../maze/directions.ts";
import { type Maze, pointOf, positionAt, positionsAt } from "../maze/maze.ts";
import type { Point } from "../maze/shapes/grid.ts";
import { type Budget, finish, type Steps } from "../run/run.ts";
import { BestFirst } from "../solve/algorithms/best-first.ts";
import { ROUNDING } from "../solve/engine/goals.ts";
import { Search } from "../solve/engine/search.ts";
import { type Query, type QueryOptions, queryFor } from "../solve/query.ts";
import { DistanceTable } from "./distance-table.ts";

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
  /**
   * The neighbour one step nearer to the points given as `to` or `from`. Undefined on one of them, or out of reach.
   * Towards `to` it is never a position that is blocked now: it is another that is nearer, or undefined for "wait".
   */
  next(point: Point): Point | undefined;
  /** Every position in reach, nearest first. */
  reachable(): Point[];
  /**
   * Whether the maze or the `blocked` set has changed since the search. After an edit to the maze, the next question
   * searches again first. Units move too often for that, so a change to `blocked` waits for `refresh`.
   */
  readonly stale: boolean;
  /** Searches again now, if stale. */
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
  private readonly isInward: boolean;

  constructor(search: Search, isInward: boolean) {
    super(search, { g: 1, h: 0 });
    this.isInward = isInward;
  }

  protected override expand(position: number): void {
    this.order.push(position);
    super.expand(position);
  }

  /** An inward search follows steps in reverse, and so pays for each position that it leaves. */
  protected override costOfStep(from: number, direction: number, to: number): number {
    return this.search.stepCost(direction, this.isInward ? from : to);
  }
}

interface Step {
  readonly next: number;
  readonly distance: number;
}

class Field implements DistanceField {
  private readonly query: Query;
  private readonly sources: readonly number[];
  private readonly isInward: boolean;
  private boardRevision: number = NONE;
  private blockedRevision: number | undefined = undefined;
  private table!: DistanceTable;

  constructor(query: Query, sources: readonly number[], isInward: boolean) {
    this.query = query;
    this.sources = sources;
    this.isInward = isInward;
    this.refresh();
  }

  get stale(): boolean {
    return this.boardRevision !== this.query.board.revision || this.blockedRevision !== this.query.blocked?.revision;
  }

  refresh(): void {
    if (!this.stale) return;
    const { query, sources, isInward } = this;
    this.boardRevision = query.board.revision;
    this.blockedRevision = query.blocked?.revision;
    this.table = finish(function* (budget: Budget): Steps<DistanceTable> {
      const search = new Search(query, [], budget, null);
      const spread = new Spread(search, isInward);
      yield* spread.run(sources.filter((source) => query.board.isFloor(source)));
      const table = new DistanceTable(search.tree, spread.order.view().slice(), search.grid.size);
      search.release();
      return table;
    });
  }

  distance(point: Point): number {
    const position = positionAt(this.query.board.grid, point, "the point");
    const distance = this.current().distanceOf(position);
    const isUnit = distance === Infinity && this.isInward && this.query.blocked?.positions.has(position);
    return isUnit ? this.stepAmongUnits(position).distance : distance;
  }

  next(point: Point): Point | undefined {
    const { board, blocked } = this.query;
    const position = positionAt(board.grid, point, "the point");
    const parent = this.current().parentOf(position);
    const next = this.isInward && blocked !== null ? this.stepAmongUnits(position).next : parent;
    return next === NONE ? undefined : pointOf(board.grid, next);
  }

  reachable(): Point[] {
    return Array.from(this.current().positions, (position) => pointOf(this.query.board.grid, position));
  }

  private current(): DistanceTable {
    if (this.boardRevision !== this.query.board.revision) this.refresh();
    return this.table;
  }

  /**
   * The best step nearer that is free now, and the distance by the best step, free or not. A unit's own tile is an
   * obstacle, and so may have no distance of its own.
   */
  private stepAmongUnits(position: number): Step {
    const { table } = this;
    const { board, movement, blocked, maxCost } = this.query;
    const exits = board.exits[position];
    const barred = blocked?.barredFrom(position, position) ?? 0;
    const free = movement.allowed[exits & ~barred];
    let next = NONE;
    let throughNext = Infinity;
    let distance = Infinity;
    for (let rest = movement.allowed[exits]; rest !== 0; rest = withoutFirst(rest)) {
      const direction = firstDirection(rest);
      const neighbour = board.grid.step(position, direction);
      const through = table.distanceOf(neighbour) + movement.lengths[direction] * board.costOf(neighbour);
      if (through > maxCost * (1 + ROUNDING) || table.distanceOf(neighbour) >= table.distanceOf(position)) continue;
      // An occupied goal still counts for the distance.
      if (includes(movement.allowed[exits & ~(barred & ~only(direction))], direction)) {
        distance = Math.min(distance, through);
      }
      if (!includes(free, direction) || through >= throughNext) continue;
      next = neighbour;
      throughNext = through;
    }
    return { next, distance };
  }
}
