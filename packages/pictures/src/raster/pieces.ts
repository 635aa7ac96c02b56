import { IntList } from "@bearings/core/internal/maze";
import type { Box, Plane } from "./pixels.ts";

/** A connected part of a plane. */
export interface Piece extends Box {
  readonly label: number;
  readonly area: number;
  /** The length of its outline, holes included. */
  readonly outline: number;
}

export interface Pieces {
  /** For each pixel the label of its piece, or 0 if it is not set. */
  readonly labels: Int32Array;
  /** Largest first. */
  readonly pieces: readonly Piece[];
}

export interface PieceOptions {
  /** Whether pixels that touch only at a corner are joined, as those of a slanted line are. */
  readonly joinsCorners?: boolean;
  /** Smaller pieces get a label, but are not listed. */
  readonly leastArea?: number;
}

/** The connected components of the pixels that are set, by filling a run at a time. */
export function piecesOf({ width, height, data }: Plane, options: PieceOptions = {}): Pieces {
  const { joinsCorners = false, leastArea = 1 } = options;
  const labels = new Int32Array(data.length);
  const pieces: Piece[] = [];
  const seeds = new IntList();
  for (let first = 0, label = 0; first < data.length; first++) {
    if (data[first] === 0 || labels[first] !== 0) continue;
    label++;
    let left = width;
    let [right, bottom, area, outline] = [0, 0, 0, 0];
    for (seeds.push(first); seeds.length > 0; ) {
      const seed = seeds.pop();
      if (labels[seed] !== 0) continue;
      const y = Math.floor(seed / width);
      const row = y * width;
      let from = seed - row;
      let to = from + 1;
      while (from > 0 && data[row + from - 1] !== 0) from--;
      while (to < width && data[row + to] !== 0) to++;
      labels.fill(label, row + from, row + to);
      left = Math.min(left, from);
      right = Math.max(right, to);
      bottom = Math.max(bottom, y + 1);
      area += to - from;
      outline += 2 + 2 * (to - from);
      const start = Math.max(from - Number(joinsCorners), 0);
      const end = Math.min(to + Number(joinsCorners), width);
      for (let next = y > 0 ? y - 1 : 1; next <= y + 1 && next < height; next += 2) {
        for (let x = start, at = next * width + x; x < end; x++, at++) {
          if (data[at] === 0) continue;
          if (x >= from && x < to) outline--;
          if (labels[at] === 0 && (x === start || data[at - 1] === 0)) seeds.push(at);
        }
      }
    }
    if (area >= leastArea) pieces.push({ label, left, top: Math.floor(first / width), right, bottom, area, outline });
  }
  return { labels, pieces: pieces.sort((a, b) => b.area - a.area) };
}

/** A plane of only these pieces. */
export function planeOfPieces({ width, height }: Plane, labels: Int32Array, pieces: readonly Piece[]): Plane {
  const isKept = new Uint8Array(pieces.reduce((most, { label }) => Math.max(most, label), 0) + 1);
  for (const { label } of pieces) isKept[label] = 1;
  const data = new Uint8Array(labels.length);
  for (let pixel = 0; pixel < data.length; pixel++)
    if (labels[pixel] < isKept.length) data[pixel] = isKept[labels[pixel]];
  return { width, height, data };
}
