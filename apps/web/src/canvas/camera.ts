import type { Point } from "@bearings/core";
import type { Size } from "@bearings/core/internal/maze";
import { Observable } from "@bearings/view-models";

/** The margin around a drawing, which holds the numbers of its rows and columns. */
export const MARGIN = 16;
const LARGEST_FIT = 72;
const LARGEST_SCALE = 160;

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

/** Which part of a drawing shows. A point of the drawing appears at `point * scale + offset`, in CSS pixels. */
export class Camera extends Observable {
  scale = 1;
  x = 0;
  y = 0;
  view: Size = { width: 0, height: 0 };
  private extent: Size = { width: 1, height: 1 };

  /** Whether the whole drawing shows. */
  get isFitted(): boolean {
    return this.scale <= this.fittingScale;
  }

  /** Keeps the zoom while the drawing keeps its size, so that the view does not move after a new search or a resize. */
  frame(view: Size, extent: Size): void {
    const isSameDrawing = extent.width === this.extent.width && extent.height === this.extent.height;
    const scale = isSameDrawing && !this.isFitted ? this.scale : 0;
    this.view = view;
    this.extent = extent;
    this.move(scale, this.x, this.y);
    this.changed();
  }

  fit(): void {
    this.move(0, 0, 0);
  }

  /** Zooms by a factor. The point of the view at `anchor` stays where it is. */
  zoom(factor: number, anchor: Point = { x: this.view.width / 2, y: this.view.height / 2 }): void {
    const { x, y } = this.toDrawing(anchor);
    const scale = clamp(this.scale * factor, this.fittingScale, LARGEST_SCALE);
    this.move(scale, anchor.x - x * scale, anchor.y - y * scale);
  }

  pan(right: number, down: number): void {
    this.move(this.scale, this.x + right, this.y + down);
  }

  /** Pans just enough to keep a point of the drawing well inside the view. */
  follow(point: Point): void {
    const { x, y } = this.toView(point);
    const { width, height } = this.view;
    this.pan(clamp(x, 0.3 * width, 0.7 * width) - x, clamp(y, 0.3 * height, 0.7 * height) - y);
  }

  toDrawing({ x, y }: Point): Point {
    return { x: (x - this.x) / this.scale, y: (y - this.y) / this.scale };
  }

  toView({ x, y }: Point): Point {
    return { x: x * this.scale + this.x, y: y * this.scale + this.y };
  }

  private get fittingScale(): number {
    const { view, extent } = this;
    const room = Math.min((view.width - 2 * MARGIN) / extent.width, (view.height - 2 * MARGIN) / extent.height);
    const pixels = clamp(room, 1e-6, LARGEST_FIT) * devicePixelRatio;
    // A whole number of pixels makes all tiles equal, and from this size up it wastes little room.
    return (pixels >= 12 ? Math.floor(pixels) : pixels) / devicePixelRatio;
  }

  /** The drawing is centred along an axis on which it fits, and otherwise cannot leave the view. */
  private move(wantedScale: number, wantedX: number, wantedY: number): void {
    const scale = Math.max(wantedScale, this.fittingScale);
    const place = (wanted: number, side: keyof Size): number => {
      const slack = this.view[side] - this.extent[side] * scale;
      const offset = slack >= 2 * MARGIN ? slack / 2 : clamp(wanted, slack - MARGIN, MARGIN);
      return Math.round(offset * devicePixelRatio) / devicePixelRatio;
    };
    const x = place(wantedX, "width");
    const y = place(wantedY, "height");
    if (scale === this.scale && x === this.x && y === this.y) return;
    Object.assign(this, { scale, x, y });
    this.changed();
  }
}
