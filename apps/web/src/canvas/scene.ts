import type { Maze } from "@bearings/core";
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

export interface DamageListener {
  at(position: number): void;
  everywhere(): void;
}

/** Past this many changes at once, it is quicker to say `everywhere`. */
export const MOST_SINGLE_CHANGES = 10_000;

/** Carries word of what has changed from a model to the canvas that shows it, if one does. */
export class Damage implements DamageListener {
  listener: DamageListener | null = null;

  readonly at = (position: number): void => this.listener?.at(position);

  everywhere(): void {
    this.listener?.everywhere();
  }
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
