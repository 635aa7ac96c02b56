import type { Point } from "@bearings/core";
import type { Rule, Terrain } from "../course.ts";

/** A library, set up for one map. Only `find` and `setTile` are timed. */
export interface Finder<Answer = unknown> {
  /** Whatever the library needs done before each query, such as cloning its grid. */
  reset?(): void;
  find(from: Point, to: Point): Answer;
  /** An answer as points, start first. They may be waypoints. */
  points(answer: Answer, from: Point): readonly Point[];
  setTile?(at: Point, cost: number): void;
}

export type Contender = (terrain: Terrain, rule: Rule) => Finder;

/** The terrain for libraries that use 1 for a wall and 0 for floor. */
export const wallsOf = (terrain: Terrain): number[][] =>
  terrain.map((row) => row.map((cost) => Number(cost === Infinity)));
