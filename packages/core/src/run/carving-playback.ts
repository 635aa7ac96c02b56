import { type Board, FLOOR, WALL } from "../maze/board.ts";
import { linkTaken, UNDERPASS_COST } from "../maze/crossings.ts";
import { NONE } from "../maze/directions.ts";
import { STAIRS_COST } from "../maze/floors.ts";
import { boardKey, keysOn, setKeys } from "../maze/keys.ts";
import { type BoardLink, linksOf } from "../maze/links.ts";
import { boardOf, type Maze } from "../maze/maze.ts";
import { FRONTIER, Playback, UNSEEN } from "./playback.ts";
import { BEGIN, BUILD, opensWall, STAGE_DOOR, STAGE_KEY, STAGE_STAIRS, STAGE_UNDERPASS, WALK } from "./trace.ts";

/** Plays a generator's trace, and keeps the walls of `maze` as they stood at the current step. */
export class CarvingPlayback extends Playback {
  readonly maze: Maze;
  private readonly board: Board;
  /**
   * For each tile, how many played events make it differ from the blank maze. It is a count because passages share
   * cells.
   */
  private readonly holds: Uint8Array;
  private readonly blankKinds: Uint8Array;

  /** `blank` is the maze before the first step, from `blankMaze`. The playback changes it in place. */
  constructor(blank: Maze) {
    const board = boardOf(blank);
    super(board.grid.size);
    this.maze = blank;
    this.board = board;
    this.holds = new Uint8Array(board.grid.size);
    this.blankKinds = board.kinds.slice();
  }

  protected override play(event: number): void {
    super.play(event);
    this.changeWalls(event, true);
  }

  protected override undo(event: number): void {
    super.undo(event);
    this.changeWalls(event, false);
  }

  /** A generator's walk over cells that it has carved already changes nothing about them. */
  protected override markAfter(kind: number): number {
    return kind === WALK ? UNSEEN : super.markAfter(kind);
  }

  private changeWalls(event: number, isForwards: boolean): void {
    const { board, log } = this;
    const kind = log.kind(event);
    const a = log.from(event);
    const b = log.position(event);
    const changesWall = opensWall(kind) || kind === BUILD;
    const isOpen = (kind !== BUILD) === isForwards;
    const stage = changesWall ? log.g(event) : 0;
    if (stage === STAGE_DOOR || stage === STAGE_KEY) {
      this.setKeyPart(log.h(event), b, stage === STAGE_DOOR, isForwards);
      return;
    }
    if (changesWall && a === NONE) {
      this.setTile(b, isOpen ? FLOOR : WALL);
      return;
    }
    if (stage === STAGE_UNDERPASS || stage === STAGE_STAIRS) {
      this.setLink(a, b, stage === STAGE_STAIRS ? STAIRS_COST : UNDERPASS_COST, isOpen);
      return;
    }
    if (!board.hasWallTiles) {
      if (!changesWall) return;
      board.setPassage(a, board.directionTo(a, b), isOpen);
      this.onChange?.(a);
      this.onChange?.(b);
      return;
    }
    if (changesWall) {
      const between = (a + b) / 2;
      this.setTile(between, isOpen ? FLOOR : WALL);
      // A passage also opens the cells at its two ends, and a wall also builds the posts at its two ends.
      const along = Math.abs(between - a);
      const reach = kind !== BUILD ? along : along === 1 ? board.grid.width : 1;
      for (const end of [between - reach, between + reach])
        this.hold(end, isForwards ? 1 : -1, kind === BUILD ? WALL : FLOOR);
    } else {
      this.hold(b, kind !== BEGIN ? 0 : isForwards ? 1 : -1, FLOOR);
    }
  }

  private setLink(from: number, to: number, cost: number, isOpen: boolean): void {
    const links = linksOf(this.board);
    if (isOpen) links.add({ from, to, cost, oneWay: false });
    else links.remove(linkTaken(this.board, from, to) as BoardLink);
    this.onChange?.(from);
    this.onChange?.(to);
  }

  /** A key comes before its doors, and so goes after them. */
  private setKeyPart(index: number, position: number, isDoor: boolean, isThere: boolean): void {
    const keys = keysOn(this.board).slice(0, index);
    const { at = position, doors = [] } = keysOn(this.board)[index] ?? {};
    if (isDoor) keys.push(boardKey(index, at, isThere ? [...doors, position] : doors.slice(0, -1)));
    else if (isThere) keys.push(boardKey(index, at, []));
    setKeys(this.board, keys);
    this.onChange?.(position);
  }

  /** Changes a tile's count. A cell on the frontier shows as floor, even if no passage leads to it yet. */
  private hold(tile: number, change: number, kind: number): void {
    this.holds[tile] += change;
    this.setTile(tile, this.holds[tile] > 0 || this.marks[tile] === FRONTIER ? kind : this.blankKinds[tile]);
  }

  private setTile(tile: number, kind: number): void {
    this.board.setTile(tile, kind);
    this.onChange?.(tile);
  }
}
