import type { DiagonalRule, PackedMaze } from "@bearings/core";
import { unpackTrusted } from "@bearings/core/internal/maze";
import { costsFromStart } from "@bearings/core/internal/solve";
import { transfer } from "comlink";

export interface Heat {
  /** For each position, 0 if it is out of reach, or from 1 at the start to 255 at `farthest`. */
  readonly levels: Uint8Array<ArrayBuffer>;
  readonly farthest: number;
}

/** The cost of reaching each position from the start. */
export function heat(packed: PackedMaze, diagonals: DiagonalRule): Heat {
  const distances = costsFromStart(unpackTrusted(packed), { diagonals });
  const farthest = distances.reduce((most, distance) => (distance > most && distance < Infinity ? distance : most), 0);
  const levels = new Uint8Array(distances.length).map((_, position) =>
    distances[position] === Infinity ? 0 : 1 + (254 * distances[position]) / (farthest || 1),
  );
  return transfer({ levels, farthest }, [levels.buffer]);
}
