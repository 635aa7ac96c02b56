/** A well-known exercise: the form of its input, and what a judge needs to know of its cases and answers. */
export interface Exercise {
  readonly layout: string;
  readonly tiles: string;
  readonly base: 0 | 1;
  /** The least and the most that a side of its grid may be. */
  readonly sides: readonly [number, number];
  /** Whether the grid has a wall all round it. */
  readonly border?: boolean;
  /** Whether the start is never the goal, even where the grid has no other floor. */
  readonly endsDiffer?: boolean;
  /** Whether it promises that there is just one shortest route. */
  readonly hasOneRoute?: boolean;
  /** `letters` is YES, the moves, and one of LRUD for each. */
  readonly answer: "moves" | "cells" | "path" | "letters";
  /** How a line of a `path` answer gives a row and a column. */
  readonly step?: string;
  /** What is printed if there is no route. If this is absent, every case has a route. */
  readonly none?: string;
}

const SIZED = "{h} {w}\n{grid}";

/** The exercises' formats, as found in published solutions. */
export const EXERCISES = {
  "baekjoon-2178": { layout: SIZED, tiles: "01", base: 0, sides: [2, 100], answer: "cells" },
  "abc007-c": {
    layout: "{h} {w}\n{sr} {sc}\n{gr} {gc}\n{grid}",
    tiles: "#.",
    base: 1,
    sides: [3, 50],
    border: true,
    endsDiffer: true,
    answer: "moves",
  },
  "cses-1193": { layout: SIZED, tiles: "#.AB", base: 0, sides: [1, 1000], answer: "letters", none: "NO" },
  "poj-3984": {
    layout: "{grid}",
    tiles: "1 0",
    base: 0,
    sides: [5, 5],
    answer: "path",
    step: "({r}, {c})",
    hasOneRoute: true,
  },
  "acwing-844": { layout: SIZED, tiles: "1 0", base: 0, sides: [1, 100], answer: "moves" },
  "acwing-1076": { layout: "{n}\n{grid}", tiles: "1 0", base: 0, sides: [1, 1000], answer: "path", step: "{r} {c}" },
  "openjudge-3752": { layout: SIZED, tiles: "#.", base: 0, sides: [1, 40], answer: "cells" },
  "luogu-p1746": {
    layout: "{n}\n{grid}\n{sr} {sc} {gr} {gc}",
    tiles: "10",
    base: 1,
    sides: [1, 1000],
    answer: "moves",
  },
} as const satisfies Record<string, Exercise>;

export type ExerciseName = keyof typeof EXERCISES;

export const EXERCISE_NAMES: readonly ExerciseName[] = Object.keys(EXERCISES) as ExerciseName[];
