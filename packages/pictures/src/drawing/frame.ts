import type { Point } from "@bearings/core";
import type { Drawing } from "./drawing.ts";
import type { Ground } from "./ground.ts";

/** Converts between the points of a picture and the pixels of its ground, which is smaller and has a margin. */
export class Frame {
  private readonly drawing: Drawing;
  private readonly ground: Ground;

  constructor(drawing: Drawing, ground: Ground) {
    this.drawing = drawing;
    this.ground = ground;
  }

  pixelAt({ x, y }: Point): number {
    const { factor, origin } = this.drawing;
    const { margin, ink } = this.ground;
    return (Math.floor((y - origin.y) / factor) + margin) * ink.width + Math.floor((x - origin.x) / factor) + margin;
  }

  /** The middle of what the pixel covers. */
  pointAt(pixel: number): Point {
    const { factor, width, height, origin } = this.drawing;
    const { margin, ink } = this.ground;
    const along = (index: number, size: number): number =>
      Math.min(Math.max(Math.floor((index - margin + 0.5) * factor), 0), size - 1);
    return {
      x: origin.x + along(pixel % ink.width, width),
      y: origin.y + along(Math.floor(pixel / ink.width), height),
    };
  }
}
