import type { Plane } from "./pixels.ts";

/**
 * Gives each unlabelled pixel that is set in the plane the label of the nearest labelled one, by breadth-first search
 * through the set pixels. The plane's outermost pixels must not be set.
 */
export function spreadLabels({ width, data }: Plane, labels: Int32Array): void {
  const queue = new Int32Array(data.length);
  let end = 0;
  for (let pixel = 0; pixel < data.length; pixel++) if (labels[pixel] !== 0) queue[end++] = pixel;
  const steps = [1, -1, width, -width];
  for (let next = 0; next < end; next++) {
    const pixel = queue[next];
    for (const step of steps) {
      if (data[pixel + step] !== 1 || labels[pixel + step] !== 0) continue;
      labels[pixel + step] = labels[pixel];
      queue[end++] = pixel + step;
    }
  }
}

/** A shortest way from a pixel to the nearest that is wanted, both included, by steps to the side. Empty if there is none. */
export function wayToNearest(
  { width, height }: Plane,
  from: number,
  isWanted: (pixel: number) => boolean,
  canEnter: (pixel: number) => boolean,
  mostSteps: number,
): number[] {
  const cameFrom = new Map([[from, from]]);
  for (let ring = [from], steps = 0; ring.length > 0 && steps <= mostSteps; steps++) {
    const found = ring.find(isWanted);
    if (found !== undefined) {
      const way = [found];
      while (way[way.length - 1] !== from) way.push(cameFrom.get(way[way.length - 1]) as number);
      return way.reverse();
    }
    const outer: number[] = [];
    for (const pixel of ring) {
      for (const next of [pixel + 1, pixel - 1, pixel + width, pixel - width]) {
        const isOnRim = next < width || next >= (height - 1) * width || (next + 1) % width <= 1;
        if (isOnRim || cameFrom.has(next) || !canEnter(next)) continue;
        cameFrom.set(next, pixel);
        outer.push(next);
      }
    }
    ring = outer;
  }
  return [];
}
