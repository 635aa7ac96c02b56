import type { Point } from "@bearings/core";
import type { Game, Review } from "@bearings/core/internal/game";
import { type ReactNode, useLayoutEffect, useMemo, useState } from "react";
import type { Camera } from "../canvas/camera.ts";
import type { Drag } from "../canvas/gestures.ts";
import { EndMarkers, Marker } from "../canvas/marker.tsx";
import { MazeView } from "../canvas/maze-view.tsx";
import { usePalette } from "../canvas/palette.ts";
import { BearFace } from "./bear.tsx";
import { followBear, zoomToPlay } from "./follow-bear.ts";
import { GamePicture } from "./game-picture.ts";
import { GoalPointer } from "./goal-pointer.tsx";
import { Whereabouts } from "./whereabouts.tsx";

interface Props {
  /** One game as it goes on. For another, give the view a new key. */
  readonly game: Game;
  readonly move: number;
  readonly camera: Camera;
  readonly label: string;
  readonly review?: Review;
  /** Where the bear of another game stands. */
  readonly ghost?: number;
  readonly onPress?: (at: Point) => Drag;
}

/** A game after some move, with the camera on the bear. */
export function GameView({ game, move, camera, label, review, ghost, onPress }: Props): ReactNode {
  const { maze, hasFog, path } = game;
  const palette = usePalette();
  const [picture] = useState(() => new GamePicture(maze));
  const reviewed = review && game;
  const scene = useMemo(
    () => picture.scene(palette, hasFog, review && reviewed && { game: reviewed, review }),
    [picture, palette, hasFog, review, reviewed],
  );
  const player = path[move];

  useLayoutEffect(() => picture.show(game, move), [picture, game, move]);
  useLayoutEffect(() => {
    if (review !== undefined) camera.fit();
    else zoomToPlay(camera, maze);
  }, [camera, maze, review]);
  useLayoutEffect(() => followBear(camera, maze, player), [camera, maze, player]);

  return (
    <>
      {review === undefined && <Whereabouts game={game} move={move} />}
      <MazeView scene={scene} camera={camera} label={label} onPress={onPress}>
        <EndMarkers maze={maze} />
        {ghost !== undefined && (
          <Marker maze={maze} position={ghost} kind="ghost">
            <BearFace />
          </Marker>
        )}
        <Marker maze={maze} position={player} kind="player">
          <BearFace />
        </Marker>
        <GoalPointer maze={maze} player={player} camera={camera} />
      </MazeView>
    </>
  );
}
