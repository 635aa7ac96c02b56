import { EAST, NORTH, SOUTH, WEST } from "@bearings/core/internal/maze";
import type { Key } from "../../terminal/keys.ts";

const KEYS: readonly (readonly [number, Key, Key, Key])[] = [
  [NORTH, "up", "w", "k"],
  [EAST, "right", "d", "l"],
  [SOUTH, "down", "s", "j"],
  [WEST, "left", "a", "h"],
];

/** Arrows, WASD and hjkl, each with its direction. */
export const STEP_KEYS: ReadonlyMap<Key, number> = new Map(
  KEYS.flatMap(([direction, ...keys]) => keys.map((key) => [key, direction] as const)),
);

/** The same keys with Shift. */
export const RUN_KEYS: ReadonlyMap<Key, number> = new Map(
  Array.from(STEP_KEYS, ([key, direction]) => [key.length === 1 ? key.toUpperCase() : `shift-${key}`, direction]),
);
