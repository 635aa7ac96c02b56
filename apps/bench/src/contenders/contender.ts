import type { Point } from "@bearings/core";

export type Rule = "never" | "no-corners";

/** `rows[y][x]`: the cost of entering a tile, or Infinity for a wall. */
export type Terrain = readonly (readonly number[])[];

/** A library, set up for one map. Only `find` and `setDoor` are timed. */
export interface Finder<Answer = unknown> {
  /** Whatever the library needs done before each query, such as cloning its grid. */
  reset?(): void;
  find(from: Point, to: Point): Answer;
  /** An answer as points, start first. They may be waypoints. */
  points(answer: Answer, from: Point): readonly Point[];
  setDoor?(at: Point, isShut: boolean): void;
}

export type Contender = (terrain: Terrain, rule: Rule) => Finder;

/** For the libraries that take 1 for a wall and 0 for floor. */
export const wallsOf = (terrain: Terrain): number[][] =>
  terrain.map((row) => row.map((cost) => Number(cost === Infinity)));
