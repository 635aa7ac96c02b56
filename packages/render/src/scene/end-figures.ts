import type { Maze, Point } from "@bearings/core";
import { boardOf, endsOf, isWoven, NONE } from "@bearings/core/internal/maze";
import { arrowCorners, type Doorway, doorwaysOf, outlineDot, outlineStar, wallsBeside } from "../outline/marks.ts";
import { type Pen, polygon } from "../outline/pen.ts";
import { type Box, grown, outlinePosition, positionUnder, sizeOf } from "../outline/positions.ts";
import type { Figure } from "./figure.ts";
import { css, mix } from "./palette.ts";
import { isOnShownFloor, type Scene } from "./scene.ts";

const DOT_RADIUS = 0.25;
const STAR_RADIUS = 0.37;
const HALO_TINT = 0.28;

/** Past this many cells a side, arrows grow with the maze, so that they stay as easy to find on a page. */
const CELLS_PER_ARROW = 16;
/** A mark or an arrow of this share of the mark size can be found without a halo. */
const PLAIN_TO_SEE = 0.6;

export const arrowLength = (bounds: Box): number =>
  Math.max(1, Math.max(sizeOf(bounds).width, sizeOf(bounds).height) / CELLS_PER_ARROW);

/** With fewer pixels than this to a position, a dot or a star has no shape, and the whole position is filled. */
const LEAST_MARKED_PIXELS = 6;

/** How a whole maze is put on a page or in a file. */
export interface Look {
  /** For paper, where a cell can be tiny: how large, in drawing units, something must be to find an end by. */
  readonly markSize?: number;
  /** For a raster: the size of a pixel in drawing units. */
  readonly pixel?: number;
  /** Leaves out the arrows at the openings, and the room for them. */
  readonly isBare?: boolean;
}

export interface EndFigures {
  /** To draw under the walls. */
  readonly halos: Figure[];
  readonly marks: Figure[];
  /** The farthest that they reach. */
  readonly corners: Point[];
}

interface End {
  readonly position: number;
  readonly centre: Point;
  readonly radius: number;
  readonly arrow: readonly Point[];
  /** 0 without one. */
  readonly haloRadius: number;
}

/**
 * A dot for the start and a star for each goal, so that they differ without colour, and an arrow at each opening.
 * With a `markSize`, every end has something about that large to find it by: an arrow from outside, or else a halo.
 */
export function endFigures(scene: Scene, bounds: Box, { markSize = 0, pixel = 0, isBare }: Look): EndFigures {
  const { maze, palette, corridor = 1 } = scene;
  const board = boardOf(maze);
  const { grid } = board;
  const doorways = isBare ? undefined : doorwaysOf(maze);
  const wanted = Math.max(markSize, arrowLength(bounds));

  const endAt = (position: number, way: "in" | "out"): End => {
    const isHub = position === grid.hub;
    const room = board.hasWallTiles ? 1.4 : isHub ? 2 : isWoven(board) ? 0.8 : 1;
    const radius = corridor * room * (way === "in" ? DOT_RADIUS : STAR_RADIUS);
    const isSmall = !isHub && 2 * radius < PLAIN_TO_SEE * markSize;
    const opening = doorways?.get(position);
    const [best] = (opening ? [opening] : isSmall ? wallsBeside(maze, position) : [])
      .map((doorway) => ({ doorway, length: clearLength(maze, doorway, wanted) }))
      // If two arrows are equally long, prefer the vertical one, which takes nothing from the maze's width.
      .sort((a, b) => b.length - a.length || Math.abs(b.doorway.outward.y) - Math.abs(a.doorway.outward.y));
    const needsHalo = isSmall && (best?.length ?? 0) < PLAIN_TO_SEE * markSize;
    return {
      position,
      centre: grid.centre(position),
      radius,
      arrow: best ? arrowCorners(best.doorway, way, best.length) : [],
      haloRadius: needsHalo ? Math.max(markSize / 2, 2 * radius) : 0,
    };
  };
  const { start, goals } = endsOf(maze);
  const shown = (ends: readonly number[]): number[] => [...new Set(ends)].filter((end) => isOnShownFloor(scene, end));
  const groups = [
    { role: "start", outline: outlineDot, ends: shown([start]).map((end) => endAt(end, "in")) },
    { role: "goal", outline: outlineStar, ends: shown(goals).map((goal) => endAt(goal, "out")) },
  ] as const;

  const circles = (role: "start" | "goal", ends: readonly End[], paint: Partial<Figure>): Figure[] =>
    ends
      .filter(({ haloRadius }) => haloRadius > 0)
      .map(({ centre, haloRadius }) => ({
        colour: css(palette[role]),
        ...paint,
        parts: [(pen: Pen): void => outlineDot(pen, centre, haloRadius)],
      }));
  // In the walls' own ink, a whole ring would look like a wall.
  const ring = { lineWidth: markSize / 12, dashes: palette.hasTints ? undefined : [markSize / 100, markSize / 6] };

  return {
    halos: palette.hasTints
      ? groups.flatMap(({ role, ends }) =>
          circles(role, ends, { colour: css(mix(palette.floor, palette[role], HALO_TINT)) }),
        )
      : [],
    marks: groups.flatMap(({ role, outline, ends }) => {
      const draw = (pen: Pen): void => {
        for (const { position, centre, radius, arrow } of ends) {
          if (corridor < LEAST_MARKED_PIXELS * pixel && corridor <= 1) outlinePosition(pen, maze, position);
          else outline(pen, centre, radius);
          if (arrow.length > 0) polygon(pen, arrow);
        }
      };
      return [{ colour: css(palette[role]), parts: [draw] }, ...circles(role, ends, ring)];
    }),
    corners: groups.flatMap(({ ends }) => ends.flatMap(cornersOf)),
  };
}

function cornersOf({ centre: { x, y }, radius, arrow, haloRadius }: End): Point[] {
  const { left, top, right, bottom } = grown(
    { left: x, top: y, right: x, bottom: y },
    Math.max(radius, 1.1 * haloRadius),
  );
  return [...arrow, { x: left, y: top }, { x: right, y: bottom }];
}

/** In a bay of a mask, a long arrow would cover cells. */
function clearLength(maze: Maze, doorway: Doorway, wanted: number): number {
  const isClear = (length: number): boolean =>
    arrowCorners(doorway, "in", length).every((corner) => positionUnder(maze, corner) === NONE);
  let length = wanted;
  while (length > 1 && !isClear(length)) length = Math.max(1, 0.8 * length);
  return length;
}
