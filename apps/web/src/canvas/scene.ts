import type { Maze } from "@bearings/core";
import type { Damage } from "./damage.ts";
import type { Palette, Rgb } from "./palette.ts";
import type { Trail } from "./trail.ts";

export interface Line {
  readonly trail: Trail;
  readonly colour: Rgb;
  /** As a share of a position's width. */
  readonly width: number;
}

/** What a canvas shows. It is read afresh for each repaint, so what lies behind it may change: say so with `damage`. */
export interface Scene {
  readonly maze: Maze;
  readonly palette: Palette;
  readonly damage: Damage;
  /** The lowest first. */
  readonly lines: readonly Line[];
  floorColour(position: number): Rgb;
  isHidden?(position: number): boolean;
}

/** A rectangle of the canvas in device pixels, and where the drawing lies: a point shows at `point * scale + origin`. */
export interface Patch {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly scale: number;
  readonly originX: number;
  readonly originY: number;
}
