import { BearingsError } from "../../errors/bearings-error.ts";
import { badArgument } from "../../errors/checks.ts";
import { type Board, FLOOR } from "../../maze/board.ts";
import { directionOf, includes, NONE } from "../../maze/directions.ts";
import { positionAt } from "../../maze/maze.ts";
import type { Point } from "../../maze/shapes/grid.ts";
import type { RowGrid } from "../../maze/shapes/row-grid.ts";
import { MoveGraph } from "../../movement/move-graph.ts";
import { tileMovement } from "../../movement/movement.ts";
import type { Rules } from "../../movement/rules.ts";
import { beyondTile, clamp, distance, distanceToLine, lengthOf, shorterWay, TOUCH, tileOf } from "./geometry.ts";

/**
 * A tiny radius that is used in place of 0. Such a body cannot pass between two walls that touch, and is never on a
 * border.
 */
export const POINT_RADIUS = 1e-8;

/** The radius is limited because the work of each test grows with its square. */
export const LARGEST_RADIUS = 64;

/** Throws if a map does not support free movement. */
export function checkFreeMovement(board: Board): void {
  const refusal = (message: string): BearingsError => new BearingsError("unsupported", `free movement ${message}`);
  const kind = board.hasWallTiles ? `${board.tiling} tiles` : `thin walls (${board.shape})`;
  if (!board.hasSquareTiles) throw refusal(`needs a map of square tiles, and this one has ${kind}`);
  if (board.unitSize > 1)
    throw refusal(`takes a radius in place of a size; use a map of size 1, not ${board.unitSize}`);
}

/** A copy of a caller's point, which may have fractions. Like any other point, it must be on the map. */
export function freePoint({ grid }: Board, point: Point, name: string): Point {
  if (typeof point !== "object" || point === null || Array.isArray(point)) positionAt(grid, point, name);
  const { x, y } = point;
  if (!Number.isFinite(x)) throw badArgument(`${name}.x`, "a finite number", x);
  if (!Number.isFinite(y)) throw badArgument(`${name}.y`, "a finite number", y);
  const isOff = x < -0.5 || y < -0.5 || x > grid.width - 0.5 || y > grid.height - 0.5;
  if (isOff) positionAt(grid, { x: Math.round(x), y: Math.round(y) }, name);
  return { x, y };
}

/**
 * A map as it is for a round body: where it fits, and what a straight line costs it. Walls, `blocked` tiles and the
 * edge of the map stop the whole body. Costs and one-way tiles count under its centre. Coordinates may continue beyond
 * an edge that wraps.
 */
export class Ground {
  readonly graph: MoveGraph;
  readonly board: Board;
  readonly grid: RowGrid;
  readonly radius: number;
  /** Set by `clearance`: the offset of the point from the nearest wall. */
  awayX = NaN;
  awayY = NaN;
  /** Set by `costOfClearLine`: the highest cost, with its extra cost, of the tiles on the line. */
  highestCost = NaN;
  private readonly kinds: Uint8Array;

  /** `asker` is a tile that `blocked` does not block. */
  constructor(board: Board, rules: Rules, radius: number, asker: number = NONE) {
    this.graph = new MoveGraph(board, { ...rules, movement: tileMovement("no-corners") }, asker);
    this.board = board;
    this.grid = board.grid as RowGrid;
    this.radius = Math.max(radius, POINT_RADIUS);
    this.kinds = board.kinds;
  }

  /** Whether the body is wider than a tile, so that a route over tiles may have no room for it. */
  get isWide(): boolean {
    return this.radius > 0.5;
  }

  /** Whether the centre may cross from any floor to any other. */
  get isTwoWay(): boolean {
    return !this.board.hasOneWayTiles && this.graph.extraCost === null;
  }

  /** Whether every clear line costs its length. */
  get isEven(): boolean {
    return this.isTwoWay && this.board.isUniform;
  }

  isWall(x: number, y: number): boolean {
    const { grid, graph } = this;
    const isInside = x >= 0 && y >= 0 && x < grid.width && y < grid.height;
    const tile = isInside ? y * grid.width + x : grid.wrapped(x, y);
    return tile === NONE || this.kinds[tile] !== FLOOR || (graph.blocked !== null && !graph.canStand(tile));
  }

  /** The position under a point. The far edge of the map belongs to the last tile. */
  tileAt({ x, y }: Point): number {
    const { grid } = this;
    const lineOf = (at: number, side: number, period: number): number =>
      period === 0 ? clamp(tileOf(at), 0, side - 1) : tileOf(at);
    return grid.wrapped(lineOf(x, grid.width, grid.periodX), lineOf(y, grid.height, grid.periodY));
  }

  isFloorAt(point: Point): boolean {
    return this.graph.canStand(this.tileAt(point));
  }

  /** The copy of `point` that is nearest to `near`, on a map that wraps. */
  imageOf(point: Point, near: Point): Point {
    const { wrap, periodX, periodY } = this.grid;
    if (wrap === undefined) return point;
    const image = (at: number, to: number, period: number): number =>
      at + Math.round(to - at + shorterWay(at - to, period));
    return { x: image(point.x, near.x, periodX), y: image(point.y, near.y, periodY) };
  }

