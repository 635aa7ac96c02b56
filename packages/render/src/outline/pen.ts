import type { Point } from "@bearings/core";
import type { Edge } from "@bearings/core/internal/maze";

/** What outlines are drawn with. A canvas context and a Path2D are pens as they stand. */
export interface Pen {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  /** The pen is already at the arc's start. Angles are radians clockwise from the x axis. */
  arc(x: number, y: number, radius: number, from: number, to: number, anticlockwise: boolean): void;
  closePath(): void;
}

/** Draws an edge, with the pen at its start. */
export function follow(pen: Pen, { to, arc }: Edge): void {
  if (arc === undefined) pen.lineTo(to.x, to.y);
  else pen.arc(arc.centre.x, arc.centre.y, arc.radius, arc.from, arc.to, arc.to < arc.from);
}

export function polygon(pen: Pen, corners: readonly Point[]): void {
  pen.moveTo(corners[0].x, corners[0].y);
  for (let index = 1; index < corners.length; index++) pen.lineTo(corners[index].x, corners[index].y);
  pen.closePath();
}

export function polar(centre: Point, radius: number, angle: number): Point {
  return { x: centre.x + radius * Math.cos(angle), y: centre.y + radius * Math.sin(angle) };
}
