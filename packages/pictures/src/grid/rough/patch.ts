import type { Levels } from "../../ink/levels.ts";
import { type Axis, lineAt, type Placement } from "../placement.ts";

const SAMPLES = 7;

/** Up to SAMPLES pixels along an axis, spread over a share of the room in a tile or cell. */
export function spreadOver(axis: Axis, index: number, share: number): number[] {
  const length = share * (axis.pitch - axis.thickness);
  const count = Math.min(Math.max(Math.floor(length), 1), SAMPLES);
  return Array.from({ length: count }, (_, at) =>
    Math.floor(lineAt(axis, index + 0.5) + length * ((at + 0.5) / count - 0.5)),
  );
}

/** For each tile or cell in turn, the levels of its middle part in rising order. Past the image's edge there are none. */
export function* patchesOf(
  { width, height, data }: Levels,
  { columns, rows }: Placement,
  share: number,
): Generator<Uint8Array> {
  const spread = (axis: Axis, size: number): number[][] =>
    Array.from({ length: axis.count }, (_, index) =>
      spreadOver(axis, index, share).filter((at) => at >= 0 && at < size),
    );
  const across = spread(columns, width);
  const patch = new Uint8Array(SAMPLES ** 2);
  for (const ys of spread(rows, height)) {
    for (const xs of across) {
      let count = 0;
      for (const y of ys) for (const x of xs) patch[count++] = data[y * width + x];
      yield patch.subarray(0, count).sort();
    }
  }
}

export const medianOf = (patch: Uint8Array): number => patch[patch.length >> 1] ?? 255;
