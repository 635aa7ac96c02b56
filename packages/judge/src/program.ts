import type { Size } from "@bearings/core/internal/maze";

export interface Limits {
  readonly milliseconds: number;
  /** Of standard output. */
  readonly bytes: number;
}

export type Ending =
  | { readonly kind: "exit"; readonly status: number }
  | { readonly kind: "signal"; readonly signal: string }
  /** It was stopped at one of its limits. */
  | { readonly kind: "time-limit" | "output-limit" };

export interface Outcome {
  readonly ending: Ending;
  readonly stdout: string;
  readonly stderr: string;
  readonly milliseconds: number;
}

/** Runs the program under judgement on one input. It is the judge's only door to the world, and its only clock. */
export type Program = (input: string, limits: Limits) => Promise<Outcome>;

/** Both grow with the maze: Python needs seconds for a million tiles, and a route through them fills megabytes. */
export function limitsFor({ width, height }: Size, milliseconds?: number): Limits {
  const tiles = width * height;
  return { milliseconds: milliseconds ?? 2000 + Math.floor(tiles / 250), bytes: 4 * 2 ** 20 + 32 * tiles };
}
