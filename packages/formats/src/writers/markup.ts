import type { Point } from "@bearings/core";

/** What to draw over a maze's floor. */
export interface Markup {
  /** Each point is joined to the next by a straight line, so waypoints will do. */
  readonly path?: readonly Point[];
  /** Not 0 for each position that a search expanded. */
  readonly searched?: Uint8Array;
}

/** Visits points along a path, `perUnit` of them for each position that it advances along its steeper axis. */
export function alongPath(path: readonly Point[], perUnit: number, visit: (x: number, y: number) => void): void {
  for (let index = 1; index < path.length; index++) {
    const [from, to] = [path[index - 1], path[index]];
    const steps = Math.ceil(perUnit * Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1));
    for (let step = 0; step <= steps; step++) {
      visit(from.x + ((to.x - from.x) * step) / steps, from.y + ((to.y - from.y) * step) / steps);
    }
  }
}
