import { missingKeys, type Query } from "../search/query.ts";

/*
 * What a solver may rely on, a bit each. A solver states the traits that it needs, and can answer any query that has
 * them all.
 */

/** Walls are tiles, and the tiles are squares in rows and columns. */
export const SQUARE_TILES = 1;
export const NO_DIAGONALS = 2;
export const NO_EXTRA_COST = 4;
/** All floor costs 1. */
export const UNIFORM = 8;
export const ONE_GOAL = 16;
export const NO_OBSTACLES = 32;
/** The route must end on a goal, with no limit on its cost or on the positions visited. */
export const FULL_ROUTE = 64;
/** Every move can be made backwards too. */
export const REVERSIBLE = 128;
/** The map has no links, and does not wrap. */
export const NO_LINKS = 256;
export const FREE_TURNS = 512;
export const START_ON_FLOOR = 1024;
/** No door needs a key that is still to be fetched. */
export const NO_DOORS = 2048;

export function traitsOf(query: Query): number {
  const { board, movement } = query;
  const mayStopShort = query.partial || query.within > 0 || query.maxCost < Infinity || query.maxVisited < Infinity;
  return (
    (board.hasSquareTiles ? SQUARE_TILES : 0) |
    (movement.diagonals === "never" ? NO_DIAGONALS : 0) |
    (query.extraCost === null ? NO_EXTRA_COST : 0) |
    (board.isUniform ? UNIFORM : 0) |
    (query.goals.length <= 1 ? ONE_GOAL : 0) |
    (query.blocked === null ? NO_OBSTACLES : 0) |
    (mayStopShort ? 0 : FULL_ROUTE) |
    (board.isReversible ? REVERSIBLE : 0) |
    (board.hasLinks || board.grid.wrap ? 0 : NO_LINKS) |
    (query.turnCost === 0 ? FREE_TURNS : 0) |
    (query.escape && !board.isFloor(query.start) ? 0 : START_ON_FLOOR) |
    (missingKeys(query) === 0 ? NO_DOORS : 0)
  );
}

export const hasTraits = (traits: number, needs: number): boolean => (needs & ~traits) === 0;

/**
 * Describes, for an error message, why a query lacks the first missing trait: a key, an English phrase, and any name in
 * that phrase.
 */
export function inPlaceOf(missing: number, { board, movement }: Query): readonly string[] {
  const { tiling, shape } = board;
  return [
    board.hasWallTiles ? ["tiling", `${tiling} tiles`, tiling] : ["shape", `${shape} mazes`, shape],
    ["diagonals", `the diagonal rule ${movement.diagonals}`, movement.diagonals],
    ["extraCost", "the option extraCost"],
    ["costs", "maps with costs"],
    ["goals", "several goals"],
    ["blocked", "the option blocked"],
    ["partial", "the options partial, within, maxCost and maxVisited"],
    ["oneWay", "one-way tiles or links"],
    board.hasLinks ? ["links", "links"] : ["wrap", "maps that wrap"],
    ["turnCost", "the option turnCost"],
    ["escape", "a start inside a wall"],
    ["keys", "keys and doors"],
  ][Math.log2(missing & -missing)];
}
