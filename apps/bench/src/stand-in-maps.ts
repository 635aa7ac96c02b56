import { createRandom, generate, toMatrix } from "@bearings/core";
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

/** Discs or boxes of up to this size, dropped at random on open ground. */
function obstacles(shape: "discs" | "boxes", count: number, largest: number): Walls {
  const random = createRandom(count);
  const walls = drawn(() => false);
  for (let index = 0; index < count; index++) {
    const [centreX, centreY] = [random.int(SIDE), random.int(SIDE)];
    const [across, down] = [2 + random.int(largest), 2 + random.int(largest)];
    for (let y = Math.max(centreY - down, 0); y < Math.min(centreY + down, SIDE); y++) {
      for (let x = Math.max(centreX - across, 0); x < Math.min(centreX + across, SIDE); x++) {
        walls[y][x] ||= shape === "boxes" || Math.hypot((x - centreX) / across, (y - centreY) / down) < 1;
      }
    }
  }
  return walls;
}

const isShelf = (x: number, y: number): boolean => x > 25 && x < 135 && x % 11 !== 3 && y % 3 !== 0;

const plain = (walls: Walls, side: number = SIDE): Terrain =>
  walls.slice(0, side).map((row) => row.slice(0, side).map((isWall) => (isWall ? Infinity : 1)));

/** Woods, with patches of swamp and of water between them. */
function marsh(woods: number): Terrain {
  const [swamp, water] = [obstacles("discs", woods + 1, 36), obstacles("discs", woods >> 1, 30)];
  const walls = obstacles("discs", woods, 20);
  return plain(walls).map((row, y) => row.map((cost, x) => cost * (water[y][x] ? 5 : swamp[y][x] ? 3 : 1)));
}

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
  icecrown: { name: "open marsh", draw: () => marsh(120) },
  nighthaven: { name: "marsh", draw: () => marsh(180) },
  riverrun: { name: "wooded marsh", draw: () => marsh(240) },
};
