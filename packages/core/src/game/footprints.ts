import { listDirections } from "../maze/directions.ts";
import { floorOf } from "../maze/floors.ts";
import { doorAt } from "../maze/keys.ts";
import { boardOf, type Maze } from "../maze/maze.ts";
import { type Game, waysFrom } from "./game.ts";

/**
 * What the player's lantern shows from a position: all within a few moves, so that light goes round corners and never
 * through walls, doors or to another floor. On a `blocks` maze that includes the wall tiles beside them.
 */
export function inSight(maze: Maze, position: number): Set<number> {
  const board = boardOf(maze);
  const lit = new Set([position]);
  const floor = floorOf(board, position);
  const lightsOn = (here: number): number[] =>
    here !== position && doorAt(board, here) ? [] : waysFrom(maze, here).filter((way) => floorOf(board, way) === floor);
  let ring = [position];
  for (let reach = board.hasWallTiles ? 6 : 3; reach > 0; reach--) {
    ring = ring.flatMap(lightsOn).filter((next) => !lit.has(next) && lit.add(next));
  }
  if (!board.hasWallTiles) return lit;
  for (const tile of [...lit]) {
    const around = listDirections(board.adjacent(tile)).map((direction) => board.grid.step(tile, direction));
    for (const next of around) if (!board.isFloor(next)) lit.add(next);
  }
  return lit;
}

/**
 * An index of one game's path, so that a view can ask about any position at any move in constant time. Its memory
 * follows the ground covered, not the size of the maze. A restarted game needs a new one.
 */
export class Footprints {
  private readonly firstWalked: Map<number, number> = new Map();
  private readonly firstSeen: Map<number, number> = new Map();
  private followed = 0;

  /** Takes in the moves that are new since the last call. */
  follow({ maze, path, hasFog }: Game): this {
    for (; this.followed < path.length; this.followed++) {
      const position = path[this.followed];
      if (this.firstWalked.has(position)) continue;
      this.firstWalked.set(position, this.followed);
      for (const lit of hasFog ? inSight(maze, position) : []) {
        if (!this.firstSeen.has(lit)) this.firstSeen.set(lit, this.followed);
      }
    }
    return this;
  }

  /** Whether the trail covers a position after `move` moves (by default, all). */
  isWalked(position: number, move: number = this.followed): boolean {
    return (this.firstWalked.get(position) ?? Infinity) <= move;
  }

  /** In a game with fog, whether it has lifted from a position. It never comes back. */
  isSeen(position: number, move: number = this.followed): boolean {
    return (this.firstSeen.get(position) ?? Infinity) <= move;
  }
}
