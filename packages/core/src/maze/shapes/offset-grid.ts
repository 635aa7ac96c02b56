import { directionOf } from "../directions.ts";
import type { Edge, Point, Size, Wrap } from "./grid.ts";
import { apart, RowGrid } from "./row-grid.ts";

/** Which lines are shifted by half a cell: odd or even rows (r) to the right, or columns (q) down. */
export type Offset = "odd-r" | "even-r" | "odd-q" | "even-q";

/** A regular cell, measured as if the lines were rows. */
export interface CellSize {
  readonly halfWidth: number;
  /** The distance from the centre to the top corner. */
  readonly radius: number;
  /** The distance from one line to the next. */
  readonly pitch: number;
  /** Half of a side. Neighbouring centres are 1 apart. */
  readonly halfSide: number;
}

/**
 * A grid in which every other line of cells is shifted by half a cell: hexagons and diamonds. The arithmetic uses
 * doubled coordinates, which count half cells along a line, because then a step is the same from every cell.
 */
export abstract class OffsetGrid extends RowGrid {
  readonly hasColumns: boolean;
  private readonly pushesEven: number;
  private readonly cell: CellSize;

  constructor(width: number, height: number, offset: Offset, cell: CellSize, wrap?: Wrap) {
    super(width, height, wrap);
    this.hasColumns = offset.endsWith("q");
    this.pushesEven = Number(offset.startsWith("even"));
    this.cell = cell;
  }

  /** A step in doubled coordinates, from a line that is shifted (1) or not (0). */
  protected abstract doubledStep(direction: number, push: number): Point;

  get extent(): Size {
    const { halfWidth, pitch, radius } = this.cell;
    const { x: cells, y: lines } = this.turned(this.width, this.height);
    const push = lines > 1 ? 1 : this.pushesEven;
    const { x: width, y: height } = this.turned((2 * cells + push) * halfWidth, (lines - 1) * pitch + 2 * radius);
    return { width, height };
  }

  override heading(position: number, direction: number): number {
    const { x, y } = this.doubledStep(direction, this.pushAt(position));
    return directionOf(Math.sign(x), Math.sign(y));
  }

  centre(position: number): Point {
    const { x, y } = this.turned(this.xOf(position), this.yOf(position));
    const { halfWidth, pitch, radius } = this.cell;
    return this.turned((2 * x + this.pushOf(y) + 1) * halfWidth, y * pitch + radius);
  }

  /** A side lies half-way to the neighbour behind it, at a right angle. */
  edge(position: number, direction: number): Edge {
    const { halfWidth, pitch, halfSide } = this.cell;
    const centre = this.centre(position);
    const step = this.doubledStep(direction, this.pushAt(position));
    const scale = this.turned(halfWidth, pitch);
    const [x, y] = [step.x * scale.x, step.y * scale.y];
    const corner = (along: number): Point => ({ x: centre.x + x / 2 - along * y, y: centre.y + y / 2 + along * x });
    return { from: corner(-halfSide), to: corner(halfSide) };
  }

  /** A point belongs to the nearest centre, which is in the line just before it or the line just after. */
  locate(point: Point): number {
    const { halfWidth, pitch, radius } = this.cell;
    const { x, y } = this.turned(point.x, point.y);
    const [before, after] = [0, 1].map((next) => {
      const line = Math.floor((y - radius) / pitch) + next;
      const along = x / halfWidth - this.pushOf(line);
      const cell = Math.floor(along / 2);
      return { cell, line, gap: Math.hypot((along - 2 * cell - 1) * halfWidth, y - radius - line * pitch) };
    });
    const { cell, line } = before.gap <= after.gap ? before : after;
    const nearest = this.turned(cell, line);
    return this.positionOf(nearest.x, nearest.y);
  }

  doubledX(x: number, y: number): number {
    return this.hasColumns ? x : 2 * x + this.pushOf(y);
  }

  doubledY(x: number, y: number): number {
    return this.hasColumns ? 2 * y + this.pushOf(x) : y;
  }

  /** The position at doubled coordinates, or NONE. */
  positionOfDoubled(x: number, y: number): number {
    return this.hasColumns ? this.wrapped(x, y >> 1) : this.wrapped(x >> 1, y);
  }

  /** How far apart two cells are from left to right, in doubled coordinates. */
  protected across(ax: number, ay: number, bx: number, by: number): number {
    return apart(this.doubledX(ax, ay) - this.doubledX(bx, by), (this.hasColumns ? 1 : 2) * this.periodX);
  }

  protected down(ax: number, ay: number, bx: number, by: number): number {
    return apart(this.doubledY(ax, ay) - this.doubledY(bx, by), (this.hasColumns ? 2 : 1) * this.periodY);
  }

  /** 1 if a position's line is shifted, else 0. */
  protected pushAt(position: number): number {
    return this.pushOf(this.hasColumns ? this.xOf(position) : this.yOf(position));
  }

  /** Swaps x and y if the lines are columns. It is its own inverse. */
  protected turned(x: number, y: number): Point {
    return this.hasColumns ? { x: y, y: x } : { x, y };
  }

  private pushOf(line: number): number {
    return (line & 1) ^ this.pushesEven;
  }
}
