import type { Maze } from "@bearings/core";
import { boardOf } from "@bearings/core/internal/maze";
import { playScreenText } from "@bearings/messages/play-screens";
import type { Legend } from "./screen.ts";

/** The lines of a legend for a maze's stairs, keys and doors, if it has any. */
export function floorsAndKeysLegend(maze: Maze): Legend {
  const board = boardOf(maze);
  return {
    ...(board.floors !== null && { stairs: playScreenText.stairs() }),
    ...(board.hasKeys && { key: playScreenText.key(), door: playScreenText.door() }),
  };
}
