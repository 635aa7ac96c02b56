import { boardOf, NONE } from "@bearings/core/internal/maze";
import { ABANDONED, FRONTIER, number } from "@bearings/core/internal/run";
import { type ReactNode, useMemo } from "react";
import type { Camera } from "../canvas/camera.ts";
import { EndMarkers, Marker } from "../canvas/marker.tsx";
import { MazeView } from "../canvas/maze-view.tsx";
import { usePalette } from "../canvas/palette.ts";
import { useChanges, useStore } from "../state/store.ts";
import { titleOf } from "../ui/words.ts";
import type { Lane } from "./lane.ts";
import { layers, type MeasuredHeat, searchScene } from "./layers.ts";
import type { Watch } from "./watch.ts";

interface Props {
  readonly watch: Watch;
  readonly lane: Lane;
  readonly camera: Camera;
  readonly heat?: MeasuredHeat;
}

export function LaneView({ watch, lane, camera, heat }: Props): ReactNode {
  useChanges(watch.timeline);
  const shown = useStore(layers);
  const palette = usePalette();
  const { playback, route, damage } = lane;
  const finished = watch.finishedMaze;
  const isSearch = watch.product === undefined;
  const maze = finished ?? lane.maze;
  const scene = useMemo(() => {
    const marks = finished ? new Uint8Array(playback.marks.length) : playback.marks;
    return searchScene({ maze, marks, route, damage }, shown, heat, palette);
  }, [maze, finished, playback, route, damage, shown, heat, palette]);

  const isOver = finished !== undefined || lane.result !== undefined;
  return (
    <MazeView
      scene={scene}
      camera={camera}
      label={`${titleOf(lane.name)} at work. Arrow keys inspect positions; plus and minus zoom.`}
      describe={(position) => describePosition(lane, position, isSearch)}
    >
      {!isOver && playback.current !== NONE && <Marker maze={maze} position={playback.current} kind="current" />}
      {(isSearch || finished) && <EndMarkers maze={maze} />}
    </MazeView>
  );
}

function describePosition({ maze, playback }: Lane, position: number, hasScores: boolean): string {
  if (!boardOf(maze).isFloor(position)) return "wall";
  const mark = playback.marks[position];
  const standing =
    mark === FRONTIER ? "frontier" : mark === ABANDONED ? "visited and left behind" : mark ? "visited" : "not reached";
  const arrival = hasScores ? playback.arrival(position) : undefined;
  if (arrival === undefined) return standing;
  const { g, h } = arrival;
  return `${standing} · g ${number(g)} · h ${number(h)} · f ${number(g + h)}`;
}
