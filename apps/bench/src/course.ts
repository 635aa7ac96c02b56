import type { Point } from "@bearings/core";

export type Rule = "never" | "no-corners";

/** `rows[y][x]`: the cost of entering a tile, or Infinity for a wall. */
export type Terrain = readonly (readonly number[])[];

export interface Edit {
  readonly at: Point;
  readonly cost: number;
}

export interface Trip {
  /** The edits are made before the query, and are timed with it. They stay for later trips. */
  readonly edits: readonly Edit[];
  readonly from: Point;
  readonly to: Point;
  /** The least cost, or Infinity if there is no route. */
  readonly cost: number;
}

/** What each contender is asked on one map. Both lists of trips begin from `terrain`, and share no query. */
export interface Course {
  readonly name: string;
  readonly terrain: Terrain;
  readonly rule: Rule;
  /** Trips that warm up the compiler, on a copy of the map. */
  readonly practice: readonly Trip[];
  readonly trips: readonly Trip[];
}
