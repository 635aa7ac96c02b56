import { Pool } from "../collections/pool.ts";
import { Board } from "./board.ts";
import { includes, listDirections } from "./directions.ts";
import { type BoardLink, linksOf } from "./links.ts";
import { NO_RULE, oneWaysOf } from "./one-ways.ts";

/**
 * A snapshot of a board. Updating it takes time in proportion to the edits since it was made, so snapshots are reused.
 */
export class BoardCopy {
  readonly board: Board;
  private readonly original: Board;
  private mark: number;

  constructor(original: Board) {
    const { shape, grid, tiling, costs } = original;
    const board = new Board(shape, grid, tiling);
    this.board = board;
    this.original = original;
    this.mark = original.edits.mark();
    board.kinds.set(original.kinds);
    board.exits.set(original.exits);
    board.unitSize = original.unitSize;
    board.keys = original.keys;
    if (costs !== null) board.adoptCosts(costs.slice());
    for (const [position, rule] of original.oneWays?.rules ?? []) oneWaysOf(board).set(position, rule);
    for (const link of original.links?.all ?? []) linksOf(board).add(link);
  }

  /**
   * The positions where the original now differs. An undone edit does not count. Null if there were too many edits to
   * tell.
   */
  differences(): number[] | null {
    const edited = this.original.edits.since(this.mark);
    return edited && [...new Set(edited)].filter((position) => this.differsAt(position));
  }

  /** Applies the original's new edits. Returns false if there were too many. */
  catchUp(): boolean {
    const differences = this.differences();
    for (const position of differences ?? []) this.copy(position);
    this.board.keys = this.original.keys;
    if (differences !== null) this.mark = this.original.edits.mark();
    return differences !== null;
  }

  private differsAt(position: number): boolean {
    const { board, original } = this;
    const [rule, originalRule] = [board, original].map(({ oneWays }) => oneWays?.rules.get(position) ?? NO_RULE);
    return (
      board.kinds[position] !== original.kinds[position] ||
      board.costOf(position) !== original.costOf(position) ||
      (!board.hasWallTiles && board.exits[position] !== original.exits[position]) ||
      rule.enter !== originalRule.enter ||
      rule.leave !== originalRule.leave ||
      linksOnlyIn(board, original, position).length + linksOnlyIn(original, board, position).length > 0
    );
  }

  private copy(position: number): void {
    const { board, original } = this;
    board.setCost(position, original.costOf(position));
    if (board.hasWallTiles) board.setTile(position, original.kinds[position]);
    else {
      for (const side of listDirections(board.exits[position] ^ original.exits[position])) {
        board.setPassage(position, side, includes(original.exits[position], side));
      }
    }
    if (original.oneWays !== null) oneWaysOf(board).set(position, original.oneWays.rules.get(position) ?? NO_RULE);
    for (const link of linksOnlyIn(board, original, position)) linksOf(board).remove(link);
    for (const link of linksOnlyIn(original, board, position)) linksOf(board).add(link);
  }
}

const linksOnlyIn = (one: Board, other: Board, position: number): BoardLink[] =>
  one.links?.at(position).filter((link) => !other.links?.all.has(link)) ?? [];

/** A board's spare copies. They are freed together with the board. */
export class CopyPool extends Pool<BoardCopy> {
  /** An up-to-date copy of the board. */
  borrow(original: Board): BoardCopy {
    const copy = this.take();
    return copy?.catchUp() ? copy : new BoardCopy(original);
  }
}
