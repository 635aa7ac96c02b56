import { createRandom } from "@bearings/core";

/** `rows[y][x]`: whether a tile of a square map lies under one of some discs or boxes, up to this radius, dropped at random. */
export function blobs(side: number, shape: "discs" | "boxes", count: number, largest: number): boolean[][] {
  const random = createRandom(count);
  const rows = Array.from({ length: side }, () => Array<boolean>(side).fill(false));
  for (let index = 0; index < count; index++) {
    const [centreX, centreY] = [random.int(side), random.int(side)];
    const [across, down] = [2 + random.int(largest), 2 + random.int(largest)];
    for (let y = Math.max(centreY - down, 0); y < Math.min(centreY + down, side); y++) {
      for (let x = Math.max(centreX - across, 0); x < Math.min(centreX + across, side); x++) {
        rows[y][x] ||= shape === "boxes" || Math.hypot((x - centreX) / across, (y - centreY) / down) < 1;
      }
    }
  }
  return rows;
}
