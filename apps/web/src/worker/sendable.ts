import { type Maze, type PackedMaze, pack } from "@bearings/core";
import { transfer } from "comlink";

/** A copy of a maze that moves to another thread without being copied again. */
export function sendable(maze: Maze): PackedMaze {
  const packed = pack(maze);
  return transfer(packed, [packed.data.buffer]);
}
