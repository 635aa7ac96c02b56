import { createRandom, generate, toMatrix } from "@bearings/core";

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

/** The seven Moving AI maps of the benchmark, each with a generated map of its family for when it is missing. */
export const STAND_INS: Readonly<Record<string, { readonly name: string; draw(): Walls }>> = {
  "maze512-1-0": { name: "narrow maze", draw: () => corridors(1) },
  "maze512-32-0": { name: "wide maze", draw: () => corridors(32) },
  "8room_000": { name: "rooms", draw: () => corridors(7, "doors") },
  "random512-10-0": { name: "scatter", draw: () => scatter(0.1) },
  brc202d: { name: "caves", draw: () => obstacles("discs", 330, 20) },
  Aftershock: { name: "islands", draw: () => obstacles("discs", 60, 40) },
  Paris_1_512: { name: "city", draw: () => obstacles("boxes", 420, 12) },
};
