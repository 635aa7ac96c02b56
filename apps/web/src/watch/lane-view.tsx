import type { Point } from "@bearings/core";
import { NONE } from "@bearings/core/internal/maze";
import { formatNumber } from "@bearings/messages";
import { learnText } from "@bearings/messages/learn";
import { type Arrival, type CarvingLane, SearchLane } from "@bearings/view-models/watch";
import { type ReactNode, useLayoutEffect, useMemo } from "react";
import type { Camera } from "../canvas/camera.ts";
import { EndMarkers, Marker } from "../canvas/marker.tsx";
import { MazeView } from "../canvas/maze-view.tsx";
import { usePalette } from "../canvas/palette.ts";
import { Rulers } from "../canvas/rulers.tsx";
import { useChanges, useStore } from "../state/store.ts";
import { laneTitle } from "../ui/words.ts";
import { LanePicture } from "./lane-picture.ts";
import { layers, type MeasuredHeat, searchScene } from "./layers.ts";
import type { Player } from "./player.ts";

const MOST_FAULTS_MARKED = 256;

export interface LaneProps {
  readonly player: Player;
  readonly lane: SearchLane | CarvingLane;
  readonly camera: Camera;
  readonly heat?: MeasuredHeat;
  readonly nameOf?: (point: Point) => string;
}

export function LaneView({ player, lane, camera, heat, nameOf }: LaneProps): ReactNode {
  useChanges(player);
  const shown = useStore(layers);
  const palette = usePalette();
  const picture = useMemo(() => new LanePicture(lane), [lane]);
  const { maze, playback, current } = lane;
  const isSearch = lane instanceof SearchLane;
  const isCarved = !isSearch && lane.hasEnded;
  const route = isSearch ? lane.result?.route : undefined;
  const rejected = isSearch ? undefined : lane.rejectedWall;

  const scene = useMemo(() => {
    const marks = isCarved ? new Uint8Array(playback.marks.length) : playback.marks;
    return searchScene({ maze, marks, route: picture.route, damage: picture.damage }, shown, heat, palette);
  }, [maze, isCarved, playback, picture, shown, heat, palette]);
  useLayoutEffect(() => {
    playback.onChange = picture.damage.at;
  }, [playback, picture]);
  useLayoutEffect(() => route && picture.drawRoute(route), [picture, route]);

  return (
    <MazeView
      scene={scene}
      camera={camera}
      label={learnText.laneLabel({ name: laneTitle(lane) })}
      nameOf={nameOf}
      describe={(position) => describePosition(lane, position)}
    >
      {rejected && <Marker maze={maze} position={rejected[0]} and={rejected[1]} kind="rejected" />}
      {!rejected && current !== NONE && <Marker maze={maze} position={current} kind="current" />}
      {(isSearch || isCarved) && <EndMarkers maze={maze} />}
      {[...new Set(lane.faults.slice(0, MOST_FAULTS_MARKED))].map((position) => (
        <Marker key={position} maze={maze} position={position} kind="rejected" />
      ))}
      <Rulers maze={maze} camera={camera} base={lane.program?.run.base ?? 0} />
    </MazeView>
  );
}

function describePosition(lane: SearchLane | CarvingLane, position: number): string {
  const arrivals = lane instanceof SearchLane ? lane.arrivalsAt(position) : [];
  return [learnText[lane.standingOf(position)](), ...arrivals.map(describeArrival)].join(" · ");
}

function describeArrival({ side, known }: Arrival): string {
  const text = describeKnown(known);
  return side === undefined ? text : learnText.fromSide({ side, known: text });
}

function describeKnown(known: Arrival["known"]): string {
  if ("moves" in known) return learnText.moves({ count: known.moves });
  const scores = { g: known.g, h: known.h, f: known.g + known.h };
  const letters = known.priority === "f" ? (["g", "h", "f"] as const) : [known.priority];
  return letters.map((letter) => `${letter} ${formatNumber(scores[letter])}`).join(" · ");
}
