import type { BearingsError } from "@bearings/core";
import { linkTiles, WALL } from "@bearings/core/internal/maze";
import { LARGEST_DRAFT, type Legend, type LegendEntry, withLegend } from "./legend.ts";
import type { ReadOptions } from "./options.ts";
import { rimOf } from "./rim.ts";
import { addMark, blankBoard, checkSize, type End, type Mark, type Sketch } from "./sketch.ts";

/** How often a symbol appears in a maze, and where it first does. */
export interface Tally {
  readonly symbol: string;
  readonly count: number;
  readonly onRim: number;
  readonly first: number;
}

/** What the symbols of a maze mean. Any other is floor. */
export interface Roles {
  readonly walls: readonly string[];
  readonly ends: ReadonlyMap<string, End>;
  readonly costs: ReadonlyMap<string, number>;
  /** The symbols that nothing explains. They are floor in the draft that a person is shown. */
  readonly unknown?: readonly Tally[];
}

export function legendOfSymbols(tallies: readonly Tally[], { walls, ends, costs, unknown }: Roles): LegendEntry[] {
  const [isWall, isUnknown] = [new Set(walls), new Set(unknown)];
  return tallies.map((tally) => {
    const { symbol: name, count } = tally;
    if (costs.has(name)) return { kind: "symbol", name, count, role: "cost", cost: costs.get(name) };
    const role = isWall.has(name) ? "wall" : isUnknown.has(tally) ? "unknown" : (ends.get(name) ?? "floor");
    return { kind: "symbol", name, count, role };
  });
}

const MOST_SYMBOLS = 2 ** 16 - 1;

/** The one symbol that is used for all symbols past MOST_SYMBOLS. */
export const FURTHER = "…";

/** A character or a field for each tile, before anyone has said which are walls. */
export class SymbolGrid {
  readonly width: number;
  readonly height: number;
  /** An index into `symbols` for each tile. It is replaced by a wider array when a byte no longer holds them. */
  ids: Uint8Array | Uint16Array;
  readonly symbols: string[] = [];
  private readonly known: Map<string, number> = new Map();
  private counted: readonly Tally[] | undefined;

  constructor(width: number, height: number, options: ReadOptions) {
    checkSize(width, height, options);
    this.width = width;
    this.height = height;
    this.ids = new Uint8Array(width * height);
  }

  has(symbol: string): boolean {
    return this.known.has(symbol);
  }

  idOf(symbol: string): number {
    const id = this.known.get(symbol);
    if (id !== undefined) return id;
    if (this.symbols.length >= MOST_SYMBOLS && symbol !== FURTHER) return this.idOf(FURTHER);
    if (this.symbols.length === 2 ** 8) this.ids = Uint16Array.from(this.ids);
    this.known.set(symbol, this.symbols.length);
    return this.symbols.push(symbol) - 1;
  }

  /** The symbols that appear in the grid, the most common first. Call it once the grid is filled. */
  tallies(): readonly Tally[] {
    this.counted ??= this.count();
    return this.counted;
  }

  private count(): Tally[] {
    const { ids, symbols } = this;
    const [counts, onRim, firsts] = [0, 1, 2].map(() => new Int32Array(symbols.length));
    for (let position = 0; position < ids.length; position++) {
      if (counts[ids[position]]++ === 0) firsts[ids[position]] = position;
    }
    for (const position of rimOf(this)) onRim[ids[position]]++;
    return symbols
      .map((symbol, id) => ({ symbol, count: counts[id], onRim: onRim[id], first: firsts[id] }))
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count || a.first - b.first);
  }

  /** With a `doubt` about the roles, the result is a draft. */
  read(roles: Roles, doubt?: BearingsError): Legend & Pick<Sketch, "board" | "marks" | "doubt"> {
    const legend = legendOfSymbols(this.tallies(), roles);
    if (doubt !== undefined && this.ids.length > LARGEST_DRAFT) throw withLegend(doubt, legend);
    const { walls, ends, costs } = roles;
    const { ids, symbols } = this;
    const board = blankBoard("blocks", this.width, this.height, {});
    const { kinds } = board;
    const isWall = new Set(walls);
    const kindOf = Uint8Array.from(symbols, (symbol) => (isWall.has(symbol) && !costs.has(symbol) ? WALL : 0));
    for (let position = 0; position < ids.length; position++) kinds[position] = kindOf[ids[position]];

    const costOf = Float64Array.from(symbols, (symbol) => costs.get(symbol) ?? 1);
    if (costOf.some((cost) => cost !== 1)) {
      const all = new Float64Array(ids.length);
      for (let position = 0; position < ids.length; position++) all[position] = costOf[ids[position]];
      board.adoptCosts(all);
    }
    const marks: Mark[] = [];
    for (const [symbol, end] of ends) {
      const id = this.known.get(symbol) ?? -1;
      for (let at = ids.indexOf(id); at !== -1; at = ids.indexOf(id, at + 1)) addMark(marks, end, at);
    }
    linkTiles(board);
    const entries = new Int32Array(symbols.length);
    for (const [entry, { first }] of this.tallies().entries()) entries[ids[first]] = entry;
    return {
      board,
      marks: marks.sort((a, b) => a.position - b.position),
      legend,
      doubt,
      entryAt: (position: number): number => entries[ids[position]],
    };
  }
}
