import { BearingsError } from "../errors/bearings-error.ts";
import { checkChoice } from "../errors/checks.ts";
import { unitNotice } from "../errors/sentences.ts";
import { KeyGraph } from "../movement/key-graph.ts";
import type { MoveGraph } from "../movement/move-graph.ts";
import type { Graph } from "../movement/moves.ts";
import type { Steps } from "../run/run.ts";
import { type Find, type Work, withLazyDoors } from "../search/lazy-doors.ts";
import type { Query } from "../search/query.ts";
import type { Board } from "./board.ts";
import { listDirections, only } from "./directions.ts";
import { type Grid, type Point, squareAt } from "./shapes/grid.ts";

/*
 * A key lies on a position, and opens the doors on some others. A walker picks it up by standing on it, and keeps it. To a
 * walker without the key, its doors are walls.
 */

export const MAX_KEYS = 8;

/** E and G are left out, because they mark goals. */
export const KEY_LETTERS = "ABCDFHJK";

/** Bit i stands for the key with index i. */
export type KeySet = number;

export const NO_KEYS: KeySet = 0;

export interface BoardKey {
  /** A number below MAX_KEYS, which decides the key's letter, colour and shape. */
  readonly index: number;
  readonly letter: string;
  readonly at: number;
  readonly doors: readonly number[];
}

/** A key that a walker has already: its letter, or what `addKey` or `keysOf` gave. */
export type HeldKey = string | { readonly letter: string; readonly at: Point };

export const boardKey = (index: number, at: number, doors: readonly number[]): BoardKey => ({
  index,
  letter: KEY_LETTERS[index],
  at,
  doors,
});

/** A board's keys. It never changes, and takes no memory for the positions that are far from any key or door. */
export class Keys {
  /** The keys, in order of index. */
  readonly list: readonly BoardKey[];
  /** The keys that open any door. The others make no difference to a route. */
  readonly useful: KeySet;
  private readonly grid: Grid;
  /** By position: the keys under a walker's footprint, those of the doors under it, and those of the doors a step away. */
  private readonly found: Map<number, KeySet> = new Map();
  private readonly needed: Map<number, KeySet> = new Map();
  private readonly nearby: Map<number, KeySet> = new Map();

  constructor({ grid, unitSize }: Board, list: readonly BoardKey[]) {
    this.list = list.toSorted((a, b) => a.index - b.index);
    this.useful = list.reduce((set, { index, doors }) => set | (Number(doors.length > 0) << index), NO_KEYS);
    this.grid = grid;
    const covering = (tile: number): number[] => (unitSize === 1 ? [tile] : squareAt(grid, tile, -unitSize));
    for (const { index, at, doors } of list) {
      const mark = (sets: Map<number, KeySet>, position: number): unknown =>
        sets.set(position, (sets.get(position) ?? NO_KEYS) | (1 << index));
      for (const position of covering(at)) mark(this.found, position);
      for (const position of doors.flatMap(covering)) {
        mark(this.needed, position);
        for (const direction of listDirections(grid.around(position)))
          mark(this.nearby, grid.step(position, direction));
      }
    }
  }

  foundAt(position: number): KeySet {
    return this.found.get(position) ?? NO_KEYS;
  }

  neededAt(position: number): KeySet {
    return this.needed.get(position) ?? NO_KEYS;
  }

  /** The directions in which a step from a position ends on the door of a key that is `missing`. */
  barredFrom(position: number, missing: KeySet): number {
    let barred = 0;
    if (((this.nearby.get(position) ?? NO_KEYS) & missing) === NO_KEYS) return barred;
    for (const direction of listDirections(this.grid.around(position))) {
      if ((this.neededAt(this.grid.step(position, direction)) & missing) !== NO_KEYS) barred |= only(direction);
    }
    return barred;
  }

  /** The useful keys that a walker lacks at its start. A key that has been removed is not the one that now has its letter. */
  missingAt(start: number, holding: readonly HeldKey[]): KeySet {
    let held = this.foundAt(start);
    for (const key of holding) {
      const letter = checkChoice("key", typeof key === "string" ? key : key?.letter, [...KEY_LETTERS], "holding");
      const own = this.list.find((each) => each.letter === letter);
      const isOwn = typeof key === "string" || own?.at === this.grid.positionOf(key.at?.x, key.at?.y);
      if (own !== undefined && isOwn) held |= 1 << own.index;
    }
    return this.useful & ~held;
  }

  /** Which of the `missing` keys a path needs too early: it enters or touches their doors before it has found them. */
  lackedAlong(path: readonly Point[], missing: KeySet): KeySet {
    let [lacked, left] = [NO_KEYS, missing];
    for (const { x, y } of path) {
      const position = this.grid.positionOf(x, y);
      lacked |= this.neededAt(position) & left;
      left &= ~this.foundAt(position);
      // A diagonal step may have passed the corner of a door.
      lacked |= (this.nearby.get(position) ?? NO_KEYS) & left;
    }
    return lacked;
  }

  // Solvers reach the code for keys only through these two methods, so that a game without keys need not bundle it.

  searchLazily<Result extends Work>(query: Query, find: Find<Result>): Steps<Result> {
    return withLazyDoors(this, query, find);
  }

  graphOver(inner: Graph, moves: MoveGraph, missing: KeySet): Graph {
    return new KeyGraph(inner, moves, this, missing);
  }
}

/** Replaces all of a board's keys, as one edit. Their indexes must differ. */
export function setKeys(board: Board, list: readonly BoardKey[]): void {
  const before = keysOn(board);
  const changed = [...before, ...list].filter((key) => before.includes(key) !== list.includes(key));
  if (changed.length === 0) return;
  board.keys = list.length > 0 ? new Keys(board, list) : null;
  for (const { at, doors } of changed) for (const position of [at, ...doors]) board.noteEdit(position);
}

export const keysOn = (board: Board): readonly BoardKey[] => board.keys?.list ?? [];

const firstOf = (board: Board, set: KeySet = NO_KEYS): BoardKey | undefined =>
  set === NO_KEYS ? undefined : keysOn(board).find((key) => holds(set, key));

export const keyAt = (board: Board, position: number): BoardKey | undefined =>
  firstOf(board, board.keys?.foundAt(position));

/** The key that opens the door at a position. */
export const doorAt = (board: Board, position: number): BoardKey | undefined =>
  firstOf(board, board.keys?.neededAt(position));

export const holds = (held: KeySet, { index }: Pick<BoardKey, "index">): boolean => ((held >> index) & 1) === 1;

/** The keys that a walker holds after it steps onto a position. */
export const heldAfter = (board: Board, held: KeySet, position: number): KeySet =>
  held | (board.keys?.foundAt(position) ?? NO_KEYS);

/** Whether a walker may enter a position. It is false only at a door whose key is not held. */
export const mayEnter = (board: Board, held: KeySet, position: number): boolean =>
  ((board.keys?.neededAt(position) ?? NO_KEYS) & ~held) === NO_KEYS;

export const lettersOf = (held: KeySet): string[] => [...KEY_LETTERS].filter((_, index) => holds(held, { index }));

/**
 * Refuses a map with keys. It is for calls that give one answer for each position, which would depend on the keys held.
 */
export function refuseKeys(board: Board, call: string): void {
  if (board.hasKeys) throw new BearingsError("unsupported", unitNotice("takes-no-keys", { call }));
}
