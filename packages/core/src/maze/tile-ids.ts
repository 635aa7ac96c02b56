import { BearingsError } from "../errors/bearings-error.ts";
import { badArgument } from "../errors/checks.ts";
import { badCost, isCost } from "./edit.ts";

/** What a game calls a kind of tile. `7` and `"7"` cost the same. */
export type TileId = number | string | boolean;

/** The cost of entering each tile id. Ids that are not listed, or cost Infinity, are walls. */
export type TileCosts = Readonly<Record<string | number, number>>;

/** Tiled keeps a tile's flips and rotation in the top four bits of its id. */
const ID_BITS = 0x0fff_ffff;

/** Checks a table of costs, and gives a copy of it as a function. */
export function costOfId(costs: TileCosts): (id: TileId) => number {
  const listed = new Map(typeof costs === "object" && costs !== null ? Object.entries(costs) : []);
  if (listed.size === 0) throw badArgument("costs", "a plain object from tile id to cost, such as { 0: 1 }", costs);
  for (const [id, cost] of listed) if (cost !== Infinity && !isCost(cost)) throw badCost(`costs[${id}]`, cost);
  const known = new Map<TileId, number>();

  const lookUp = (id: TileId): number => {
    const plain = Number(id) & ID_BITS;
    const isFlipped = plain > 0 && plain !== Number(id) && Number.isInteger(Number(id)) && listed.has(String(plain));
    if (isFlipped && !listed.has(String(id))) {
      throw new BearingsError(
        "bad-argument",
        `tile id ${id} looks like ${plain} with Tiled's flip bits; clear them (id & 0x0fffffff), use readLevel, or list it in costs`,
      );
    }
    const cost = listed.get(String(id)) ?? Infinity;
    known.set(id, cost);
    return cost;
  };
  return (id: TileId): number => known.get(id) ?? lookUp(id);
}

export const isTileId = (value: unknown): value is TileId => value !== undefined && typeof value !== "object";
