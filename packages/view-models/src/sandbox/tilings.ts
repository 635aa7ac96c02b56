import { fromCosts, type Maze, type Tiling } from "@bearings/core";
import { addWays, boardOf, costRows, waysOf } from "@bearings/core/internal/maze";

/** The same tiles, ends and links in another tiling. One-way tiles are left out, since its directions are others. */
export function retiled(map: Maze, tiling: Tiling): Maze {
  const board = boardOf(map);
  const other = fromCosts(costRows(board), { tiling, wrap: map.wrap, start: map.start, goals: map.goals });
  addWays(other, { ...waysOf(board), oneWays: [] });
  return other;
}
