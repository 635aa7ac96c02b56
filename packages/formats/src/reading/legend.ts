import { BearingsError } from "@bearings/core";
import { show } from "@bearings/core/internal/errors";
import { type Board, listDirections, MASKED, WALL } from "@bearings/core/internal/maze";
import { type Notice, notice } from "../facts/fact.ts";

/** What an entry of a legend stands for. `unknown` is for one that neither an option nor a convention explains. */
export type Role = "wall" | "floor" | "start" | "goal" | "cost" | "unknown";

/** One of the things that a file is made of, and what it was read as. */
export interface LegendEntry {
  /** `side` is the sides of cells, in a file that has no symbol for them. */
  readonly kind: "symbol" | "colour" | "id" | "property" | "layer" | "object" | "side";
  /** As the options of reading name it. */
  readonly name: string;
  /** How many places have it. For `object`, how many objects. */
  readonly count: number;
  readonly role: Role;
  /** For the role `cost`. */
  readonly cost?: number;
}

export interface Legend {
  readonly legend: readonly LegendEntry[];
  /** The index of the entry that shows at a position, or -1. */
  readonly entryAt?: (position: number) => number;
}

/** For a file whose format fixes what everything means. Tiles are named as Bearings' JSON spells them. */
export function legendOfBoard(board: Board): LegendEntry[] {
  const { grid, exits } = board;
  const entries: LegendEntry[] = [];
  if (board.hasWallTiles) {
    const [walls, masked] = [board.count(WALL), board.count(MASKED)];
    entries.push(
      { kind: "symbol", name: "#", count: walls, role: "wall" },
      { kind: "symbol", name: "-", count: masked, role: "wall" },
      { kind: "symbol", name: ".", count: grid.size - walls - masked, role: "floor" },
    );
  } else {
    const sizes = Uint8Array.from({ length: 256 }, (_, directions) => listDirections(directions).length);
    let [open, all] = [0, 0];
    for (let cell = 0; cell < grid.size; cell++) {
      open += sizes[exits[cell]];
      all += sizes[grid.neighbours(cell)];
    }
    entries.push(
      { kind: "side", name: "", count: (all - open) / 2, role: "wall" },
      { kind: "side", name: "", count: open / 2, role: "floor" },
    );
  }
  return entries.filter(({ count }) => count > 0);
}

const MOST_LISTED = 12;

/** Turns a doubt into an error, which shows the legend between its cause and its offers. */
export function withLegend(
  { code, reason, values, message, details }: BearingsError,
  legend: readonly LegendEntry[],
): BearingsError {
  return new BearingsError(code, { reason, values, message: message.split("\n")[0] }, [
    ...legendLines(legend),
    ...details,
  ]);
}

/** A draft of more positions than this takes too long to build, so its doubt is thrown at once. */
export const LARGEST_DRAFT: number = 2 ** 22;

/** The legend as lines, with at most MOST_LISTED entries of each kind. */
function legendLines(legend: readonly LegendEntry[]): Notice[] {
  return [...new Set(legend.map(({ kind }) => kind))].flatMap((kind) => {
    const entries = legend.filter((entry) => entry.kind === kind);
    const lines = entries
      .slice(0, MOST_LISTED)
      .map(({ name, count, role }) => notice("legend-entry", { kind, name: show(name), count, role }));
    return lines.length < entries.length
      ? [...lines, notice("more-entries", { count: entries.length - lines.length })]
      : lines;
  });
}
