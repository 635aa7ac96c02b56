import { BearingsError } from "../errors/bearings-error.ts";
import { badArgument, checkOptions, checkRange } from "../errors/checks.ts";
import { NONE } from "../maze/directions.ts";
import { MAX_COST } from "../maze/edit.ts";
import { boardOf, type Maze, pointOf, positionAt } from "../maze/maze.ts";
import type { Point } from "../maze/shapes/grid.ts";
import { MoveGraph } from "../movement/move-graph.ts";
import { movementOn } from "../movement/movement.ts";
import { obstaclesOn } from "../movement/obstacles.ts";
import { withRounding } from "../solve/engine/goals.ts";
import type { QueryOptions } from "../solve/query.ts";
import type { DistanceTable } from "./distance-table.ts";
import { ShortestPathTree } from "./shortest-path-tree.ts";
import { stepAmongUnits } from "./step-among-units.ts";

export interface FieldOptions extends Pick<QueryOptions, "diagonals" | "diagonalCost" | "maxCost" | "blocked"> {
  /** Measure the cost of walking to the nearest of these. Default, without `from`: the maze's goals. */
  readonly to?: Point | readonly Point[];
  /** Measure the cost of walking from the nearest of these. It differs from `to` with costs and one-way moves. */
  readonly from?: Point | readonly Point[];
  /** The distance at which each of those points starts, in their order. A lower one draws from farther. Default: all 0. */
  readonly values?: readonly number[];
}

/** One search that answers for every position: a flow field for a crowd, or with `maxCost` a unit's range. */
export interface DistanceField {
  /** Infinity for a wall, or a position that is cut off or beyond `maxCost`. */
  distance(point: Point): number;
  /**
   * The neighbour one move nearer to the points given as `to` or `from`. Undefined on arrival, or out of reach.
   * Towards `to` it is never a position that is blocked now: it is another that is nearer, or undefined for "wait".
   */
  next(point: Point): Point | undefined;
  /** Every position in reach, nearest first. */
  reachable(): Point[];
  /**
   * A field that leads away from this one's points, and past them to open ground rather than into a corner. Every
   * position in reach starts at `-boldness` times its distance, so the higher that is (default 1.2), the more a unit
   * risks for a refuge that is farther off.
   */
  flee(options?: { readonly boldness?: number }): DistanceField;
  /**
   * Whether the maze or the `blocked` set has changed since the search. After an edit to the maze, the next question
   * first repairs what the edit changed. Units move too often for that, so a change to `blocked` waits for `refresh`.
   */
  readonly stale: boolean;
  /** Brings the field up to date now, if it is stale. */
  refresh(): void;
}

const FIELD_OPTIONS = ["to", "from", "values", "diagonals", "diagonalCost", "maxCost", "blocked"];

export function distanceField(maze: Maze, options: FieldOptions = {}): DistanceField {
  const board = boardOf(maze);
  checkOptions(options, FIELD_OPTIONS);
  const { from, to = maze.goals, maxCost = Infinity } = options;
  if (from !== undefined && options.to !== undefined) {
    throw new BearingsError("bad-argument", "a distance field takes either from or to, not both");
  }
  const points: readonly Point[] = [from ?? to].flat();
  const { values = points.map(() => 0) } = options;
  if (!Array.isArray(values) || values.length !== points.length) {
    throw badArgument("values", `an array of ${points.length}, a number for each point`, values);
  }
  const sources = new Map<number, number>();
  for (const [index, point] of points.entries()) {
    const source = positionAt(board.grid, point, from === undefined ? "to" : "from");
    const value = checkRange(`values[${index}]`, values[index], -MAX_COST, MAX_COST);
    sources.set(source, Math.min(value, sources.get(source) ?? Infinity));
  }
  const movement = movementOn(board, options.diagonals, options.diagonalCost);
  // A range is asked by the unit that stands at its one source.
  const [asker] = from !== undefined && sources.size === 1 ? sources.keys() : [NONE];
  const graph = new MoveGraph(board, movement, obstaclesOn(board, options.blocked), asker);
  return new Field(graph, sources, from === undefined, withRounding(checkRange("maxCost", maxCost, 0, Infinity)));
}

/** From each source to the distance at which it starts. */
type Sources = ReadonlyMap<number, number>;

export class Field implements DistanceField {
  readonly tree: ShortestPathTree;
  private readonly graph: MoveGraph;
  /** A function, if they depend on the map. */
  private readonly sources: Sources | (() => Sources);
  private readonly isInward: boolean;
  private readonly limit: number;
  private boardMark: number = NONE;
  private blockedMark: number | undefined = undefined;

  constructor(graph: MoveGraph, sources: Sources | (() => Sources), isInward: boolean, limit: number) {
    this.tree = new ShortestPathTree(graph, isInward, limit);
    this.graph = graph;
    this.sources = sources;
    this.isInward = isInward;
    this.limit = limit;
    this.refresh();
  }

  get stale(): boolean {
    return this.boardMark !== this.graph.board.edits.mark() || this.blockedMark !== this.graph.blocked?.edits.mark();
  }

  refresh(): void {
    if (!this.stale) return;
    const { tree, sources } = this;
    const { board, blocked } = this.graph;
    const edited = this.blockedMark === blocked?.edits.mark() ? board.edits.since(this.boardMark) : null;
    if (typeof sources === "function") tree.build(sources());
    else if (edited === null || this.boardMark === NONE) tree.build(sources);
    else tree.repair(edited);
    this.boardMark = board.edits.mark();
    this.blockedMark = blocked?.edits.mark();
  }

  distance(point: Point): number {
    const { graph } = this;
    const position = positionAt(graph.grid, point, "the point");
    const distance = this.current().distanceOf(position);
    const isUnit = distance === Infinity && this.isInward && graph.board.isFloor(position) && !graph.canStand(position);
    return isUnit ? stepAmongUnits(graph, this.tree.table, position, this.limit).distance : distance;
  }

  next(point: Point): Point | undefined {
    const { graph } = this;
    const position = positionAt(graph.grid, point, "the point");
    const table = this.current();
    let next = table.parentOf(position);
    const hasArrived = next === NONE && table.distanceOf(position) < Infinity;
    if (this.isInward && graph.blocked !== null && !hasArrived)
      next = stepAmongUnits(graph, table, position, this.limit).next;
    return next === NONE ? undefined : pointOf(graph.grid, next);
  }

  reachable(): Point[] {
    return this.current()
      .positions()
      .map((position) => pointOf(this.graph.grid, position));
  }

  flee(options: { readonly boldness?: number } = {}): DistanceField {
    checkOptions(options, ["boldness"]);
    const boldness = checkRange("boldness", options.boldness ?? 1.2, 1, 1000);
    const refuges = (): Sources => {
      this.refresh();
      const { table } = this.tree;
      return new Map(table.positions().map((position) => [position, 0 - boldness * table.distanceOf(position)]));
    };
    return new Field(this.graph, refuges, true, Infinity);
  }

  private current(): DistanceTable {
    if (this.boardMark !== this.graph.board.edits.mark()) this.refresh();
    return this.tree.table;
  }
}
