/** The context of a canvas, on a page or off it. */
export type Context = Omit<OffscreenCanvasRenderingContext2D, "canvas">;

/** A rectangle of the canvas in device pixels, and where the drawing lies: a point shows at `point * scale + origin`. */
export interface Patch {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly scale: number;
  readonly originX: number;
  readonly originY: number;
  /** The device pixels to a CSS pixel. */
  readonly density: number;
}
