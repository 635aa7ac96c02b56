import { CLOCKWISE, STEP_X, STEP_Y, setOf } from "../directions.ts";
import type { Point, Wrap } from "./grid.ts";
import { type Offset, OffsetGrid } from "./offset-grid.ts";

/** From the centre to a corner, for a hexagon that is 1 wide. */
const RADIUS = 1 / Math.sqrt(3);

/** Hexagons: in rows they have a corner at the top, and in columns a flat top. */
export class HexGrid extends OffsetGrid {
  /** The sides of a cell in a line that is not shifted, and in one that is. */
  private readonly sideSets: readonly number[];

  constructor(width: number, height: number, offset: Offset = "odd-r", wrap?: Wrap) {
    super(width, height, offset, { halfWidth: 0.5, radius: RADIUS, pitch: 1.5 * RADIUS, halfSide: RADIUS / 2 }, wrap);
    const isSide = ({ x, y }: Point): boolean => Math.abs(x) + Math.abs(y) === 2;
    this.sideSets = [0, 1].map((push) => setOf(...CLOCKWISE.filter((side) => isSide(this.doubledStep(side, push)))));
  }

  sides(position: number): number {
    return this.sideSets[this.pushAt(position)];
  }

  /** Each step to another line also moves half a cell along the line. */
  distance(ax: number, ay: number, bx: number, by: number): number {
    const across = this.across(ax, ay, bx, by);
    const down = this.down(ax, ay, bx, by);
    return Math.max(this.hasColumns ? across : down, (across + down) / 2);
  }

  protected doubledStep(direction: number, push: number): Point {
    const { x, y } = this.turned(STEP_X[direction], STEP_Y[direction]);
    return this.turned(2 * x + (y === 0 ? 0 : 1 - 2 * push), y);
  }
}
