import { type Board, linkTiles, WALL } from "@bearings/core/internal/maze";
import type { ReadOptions } from "./options.ts";
import { rimOf } from "./rim.ts";
import { addMark, blankBoard, checkSize, type End, type Mark } from "./sketch.ts";

/** How often a symbol stands in a maze, and where first. */
export interface Tally {
  readonly symbol: string;
  readonly count: number;
  readonly onRim: number;
  readonly first: number;
}

/** What the symbols of a maze mean. Any other is floor. */
export interface Legend {
  readonly walls: readonly string[];
  readonly ends: ReadonlyMap<string, End>;
  readonly costs: ReadonlyMap<string, number>;
}

const MOST_SYMBOLS = 2 ** 16 - 1;

/** Stands for all the symbols past MOST_SYMBOLS. */
const FURTHER = "…";

/** A character or a field for each tile, before anyone has said which are walls. */
export class SymbolGrid {
  readonly width: number;
  readonly height: number;
  /** An index into `symbols` for each tile. It is replaced by a wider array when a byte no longer holds them. */
  ids: Uint8Array | Uint16Array;
  readonly symbols: string[] = [];
  private readonly known: Map<string, number> = new Map();

  constructor(width: number, height: number, options: ReadOptions) {
    checkSize(width, height, options);
    this.width = width;
    this.height = height;
    this.ids = new Uint8Array(width * height);
  }

  idOf(symbol: string): number {
    const id = this.known.get(symbol);
    if (id !== undefined) return id;
    if (this.symbols.length >= MOST_SYMBOLS && symbol !== FURTHER) return this.idOf(FURTHER);
    if (this.symbols.length === 2 ** 8) this.ids = Uint16Array.from(this.ids);
    this.known.set(symbol, this.symbols.length);
    return this.symbols.push(symbol) - 1;
  }

  /** The symbols that stand anywhere, in reading order. */
  tallies(): Tally[] {
    const { ids, symbols } = this;
    const [counts, onRim, firsts] = [0, 1, 2].map(() => new Int32Array(symbols.length));
    for (let position = 0; position < ids.length; position++) {
      if (counts[ids[position]]++ === 0) firsts[ids[position]] = position;
    }
    for (const position of rimOf(this)) onRim[ids[position]]++;
    return symbols
      .map((symbol, id) => ({ symbol, count: counts[id], onRim: onRim[id], first: firsts[id] }))
      .filter(({ count }) => count > 0)
      .sort((a, b) => a.first - b.first);
  }

  read({ walls, ends, costs }: Legend): { board: Board; marks: Mark[] } {
    const { ids, symbols } = this;
    const board = blankBoard("blocks", this.width, this.height, {});
    const { kinds } = board;
    const isWall = new Set(walls);
    const kindOf = Uint8Array.from(symbols, (symbol) => (isWall.has(symbol) && !costs.has(symbol) ? WALL : 0));
    for (let position = 0; position < ids.length; position++) kinds[position] = kindOf[ids[position]];

    const costOf = Float64Array.from(symbols, (symbol) => costs.get(symbol) ?? 1);
    if (costOf.some((cost) => cost !== 1)) board.adoptCosts(Float64Array.from(ids, (id) => costOf[id]));
    const marks: Mark[] = [];
    for (const [symbol, end] of ends) {
      const id = this.known.get(symbol) ?? -1;
      for (let at = ids.indexOf(id); at !== -1; at = ids.indexOf(id, at + 1)) addMark(marks, end, at);
    }
    linkTiles(board);
    return { board, marks: marks.sort((a, b) => a.position - b.position) };
  }
}
