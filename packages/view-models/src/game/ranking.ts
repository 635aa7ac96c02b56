import { type Category, levelOf, type Win } from "@bearings/core/internal/game";
import { fullerOf } from "./course.ts";

export interface RankedWin {
  readonly id: string;
  readonly item: Win;
}

/** What decides the table in which a win is ranked. */
export type Table = Pick<Win, "category" | "fingerprint" | "fog">;

/** The wins of one table, best first. */
export interface ScoreTable extends Table {
  readonly wins: readonly RankedWin[];
}

type Scores = readonly { readonly id: string; readonly item?: Win }[];

/** Sorts the best first. Of two equal wins, the earlier stays ahead. */
export const byRank = (a: Win, b: Win): number => b.points - a.points || a.time - b.time || (a.date <= b.date ? -1 : 1);

/** Wins with the same key are ranked together: by their kind if the maze is generated, and otherwise by the maze itself. */
export function tableKey(table: Table): string {
  const { category, fingerprint, fog } = table;
  const isOfOneMaze = fingerprint !== undefined && (category.kind === "file" || category.kind === "unnamed");
  return isOfOneMaze ? JSON.stringify([fingerprint, fog]) : listingKey(table);
}

/** These keys sort as tables are listed: levels, other sizes, days, files, and the rest. */
function listingKey({ category, fog }: Table): string {
  const padded = (side: number): string => String(side).padStart(9, "0");
  const key = (group: number, ...traits: unknown[]): string => JSON.stringify([group, ...traits, fog]);
  switch (category.kind) {
    case "generated": {
      const { width, height, shape, generator, braided, woven = false, ends, difficulty = "" } = category;
      const { floors = 1, keys = 0 } = category;
      const level = levelOf(category);
      const traits = [padded(width), padded(height), floors, keys, shape, generator, braided, woven, ends, difficulty];
      return level === undefined ? key(1, ...traits) : key(0, level, ...traits);
    }
    case "daily":
      return key(2, category.date);
    case "file":
      return key(3, category.name);
    case "unnamed":
      return key(4, padded(category.width), padded(category.height));
  }
}

/** A maze that was opened under several names is listed under the one that comes first in `scores`. */
export function scoreTables(scores: Scores): ScoreTable[] {
  const tables = new Map<string, ScoreTable & { wins: RankedWin[] }>();
  for (const { id, item } of scores) {
    if (item === undefined) continue;
    const { category = item.category, wins = [] } = tables.get(tableKey(item)) ?? {};
    const { fingerprint, fog } = item;
    wins.push({ id, item });
    tables.set(tableKey(item), { category: fullerOf(category, item.category), fingerprint, fog, wins });
  }
  for (const { wins } of tables.values()) wins.sort((a, b) => byRank(a.item, b.item));
  return [...tables.values()].sort((a, b) => (listingKey(a) < listingKey(b) ? -1 : 1));
}

/** The wins of one table, best first. */
export function winsIn(scores: Scores, table: Table): readonly RankedWin[] {
  return scoreTables(scores).find((other) => tableKey(other) === tableKey(table))?.wins ?? [];
}

/**
 * A recording or a link does not tell the name of a maze's file, its difficulty, or the day that it belonged to. Earlier
 * wins on the same maze do, and so keep it in their table.
 */
export function categoryAmong(scores: Scores, category: Category, fingerprint: string): Category {
  const earlier = scores.flatMap(({ item }) => (item?.fingerprint === fingerprint ? item.category : []));
  return earlier.reduce(fullerOf, category);
}
