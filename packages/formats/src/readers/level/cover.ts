import type { Point } from "@bearings/core";
import { pastLimit } from "../../facts/fact.ts";
import { EMPTY, type Layer, type LevelData, type LevelObject, NO_PROPERTIES, type PlacedObject } from "./level-data.ts";

/** The limit on tests of a tile against a side of an outline, for all the objects of a level. */
const MOST_WORK = 2 ** 26;
/** Keeping an object in a pile costs about as much as this many tests. */
const PILE_WORK = 8;

type Plane = Pick<LevelData, "width" | "height" | "geometry">;

/**
 * Gives a function that makes a layer of objects. They cover the tiles whose middle is inside an outline, and those
 * along a line. A shape too small or too thin to hold any middle covers the tiles along its length.
 */
export function coverer(
  plane: Plane,
): (objects: readonly PlacedObject[], ids: Int32Array) => Omit<Layer, "name" | "groups"> {
  const { width, height, geometry } = plane;
  let work = 0;
  const spend = (steps: number): void => {
    work += steps;
    if (!(work <= MOST_WORK)) throw pastLimit("large-objects");
  };
  const [origin, right, below] = [
    [0, 0],
    [1, 0],
    [0, 1],
  ].map(([x, y]) => geometry.toPixel({ x, y }));
  const stride = Math.min(distance(origin, right), distance(origin, below)) / 4;

  return (objects: readonly PlacedObject[], ids: Int32Array) => {
    // An id is an index of this list. The first two cover a place with no object, for a game's own `setTile`.
    const piles: LevelObject[][] = [[], []];
    for (const { object, outline, isClosed } of objects) {
      const [grown, firstNew] = [new Map<number, number>(), piles.length];
      const mark = ({ x, y }: Point): void => {
        const pile = ids[y * width + x];
        if (x < 0 || y < 0 || x >= width || y >= height || pile >= firstNew) return;
        if (!grown.has(pile)) {
          const under = pile === EMPTY ? [] : piles[pile];
          spend(PILE_WORK * (under.length + 1));
          grown.set(pile, piles.push([...under, object]) - 1);
        }
        ids[y * width + x] = grown.get(pile) as number;
      };
      if (isClosed && fill(outline, plane, mark, spend) > 0) continue;
      const line = isClosed ? midline(outline, object) : outline;
      for (const [index, to] of line.entries()) {
        const from = line[Math.max(index - 1, 0)];
        const steps = Math.max(Math.ceil(distance(from, to) / stride), 1);
        spend(steps);
        for (let step = 0; step < steps; step++) mark(geometry.toTile(between(from, to, (step + 0.5) / steps)));
      }
    }
    return { kind: "objects", ids, objectsOf: (id: number) => piles[id] ?? [], propertiesOf: () => NO_PROPERTIES };
  };
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + share * (b.x - a.x),
  y: a.y + share * (b.y - a.y),
});

/** The line along the length of a four-sided shape. For any other shape, it is only the middle point. */
function midline(outline: readonly Point[], middle: Point): Point[] {
  if (outline.length !== 4) return [middle];
  const [a, b, c, d] = outline;
  if (distance(a, b) === distance(b, c)) return [middle];
  return distance(a, b) > distance(b, c)
    ? [between(a, d, 0.5), between(b, c, 0.5)]
    : [between(a, b, 0.5), between(d, c, 0.5)];
}

/** Returns how many tiles it marked. */
function fill(
  outline: readonly Point[],
  { width, height, geometry }: Plane,
  mark: (tile: Point) => void,
  spend: (steps: number) => void,
): number {
  const tiles = outline.map(geometry.toTile);
  const range = (axis: "x" | "y", size: number): number[] => [
    Math.max(tiles.reduce((least, tile) => Math.min(least, tile[axis]), Infinity) - 1, 0),
    Math.min(tiles.reduce((most, tile) => Math.max(most, tile[axis]), -Infinity) + 1, size - 1),
  ];
  const [[left, right], [top, bottom]] = [range("x", width), range("y", height)];
  spend(Math.max(right - left + 1, 0) * Math.max(bottom - top + 1, 0) * outline.length);
  let count = 0;
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      if (!isInside(geometry.toPixel({ x, y }), outline)) continue;
      mark({ x, y });
      count++;
    }
  }
  return count;
}

/** Whether a point is inside an outline, by the even-odd rule. */
function isInside({ x, y }: Point, outline: readonly Point[]): boolean {
  let inside = false;
  for (let index = 0, a = outline[outline.length - 1]; index < outline.length; a = outline[index++]) {
    const b = outline[index];
    if (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) inside = !inside;
  }
  return inside;
}
