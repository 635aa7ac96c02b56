import type { Maze } from "@bearings/core";
import { boardOf } from "@bearings/core/internal/maze";
import { codeText } from "@bearings/messages/code";
import { type ReactNode, useMemo, useState } from "react";
import { Camera } from "../canvas/camera.ts";
import { Damage } from "../canvas/damage.ts";
import { EndMarkers } from "../canvas/marker.tsx";
import { MazeView } from "../canvas/maze-view.tsx";
import { usePalette, withTerrain } from "../canvas/palette.ts";
import { Rulers } from "../canvas/rulers.tsx";
import type { Scene } from "../canvas/scene.ts";

/** The maze before any code has run on it. */
export function StillMaze({ maze }: { readonly maze: Maze }): ReactNode {
  const palette = usePalette();
  const [camera] = useState(() => new Camera());
  const scene = useMemo((): Scene => {
    const board = boardOf(maze);
    const floorColour: Scene["floorColour"] = (position) => withTerrain(palette.floor, board.costOf(position), palette);
    return { maze, palette, damage: new Damage(), lines: [], floorColour };
  }, [maze, palette]);
  return (
    <MazeView scene={scene} camera={camera} label={codeText.stillMaze()}>
      <EndMarkers maze={maze} />
      <Rulers maze={maze} camera={camera} base={0} />
    </MazeView>
  );
}
