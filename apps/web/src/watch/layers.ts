import type { DiagonalRule, Maze } from "@bearings/core";
import { type Board, boardOf } from "@bearings/core/internal/maze";
import { ABANDONED, FRONTIER, UNSEEN } from "@bearings/core/internal/run";
import { pageText } from "@bearings/messages/page";
import { useState } from "react";
import type { Damage } from "../canvas/damage.ts";
import { heatColour, mix, type Palette, type Rgb, withTerrain } from "../canvas/palette.ts";
import type { Scene } from "../canvas/scene.ts";
import type { Trail } from "../canvas/trail.ts";
import { Store, useStore } from "../state/store.ts";
import type { Heat } from "../worker/heat.ts";
import { inWorker } from "../worker/pool.ts";
import { sendable } from "../worker/sendable.ts";
import { useJob } from "../worker/use-job.ts";

export type Layers = Readonly<Record<"frontier" | "visited" | "route" | "distance", boolean>>;

export const layers = new Store<Layers>({ frontier: true, visited: true, route: true, distance: false });

export interface MeasuredHeat extends Heat {
  /** The board that it was measured on. It is not shown on any other. */
  readonly board: Board;
}

/** A search at one moment. */
export interface SearchPicture {
  readonly maze: Maze;
  readonly marks: Uint8Array;
  readonly route: Trail;
  readonly damage: Damage;
}

/** Ground that the search has not reached keeps only this much of its heat colour. */
const UNREACHED_HEAT = 0.3;

export function searchScene(
  picture: SearchPicture,
  shown: Layers,
  heat: MeasuredHeat | undefined,
  palette: Palette,
): Scene {
  const { marks, route, damage } = picture;
  const board = boardOf(picture.maze);
  const levels = heat?.board === board ? heat.levels : undefined;
  const heatColours = Array.from({ length: 255 }, (_, level) => heatColour(palette, level / 254));

  const searchColour = (position: number): Rgb => {
    const mark = marks[position];
    if (mark === FRONTIER && shown.frontier) return palette.frontier;
    const isVisited = mark !== UNSEEN && mark !== FRONTIER;
    const level = levels?.[position] ?? 0;
    if (level > 0) return mix(palette.floor, heatColours[level - 1], isVisited || !shown.visited ? 1 : UNREACHED_HEAT);
    if (!isVisited || !shown.visited) return palette.floor;
    return mark === ABANDONED ? palette.abandoned : palette.visited;
  };

  return {
    get maze(): Maze {
      return picture.maze;
    },
    palette,
    damage,
    lines: shown.route ? [{ trail: route, colour: palette.route, width: board.hasWallTiles ? 0.34 : 0.26 }] : [],
    floorColour: (position) => withTerrain(searchColour(position), board.costOf(position), palette),
  };
}

/** The distances of a maze, while that layer is on. Those from before a change stay until the new ones arrive. */
export function useHeat(maze: Maze, diagonals: DiagonalRule, revision: number = 0): MeasuredHeat | undefined {
  const isOn = useStore(layers).distance;
  const [heat, setHeat] = useState<MeasuredHeat>();
  const measure = async ({ signal }: AbortController): Promise<void> => {
    if (isOn)
      setHeat({ ...(await inWorker(signal, (jobs) => jobs.heat(sendable(maze), diagonals))), board: boardOf(maze) });
  };
  useJob(pageText.distancesFailed(), measure, [isOn, maze, diagonals, revision]);
  return isOn ? heat : undefined;
}
