import { type Game, keysHeld, nearestGoal } from "@bearings/core/internal/game";
import { boardOf, floorOf, holds, keysOn } from "@bearings/core/internal/maze";
import { playText } from "@bearings/messages/play";
import type { ReactNode } from "react";
import { css, usePalette } from "../canvas/palette.ts";

/** The bear's floor, the goal's floor and the keys after some move, as far as the maze has floors and keys. */
export function Whereabouts({ game, move }: { readonly game: Game; readonly move: number }): ReactNode {
  const palette = usePalette();
  const board = boardOf(game.maze);
  const { floors, hasKeys } = board;
  if (floors === null && !hasKeys) return null;
  const player = game.path[move];
  const [floor, goalFloor] = [player, nearestGoal(game.maze, player)].map((at) => floorOf(board, at) + 1);
  const held = keysHeld(game, move);
  return (
    <div className="whereabouts">
      {floors && <b>{playText.floor({ floor, floors: floors.count })}</b>}
      {floor !== goalFloor && <span>{playText.goalOnFloor({ floor: goalFloor })}</span>}
      {hasKeys && (
        <span className="key-ring">
          <span className="key-ring-name">{playText.keys()}</span>
          {keysOn(board).map((key) => (
            <span
              key={key.letter}
              role="img"
              aria-label={(holds(held, key) ? playText.keyHeld : playText.keyMissing)({ key: key.letter })}
              style={
                holds(held, key)
                  ? { background: css(palette.keys[key.index]), color: css(palette.floor), border: 0 }
                  : undefined
              }
            >
              {key.letter}
            </span>
          ))}
        </span>
      )}
    </div>
  );
}
