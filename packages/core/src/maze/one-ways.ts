import type { Board } from "./board.ts";
import { ALL_DIRECTIONS, includes, listDirections, only } from "./directions.ts";

/** The sets of directions in which a position may be entered and left. */
export interface OneWayRule {
  readonly enter: number;
  readonly leave: number;
}

export const NO_RULE: OneWayRule = { enter: ALL_DIRECTIONS, leave: ALL_DIRECTIONS };

/** A board's one-way positions, and the steps that they forbid. */
export class OneWays {
  readonly rules: Map<number, OneWayRule> = new Map();
  /** 1 for each position in `rules`. */
  readonly hasRule: Uint8Array;
  /** For each position, the directions in which one may not step out of it. */
  readonly noExit: Uint8Array;
  /** For each position, the directions of the neighbours that may not step into it. */
  readonly noEntry: Uint8Array;
  private readonly board: Board;

  constructor(board: Board) {
    this.board = board;
    this.hasRule = new Uint8Array(board.grid.size);
    this.noExit = new Uint8Array(board.grid.size);
    this.noEntry = new Uint8Array(board.grid.size);
  }

  /** Sets a position's rule. A rule that allows everything removes it. */
  set(position: number, rule: OneWayRule): void {
    const { board, rules } = this;
    const before = rules.get(position) ?? NO_RULE;
    if (before.enter === rule.enter && before.leave === rule.leave) return;
    if ((rule.enter & rule.leave) === ALL_DIRECTIONS) rules.delete(position);
    else rules.set(position, rule);
    this.hasRule[position] = Number(rules.has(position));
    for (const direction of listDirections(board.adjacent(position))) {
      this.judgeStep(position, direction);
      this.judgeStep(board.grid.step(position, direction), board.grid.back(position, direction));
    }
    board.noteEdit(position);
  }

  private judgeStep(from: number, direction: number): void {
    const { grid } = this.board;
    const to = grid.step(from, direction);
    const headings = (this.rules.get(from)?.leave ?? ALL_DIRECTIONS) & (this.rules.get(to)?.enter ?? ALL_DIRECTIONS);
    const isForbidden = !includes(headings, grid.heading(from, direction));
    if (isForbidden === includes(this.noExit[from], direction)) return;
    this.noExit[from] ^= only(direction);
    this.noEntry[to] ^= only(grid.back(from, direction));
  }
}

export function oneWaysOf(board: Board): OneWays {
  board.oneWays ??= new OneWays(board);
  return board.oneWays;
}