  /** The distance from x,y to the nearest wall, or `most` if there is none so near. */
  clearance(x: number, y: number, most: number): number {
    let least = most * most;
    for (let row = tileOf(y - most - TOUCH); row <= tileOf(y + most); row++) {
      for (let column = tileOf(x - most - TOUCH); column <= tileOf(x + most); column++) {
        if (!this.isWall(column, row)) continue;
        const across = beyondTile(x - column);
        const down = beyondTile(y - row);
        if (across * across + down * down >= least) continue;
        least = across * across + down * down;
        this.awayX = across;
        this.awayY = down;
      }
    }
    return Math.sqrt(least);
  }

  fits({ x, y }: Point): boolean {
    return this.clearance(x, y, this.radius) >= this.radius - TOUCH;
  }

  /** Whether the body can slide from a to b. It may touch walls. */
  isClear(a: Point, b: Point): boolean {
    const { radius } = this;
    const { x, y } = a;
    const dx = b.x - x;
    const dy = b.y - y;
    const reach = radius + 0.5;
    const lastRow = tileOf(Math.max(y, b.y) + radius);
    for (let row = tileOf(Math.min(y, b.y) - radius); row <= lastRow; row++) {
      // The part of the line from which the body reaches into this row.
      const oneEnd = dy === 0 ? x : x + dx * clamp((row - reach - y) / dy, 0, 1);
      const otherEnd = dy === 0 ? x + dx : x + dx * clamp((row + reach - y) / dy, 0, 1);
      const lastColumn = tileOf(Math.max(oneEnd, otherEnd) + radius);
      for (let column = tileOf(Math.min(oneEnd, otherEnd) - radius); column <= lastColumn; column++) {
        if (this.isWall(column, row) && comesNear(dx, dy, column - x, row - y, radius - TOUCH)) return false;
      }
    }
    return true;
  }

  /** The cost of going straight from a to b, or Infinity if the body cannot. */
  costOf(a: Point, b: Point): number {
    return this.isClear(a, b) ? this.costOfClearLine(a, b) : Infinity;
  }

  /**
   * The cost of a line that is clear: each tile's cost times the length in it, plus the extra cost of each tile that it
   * enters.
   */
  costOfClearLine(a: Point, b: Point): number {
    const { board, grid } = this;
    const length = distance(a, b);
    this.highestCost = 1;
    if (this.isEven) return length;
    const [stepX, stepY] = [b.x > a.x ? 1 : -1, b.y > a.y ? 1 : -1];
    const [endX, endY] = [tileOf(b.x), tileOf(b.y)];
    let [x, y] = [tileOf(a.x), tileOf(a.y)];
    let [tile, extra, done, total, highest] = [grid.wrapped(x, y), 0, 0, 0, 0];
    for (;;) {
      // How far along the line it leaves the column, and the row.
      const toColumn = x === endX ? Infinity : (length * (x + stepX / 2 - a.x)) / (b.x - a.x);
      const toRow = y === endY ? Infinity : (length * (y + stepY / 2 - a.y)) / (b.y - a.y);
      const leaves = Math.min(toColumn, toRow, length);
      total += extra + (leaves - done) * board.costOf(tile);
      highest = Math.max(highest, extra + board.costOf(tile));
      if ((x === endX && y === endY) || total === Infinity) break;
      const across = toColumn <= toRow + TOUCH ? stepX : 0;
      const down = toRow <= toColumn + TOUCH ? stepY : 0;
      extra = this.isTwoWay ? 0 : this.extraCostOf(x, y, across, down);
      x += across;
      y += down;
      tile = grid.wrapped(x, y);
      done = leaves;
    }
    this.highestCost = highest;
    return total;
  }

  /**
   * The extra cost of a step to a neighbour, or Infinity if it is forbidden. A forbidden diagonal may count as two
   * straight steps.
   */
  private extraCostOf(x: number, y: number, across: number, down: number): number {
    const { graph, grid } = this;
    const tile = grid.wrapped(x, y);
    const isAllowed = includes(graph.stepsFrom(tile), directionOf(across, down));
    const extra = isAllowed ? graph.extraCostOf(tile, grid.wrapped(x + across, y + down)) : Infinity;
    if (extra < Infinity || across === 0 || down === 0) return extra;
    return Math.min(
      this.extraCostOf(x, y, across, 0) + this.extraCostOf(x + across, y, 0, down),
      this.extraCostOf(x, y, 0, down) + this.extraCostOf(x, y + down, across, 0),
    );
  }
}

/** Whether the line from 0,0 to dx,dy comes nearer than `gap` to the tile whose centre is x,y. */
function comesNear(dx: number, dy: number, x: number, y: number, gap: number): boolean {
  const side = dx * y - dy * x;
  const besideLine = Math.abs(side) - (Math.abs(dx) + Math.abs(dy)) / 2;
  if (besideLine > gap * lengthOf(dx, dy)) return false;
  const isBetweenEnds = Math.abs(2 * x - dx) <= Math.abs(dx) + 1 && Math.abs(2 * y - dy) <= Math.abs(dy) + 1;
  if (besideLine <= 0 && isBetweenEnds) return true;
  if (lengthOf(beyondTile(x), beyondTile(y)) < gap || lengthOf(beyondTile(x - dx), beyondTile(y - dy)) < gap)
    return true;
  for (let corner = 0; corner < 4; corner++) {
    if (distanceToLine(dx, dy, x - 0.5 + (corner & 1), y - 0.5 + (corner >> 1)) < gap) return true;
  }
  return false;
}
