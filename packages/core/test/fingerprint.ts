import type { Maze } from "../src/index.ts";
import { boardOf, keysOn, passages, pointOf } from "../src/internal/maze.ts";

/**
 * A hash of a maze's ends, its keys and which positions join which. It uses only coordinates, so that a change to the byte
 * layout leaves the golden codes alone.
 */
export function fingerprint(maze: Maze): string {
  const board = boardOf(maze);
  const name = (position: number): string => Object.values(pointOf(board.grid, position)).join();
  let text = JSON.stringify([maze.shape, maze.width, maze.height, maze.start, maze.goals]);
  for (let position = 0; position < board.grid.size; position++) {
    const ways = [0, 1, 2, 3, 4, 5, 6, 7].filter((direction) => passages(board, position) & (1 << direction));
    text += `;${ways.map((direction) => name(board.grid.step(position, direction))).sort()}`;
  }
  for (const { from, to, cost } of board.links?.all ?? []) text += `;${name(from)}>${name(to)}=${cost}`;
  for (const { letter, at, doors } of keysOn(board)) text += `;${letter}${name(at)}:${doors.map(name).sort()}`;
  let hash = 0n;
  for (const character of text) hash = (hash * 131n + BigInt(character.charCodeAt(0))) % (2n ** 61n - 1n);
  return hash.toString(36);
}
