import { type DiagonalRule, distanceField, type PackedMaze } from "@bearings/core";
import { boardOf, pointOf, unpackTrusted } from "@bearings/core/internal/maze";
import { transfer } from "comlink";

export interface Heat {
  /** For each position, 0 if it is out of reach, or from 1 at the start to 255 at `farthest`. */
  readonly levels: Uint8Array<ArrayBuffer>;
  readonly farthest: number;
}

/** The cost of reaching each position from the start. */
export function heat(packed: PackedMaze, diagonals: DiagonalRule): Heat {
  const maze = unpackTrusted(packed);
  const { grid } = boardOf(maze);
  const field = distanceField(maze, { from: maze.start, diagonals });
  const distances = new Float64Array(grid.size).map((_, position) => field.distance(pointOf(grid, position)));
  const farthest = distances.reduce((most, distance) => (distance > most && distance < Infinity ? distance : most), 0);
  const levels = new Uint8Array(grid.size).map((_, position) =>
    distances[position] === Infinity ? 0 : 1 + (254 * distances[position]) / (farthest || 1),
  );
  return transfer({ levels, farthest }, [levels.buffer]);
}
