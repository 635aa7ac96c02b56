import { levelOf, type Win } from "@bearings/core/internal/game";

export interface RankedWin {
  readonly id: string;
  readonly item: Win;
}

/** The wins of one category, with fog or without, best first. */
export interface ScoreTable extends Pick<Win, "category" | "fog"> {
  readonly wins: readonly RankedWin[];
}

/** Sorts the best first. Of two equal wins, the earlier stays ahead. */
export const byRank = (a: Win, b: Win): number => b.points - a.points || a.time - b.time || (a.date <= b.date ? -1 : 1);

/** Wins with the same key are ranked together. Keys sort as tables are listed: levels, other sizes, days, and the rest. */
export function tableKey({ category, fog }: Pick<Win, "category" | "fog">): string {
  const padded = (side: number): string => String(side).padStart(9, "0");
  const key = (group: number, ...traits: unknown[]): string => JSON.stringify([group, ...traits, fog]);
  switch (category.kind) {
    case "generated": {
      const { width, height, shape, generator, braided, woven = false, ends, difficulty = "" } = category;
      const group = levelOf(category) === undefined ? 1 : 0;
      return key(group, padded(width), padded(height), shape, generator, braided, woven, ends, difficulty);
    }
    case "daily":
      return key(2, category.date);
    case "file":
      return key(3, category.name);
    case "unnamed":
      return key(4, padded(category.width), padded(category.height));
  }
}

export function scoreTables(scores: readonly { readonly id: string; readonly item?: Win }[]): ScoreTable[] {
  const tables = new Map<string, ScoreTable & { wins: RankedWin[] }>();
  for (const { id, item } of scores) {
    if (item === undefined) continue;
    const table = tables.get(tableKey(item)) ?? { category: item.category, fog: item.fog, wins: [] };
    table.wins.push({ id, item });
    tables.set(tableKey(item), table);
  }
  for (const { wins } of tables.values()) wins.sort((a, b) => byRank(a.item, b.item));
  return [...tables].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, table]) => table);
}

/** The wins of one table, best first. */
export function winsIn(
  scores: Parameters<typeof scoreTables>[0],
  table: Pick<Win, "category" | "fog">,
): readonly RankedWin[] {
  return scoreTables(scores).find((other) => tableKey(other) === tableKey(table))?.wins ?? [];
}
