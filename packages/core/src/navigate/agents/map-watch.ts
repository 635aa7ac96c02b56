import type { EditLog } from "../../collections/edit-log.ts";
import { refuseKeys } from "../../maze/keys.ts";
import { boardOf, type Maze, pointOf } from "../../maze/maze.ts";
import type { Point } from "../../maze/shapes/grid.ts";
import type { ObstacleSet } from "../../movement/obstacles.ts";

/**
 * The tiles that have changed, and those of them that may have opened a way. Null means that any tile may have changed.
 */
export interface Changes {
  readonly edits: readonly Point[] | null;
  readonly easings: readonly Point[] | null;
}

/** Follows the edits to a map and to its `blocked` tiles. */
export class MapWatch {
  private readonly maze: Maze;
  private readonly logs: readonly EditLog[];
  private marks: readonly number[];

  constructor(maze: Maze, blocked: ObstacleSet | null) {
    const { edits, easings } = boardOf(maze);
    this.maze = maze;
    this.logs = [edits, easings, ...(blocked === null ? [] : [blocked.edits])];
    this.marks = this.logs.map((log) => log.mark());
  }

  /** What has changed since the last call, or null if nothing has. */
  take(): Changes | null {
    const { logs, marks } = this;
    const board = boardOf(this.maze);
    refuseKeys(board, "createAgents");
    if (logs.every((log, index) => log.mark() === marks[index])) return null;
    const [edits, easings, blocked = []] = logs.map((log, index) => log.since(marks[index]));
    this.marks = logs.map((log) => log.mark());
    const pointsIn = (tiles: Iterable<number> | null): Point[] | null =>
      tiles && blocked && [...new Set([...tiles, ...blocked])].map((tile) => pointOf(board.grid, tile));
    return { edits: pointsIn(edits), easings: pointsIn(easings) };
  }
}
