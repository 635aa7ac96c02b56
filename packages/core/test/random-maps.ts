import fc from "fast-check";
import { createRandom } from "../src/index.ts";

export const RULES = ["never", "no-corners", "one-corner", "always"];

/** A map of scattered walls and boxes, as rows of costs, with a generator for whatever else the test draws. */
export function randomMaps({
  width = fc.integer({ min: 1, max: 14 }),
  height = width,
  costs = fc.constant(false),
} = {}) {
  const density = fc.constantFrom(0, 0.02, 0.1, 0.25, 0.4);
  return fc
    .record({ width, height, density, boxes: fc.nat(4), costs, seed: fc.nat() })
    .map((recipe) => ({ ...recipe, draw: () => drawMap(recipe) }));
}

function drawMap({ width, height, density, boxes, costs, seed }) {
  const random = createRandom(seed);
  const point = () => ({ x: random.int(width), y: random.int(height) });
  const patch = random.pick([1, 1, 3, 7]);
  const patchCosts = Array.from({ length: 97 }, () => (costs ? random.pick([0.25, 1, 1, 1, 2, 3.5, 9]) : 1));
  const floor = (x, y) => patchCosts[(Math.floor(x / patch) + 15 * Math.floor(y / patch)) % 97];
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (random.next() < density ? Infinity : floor(x, y))),
  );
  for (let box = 0; box < boxes; box++) {
    const { x, y } = point();
    const across = 1 + random.int(Math.ceil(width / 3));
    for (const row of rows.slice(y, y + 1 + random.int(Math.ceil(height / 3)))) row.fill(Infinity, x, x + across);
  }
  return { rows, point, random };
}

/** Sides on either side of a word of bits, and past the length at which a scan pauses. */
export const sidesNearWords = fc.constantFrom(31, 32, 33, 63, 64, 65, 96, 255, 256, 257, 290);

/** Maps that are long in one direction or the other. */
export const longMaps = fc.oneof(
  randomMaps({ width: sidesNearWords, height: fc.integer({ min: 1, max: 9 }) }),
  randomMaps({ width: fc.integer({ min: 1, max: 9 }), height: sidesNearWords }),
  randomMaps({ width: fc.integer({ min: 28, max: 36 }) }),
);
