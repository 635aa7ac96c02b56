import type { Point } from "@bearings/core";
import type { Drawing } from "./drawing.ts";
import type { Ground } from "./ground.ts";

/** Goes between the points of a picture and the pixels of its ground, which is smaller and has a margin. */
export class Frame {
  private readonly drawing: Drawing;
  private readonly ground: Ground;

  constructor(drawing: Drawing, ground: Ground) {
    this.drawing = drawing;
    this.ground = ground;
  }

  pixelAt({ x, y }: Point): number {
    const { factor } = this.drawing;
    const { margin, ink } = this.ground;
    return (Math.floor(y / factor) + margin) * ink.width + Math.floor(x / factor) + margin;
  }

  /** The middle of what the pixel covers. */
  pointAt(pixel: number): Point {
    const { factor, width, height } = this.drawing;
    const { margin, ink } = this.ground;
    const along = (index: number, size: number): number =>
      Math.min(Math.floor((index - margin + 0.5) * factor), size - 1);
    return { x: along(pixel % ink.width, width), y: along(Math.floor(pixel / ink.width), height) };
  }
}
