import { createRandom, generate, toMatrix } from "@bearings/core";
import { blobs, marsh } from "@bearings/view-models/army";
import type { Terrain } from "./course.ts";

/** `rows[y][x]`, true for a wall. */
type Walls = boolean[][];

const SIDE = 512;

const drawn = (isWall: (x: number, y: number) => boolean): Walls =>
  Array.from({ length: SIDE }, (_, y) => Array.from({ length: SIDE }, (_, x) => isWall(x, y)));

/** A maze with thin walls and corridors of this width. With `braid`, its cells become rooms with doors. */
function corridors(width: number, doors?: "doors"): Walls {
  const pitch = width + 1;
  const side = 2 * Math.floor((SIDE - 1) / pitch) + 1;
  const tiles = toMatrix(generate({ width: side, ...(doors && { generator: "kruskal", braid: 1 }) }));
  const tileAt = (pixel: number): number => 2 * Math.floor(pixel / pitch) + Math.sign(pixel % pitch);
  return drawn((x, y) => {
    const [column, row] = [tileAt(x), tileAt(y)];
    if (tiles[row]?.[column] !== 0) return true;
    const alongWall = (column % 2 === 0 ? y : x) % pitch;
    return doors !== undefined && (column + row) % 2 === 1 && alongWall !== 1 + ((column * 7 + row * 3) % width);
  });
}

function scatter(share: number): Walls {
  const random = createRandom("scatter");
  return drawn(() => random.next() < share);
}

const obstacles = (shape: "discs" | "boxes", count: number, largest: number): Walls =>
  blobs(SIDE, shape, count, largest);

const isShelf = (x: number, y: number): boolean => x > 25 && x < 135 && x % 11 !== 3 && y % 3 !== 0;

const plain = (walls: Walls, side: number = SIDE): Terrain =>
  walls.slice(0, side).map((row) => row.slice(0, side).map((isWall) => (isWall ? Infinity : 1)));

const woodedMarsh = (woods: number): Terrain => marsh(SIDE, woods).map((row) => row.map((id) => id || Infinity));

/** The Moving AI maps of the benchmark, each with a generated map of its family for when it is missing. */
export const STAND_INS: Readonly<Record<string, { readonly name: string; draw(): Terrain }>> = {
  "maze512-1-0": { name: "narrow maze", draw: () => plain(corridors(1)) },
  "maze512-32-0": { name: "wide maze", draw: () => plain(corridors(32)) },
  "8room_000": { name: "rooms", draw: () => plain(corridors(7, "doors")) },
  "random512-10-0": { name: "scatter", draw: () => plain(scatter(0.1)) },
  brc202d: { name: "caves", draw: () => plain(obstacles("discs", 330, 20)) },
  Aftershock: { name: "islands", draw: () => plain(obstacles("discs", 60, 40)) },
  Paris_1_512: { name: "city", draw: () => plain(obstacles("boxes", 420, 12)) },
  "warehouse-10-20-10-2-1": { name: "aisles", draw: () => plain(drawn(isShelf), 161).slice(0, 61) },
  arena: { name: "pillars", draw: () => plain(obstacles("boxes", 900, 2), 49) },
  den312d: { name: "den", draw: () => plain(obstacles("discs", 1500, 6), 80) },
  icecrown: { name: "open marsh", draw: () => woodedMarsh(120) },
  nighthaven: { name: "marsh", draw: () => woodedMarsh(180) },
  riverrun: { name: "wooded marsh", draw: () => woodedMarsh(240) },
};
