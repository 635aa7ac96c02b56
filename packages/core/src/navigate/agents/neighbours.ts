import { doubled } from "../../collections/doubled.ts";
import { IntList } from "../../collections/int-list.ts";
import { NONE } from "../../maze/directions.ts";
import type { RowGrid } from "../../maze/shapes/row-grid.ts";
import { SquareGrid } from "../../maze/shapes/square.ts";
import { shorterWay } from "../any-angle/geometry.ts";
import type { Body } from "./body.ts";

/** The side of a cell in tiles. It may be a little more, so that the cells divide the map evenly. */
const CELL = 3;

/** A body avoids those that it could reach within this many seconds. */
const LOOK_AHEAD_SECONDS = 0.5;

/** A body avoids at most this many of its nearest neighbours. */
export const MOST_AVOIDED = 6;

/** Finds the bodies near a point, by sorting them into square cells (a uniform grid). */
export class Neighbours {
  readonly bodies: readonly Body[];
  /** No body goes farther than this in the tick. */
  longestMove = -0;
  private readonly grid: RowGrid;
  private readonly cells: SquareGrid;
  /** For each cell the index of its first body, and for each body that of the next in its cell. */
  private readonly firsts: Int32Array;
  private nexts: Int32Array = new Int32Array(64);
  private readonly usedCells: IntList = new IntList();
  /** Each body's x, y and radius, side by side, since most bodies that are looked at are not near enough. */
  private discs: Float64Array = new Float64Array(3 * 64);
  private survey = 0;
  private largestRadius = -0;
  /** The distance to the edge of each body that was last found. */
  private gaps: Float64Array = new Float64Array(64);

  constructor(grid: RowGrid, bodies: readonly Body[]) {
    const cellsIn = (side: number): number => Math.max(Math.floor(side / CELL), 1);
    this.bodies = bodies;
    this.grid = grid;
    this.cells = new SquareGrid(cellsIn(grid.width), cellsIn(grid.height), grid.wrap);
    this.firsts = new Int32Array(this.cells.size).fill(NONE);
  }

  /** Sorts the bodies into cells. Call it whenever a body has moved. */
  sort(): void {
    while (this.nexts.length < this.bodies.length) this.grow();
    const { bodies, cells, firsts, nexts, usedCells, discs } = this;
    while (usedCells.length > 0) firsts[usedCells.pop()] = NONE;
    this.survey++;
    this.largestRadius = 0;
    for (let index = 0; index < bodies.length; index++) {
      const { x, y, radius } = bodies[index];
      const cell = cells.wrapped(this.columnOf(x), this.rowOf(y));
      nexts[index] = firsts[cell];
      firsts[cell] = index;
      usedCells.push(cell);
      discs[3 * index] = x;
      discs[3 * index + 1] = y;
      discs[3 * index + 2] = radius;
      if (radius > this.largestRadius) this.largestRadius = radius;
    }
  }

  /** Updates and returns a body's `near` list. It holds at least every body that this one could touch in this tick. */
  around(body: Body): Body[] {
    if (body.survey === this.survey) return body.near;
    const { radius, speed } = body;
    const isAvoiding = !body.isResting && body.leader === null;
    const sight = isAvoiding ? Math.min(radius + LOOK_AHEAD_SECONDS * speed, 7 * radius, body.sight) : 0;
    const near = this.find(
      body.x,
      body.y,
      Math.max(sight, 1.8 * radius, radius + 2 * this.longestMove),
      body,
      body.near,
    );
    body.survey = this.survey;
    body.sight = near.length > MOST_AVOIDED ? this.gaps[MOST_AVOIDED] : body.sight + radius;
    return near;
  }

  /** Fills a list with the bodies whose edge is less than `reach` from x,y, the nearest first. */
  find(x: number, y: number, reach: number, self: Body, found: Body[]): Body[] {
    const { cells, firsts, nexts, bodies, discs, gaps } = this;
    const { periodX, periodY } = this.grid;
    const range = reach + this.largestRadius;
    const left = this.columnOf(x - range);
    const top = this.rowOf(y - range);
    const right = Math.min(this.columnOf(x + range), left + cells.width - 1);
    const bottom = Math.min(this.rowOf(y + range), top + cells.height - 1);
    let count = 0;
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const cell = cells.wrap === undefined ? row * cells.width + column : cells.wrapped(column, row);
        for (let index = firsts[cell]; index !== NONE; index = nexts[index]) {
          const across = shorterWay(discs[3 * index] - x, periodX);
          const down = shorterWay(discs[3 * index + 1] - y, periodY);
          const most = reach + discs[3 * index + 2];
          if (across * across + down * down >= most * most || bodies[index] === self) continue;
          const gap = Math.sqrt(across * across + down * down) - discs[3 * index + 2];
          let slot = count++;
          for (; slot > 0 && gaps[slot - 1] > gap; slot--) {
            gaps[slot] = gaps[slot - 1];
            found[slot] = found[slot - 1];
          }
          gaps[slot] = gap;
          found[slot] = bodies[index];
        }
      }
    }
    while (found.length > count) found.pop();
    return found;
  }

  private grow(): void {
    this.nexts = doubled(this.nexts);
    this.discs = doubled(this.discs);
    this.gaps = doubled(this.gaps);
  }

  private columnOf(x: number): number {
    return lineOf((x + 0.5) / this.grid.width, this.cells.width, this.cells.periodX);
  }

  private rowOf(y: number): number {
    return lineOf((y + 0.5) / this.grid.height, this.cells.height, this.cells.periodY);
  }
}

/** The column or row of cells at a share of the map's side. It can be off the map only if the map wraps. */
function lineOf(share: number, count: number, period: number): number {
  const line = Math.floor(share * count) | 0;
  return period > 0 ? line : Math.min(Math.max(line, 0), count - 1);
}
