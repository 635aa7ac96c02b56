import type { CompassPoint } from "@bearings/core/internal/game";
import type { Gait } from "@bearings/view-models/game";
import type { Key } from "../../terminal/keys.ts";

export interface Steering {
  readonly point: CompassPoint;
  readonly gait: Gait;
}

/** Each key steps, and with Shift it runs. */
function steeringOf(keysByPoint: Partial<Record<CompassPoint, readonly Key[]>>): ReadonlyMap<Key, Steering> {
  const steering = new Map<Key, Steering>();
  for (const [point, keys] of Object.entries(keysByPoint) as [CompassPoint, Key[]][]) {
    for (const key of keys) {
      steering.set(key, { point, gait: "step" });
      steering.set(key.length === 1 ? key.toUpperCase() : `shift-${key}`, { point, gait: "run" });
    }
  }
  return steering;
}

/** Arrows, WASD and hjkl. */
export const ARROW_KEYS = steeringOf({
  north: ["up", "w", "k"],
  east: ["right", "d", "l"],
  south: ["down", "s", "j"],
  west: ["left", "a", "h"],
});

/** For hexagons and diamonds: the roguelikes' keys, and the corners of the number pad. */
export const SLANT_KEYS = steeringOf({
  "north-west": ["y", "home"],
  "north-east": ["u", "pageup"],
  "south-west": ["b", "end"],
  "south-east": ["n", "pagedown"],
});

/** As in roguelikes: `<` leads a floor up, and `>` a floor down. */
export const STAIRS_KEYS: ReadonlyMap<Key, 1 | -1> = new Map([
  ["<", 1],
  [">", -1],
]);

export const keysOf = (steering: ReadonlyMap<Key, Steering>, gait: Gait): Key[] =>
  [...steering.keys()].filter((key) => steering.get(key)?.gait === gait);
