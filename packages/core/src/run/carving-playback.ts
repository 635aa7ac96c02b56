import { type Board, FLOOR, WALL } from "../maze/board.ts";
import { linkTaken, UNDERPASS_COST } from "../maze/crossings.ts";
import { NONE } from "../maze/directions.ts";
import { type BoardLink, linksOf } from "../maze/links.ts";
import { boardOf, type Maze } from "../maze/maze.ts";
import { Playback } from "./playback.ts";
import { BUILD, CARVE, STAGE_UNDERPASS } from "./trace.ts";

/** Plays a generator's trace, and keeps the walls of `maze` as they stood at the current step. */
export class CarvingPlayback extends Playback {
  readonly maze: Maze;
  private readonly board: Board;
  /** For each tile, how many played events hold it changed from the blank maze. Several passages share one cell. */
  private readonly holds: Uint8Array;
  private readonly blankKinds: Uint8Array;

  /** Takes over `blank`, the maze before the first step, as `blankMaze` makes it. */
  constructor(blank: Maze) {
    const board = boardOf(blank);
    super(board.grid.size);
    this.maze = blank;
    this.board = board;
    this.holds = new Uint8Array(board.grid.size);
    this.blankKinds = board.kinds.slice();
  }

  protected override play(event: number): void {
    this.changeWall(event, true);
    super.play(event);
  }

  protected override undo(event: number): void {
    this.changeWall(event, false);
    super.undo(event);
  }

  private changeWall(event: number, isForwards: boolean): void {
    const { board, log } = this;
    const kind = log.kind(event);
    if (kind !== CARVE && kind !== BUILD) return;
    const a = log.from(event);
    const b = log.position(event);
    const isOpen = (kind === CARVE) === isForwards;
    if (a === NONE) {
      this.setTile(b, isOpen ? FLOOR : WALL);
      return;
    }
    if (log.g(event) === STAGE_UNDERPASS) {
      this.setUnderpass(a, b, isOpen);
      return;
    }
    if (!board.hasWallTiles) {
      board.setPassage(a, board.directionTo(a, b), isOpen);
      this.onChange?.(a);
      return;
    }
    const between = (a + b) / 2;
    this.setTile(between, isOpen ? FLOOR : WALL);
    // A passage brings the cells at its two ends with it, and a wall the two posts at its ends.
    const along = Math.abs(between - a);
    const reach = kind === CARVE ? along : along === 1 ? board.grid.width : 1;
    for (let tile = between - reach; tile <= between + reach; tile += 2 * reach) {
      this.holds[tile] += isForwards ? 1 : -1;
      this.setTile(tile, this.holds[tile] === 0 ? this.blankKinds[tile] : kind === CARVE ? FLOOR : WALL);
    }
  }

  private setUnderpass(from: number, to: number, isOpen: boolean): void {
    const links = linksOf(this.board);
    if (isOpen) links.add({ from, to, cost: UNDERPASS_COST, oneWay: false });
    else links.remove(linkTaken(this.board, from, to) as BoardLink);
    this.onChange?.(from);
  }

  private setTile(tile: number, kind: number): void {
    this.board.setTile(tile, kind);
    this.onChange?.(tile);
  }
}
