import { NONE, only, STEP_X, STEP_Y, STRAIGHT_DIRECTIONS } from "../directions.ts";
import type { Point, Wrap } from "./grid.ts";
import { type Offset, OffsetGrid } from "./offset-grid.ts";
import { octile } from "./square.ts";

const HALF = Math.SQRT1_2;

/** Diamonds, as in Tiled's staggered maps: a square grid turned 45 degrees clockwise, so direction 0 is north-east. */
export class StaggeredGrid extends OffsetGrid {
  override readonly hasCorners: boolean = true;
  override readonly offsets: null = null;

  constructor(width: number, height: number, offset: Offset, wrap?: Wrap) {
    super(width, height, offset, { halfWidth: HALF, radius: HALF, pitch: HALF, halfSide: 0.5 }, wrap);
  }

  sides(): number {
    return STRAIGHT_DIRECTIONS;
  }

  /** NONE where the step leaves the grid. */
  override step(position: number, direction: number): number {
    const [x, y] = [this.xOf(position), this.yOf(position)];
    const step = this.doubledStep(direction);
    return this.positionOfDoubled(this.doubledX(x, y) + step.x, this.doubledY(x, y) + step.y);
  }

  distance(ax: number, ay: number, bx: number, by: number, diagonal: number): number {
    const across = this.across(ax, ay, bx, by);
    const down = this.down(ax, ay, bx, by);
    return octile((across + down) / 2, (down - across) / 2, diagonal);
  }

  protected override onGrid(position: number): number {
    let directions = 0;
    for (let direction = 0; direction < 8; direction++) {
      if (this.step(position, direction) !== NONE) directions |= only(direction);
    }
    return directions;
  }

  protected doubledStep(direction: number): Point {
    return { x: STEP_X[direction] - STEP_Y[direction], y: STEP_X[direction] + STEP_Y[direction] };
  }
}
