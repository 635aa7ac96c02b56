import type { Point } from "@bearings/core";
import { createMaze, FLOOR, linkTiles, WALL } from "@bearings/core/internal/maze";
import { type Notice, notice } from "../../facts/fact.ts";
import { piecesOf } from "../../raster/pieces.ts";
import { type Plane, planeOf } from "../../raster/pixels.ts";
import { wayToNearest } from "../../raster/spread.ts";
import { thin } from "../../raster/thinning.ts";
import { textOfPoint } from "../../reading/advice.ts";
import { positionOfPlace, positionsOfPlaces } from "../../reading/ends.ts";
import type { ReadOptions } from "../../reading/options.ts";
import type { Reading } from "../../reading/reader.ts";
import { blankBoard } from "../../reading/sketch.ts";
import { nameOf } from "../picture/levels.ts";
import { type Drawing, withoutScribbles } from "./drawing.ts";
import { type ChosenEnds, chooseEnds, type Given } from "./ends.ts";
import { Frame } from "./frame.ts";
import { type Ground, groundOf } from "./ground.ts";

/** The floor of a drawing with its ends joined to it. */
interface Floor {
  readonly ground: Ground;
  readonly plane: Plane;
  readonly chosen: ChosenEnds;
  /** Those that were chosen, each moved off any line that it was on. */
  readonly ends: readonly Point[];
  readonly isJoined: boolean;
  readonly notices: readonly Notice[];
}

/**
 * A maze of tiles with one for each pixel of the picture. Its floor is the middle of the corridors and no more, so that
 * any solver keeps to the middle, and has little to search.
 */
export function readDrawing(drawing: Drawing, options: ReadOptions): Reading {
  const { width, height, factor, corridor } = drawing;
  const { from, to, onProgress } = options;
  const board = blankBoard("blocks", width, height, options);
  const { grid } = board;
  const pointAt = (position: number): Point => ({ x: grid.xOf(position), y: grid.yOf(position) });
  const given: Given = {
    start: from === undefined ? undefined : pointAt(positionOfPlace(grid, from, "from")),
    goals: to === undefined ? undefined : positionsOfPlaces(grid, to).map(pointAt),
  };

  const floor = bestFloorOf(drawing, given);
  onProgress?.(0.5);
  const { ground, plane, ends } = floor;
  const frame = new Frame(drawing, ground);
  thin(
    plane,
    ground.clearance,
    corridor / 2,
    ends.map((end) => frame.pixelAt(end)),
  );
  onProgress?.(0.7);

  for (let y = 0; y < height; y++) {
    const row = board.kinds.subarray(y * width, (y + 1) * width);
    const first = frame.pixelAt({ x: 0, y });
    if (y % factor > 0) board.kinds.copyWithin(y * width, (y - 1) * width, y * width);
    else for (let x = 0; x < width; x++) row[x] = plane.data[first + Math.floor(x / factor)] === 1 ? FLOOR : WALL;
  }
  linkTiles(board);
  const [start, ...goals] = ends.map(({ x, y }) => grid.positionOf(x, y));
  const notices = [
    ...(options.inputFormat === "drawing" ? [] : [notice("found-drawing")]),
    ...(drawing.isNegative && options.wall === undefined
      ? [notice("wall-colour", { colour: nameOf(drawing.wallColour) })]
      : []),
    ...floor.notices,
  ];
  return { maze: createMaze(board, { start, goals }), format: "drawing", notices };
}

/** Every line is a wall and every crack is shut, unless that leaves no route and a more lenient reading has one. */
function bestFloorOf(drawing: Drawing, given: Given): Floor {
  const { corridor, wall, isOccupancyMap } = drawing;
  const crack = isOccupancyMap ? 0 : Math.min(corridor / 6, 1.5 * wall + 1);
  const strict = floorOf(drawing, crack, given);
  if (strict.isJoined || isOccupancyMap) return strict;
  const [start, ...goals] = strict.chosen.ends;
  const lenient = (looser: Drawing, narrower: number, warning: Notice): Floor | undefined => {
    const floor = floorOf(looser, narrower, { start, goals });
    const notices = [...strict.chosen.notices, ...floor.notices, warning];
    return floor.isJoined ? { ...floor, notices } : undefined;
  };
  const erased = withoutScribbles(drawing);
  return (
    (erased && lenient(erased, crack, notice("crossed-scribble"))) ??
    lenient(drawing, 0, notice("narrow-gap")) ??
    strict
  );
}

function floorOf(drawing: Drawing, crack: number, given: Given): Floor {
  const { factor, corridor } = drawing;
  const known = [given.start ?? [], given.goals ?? []].flat().map(({ x, y }) => ({ x: x / factor, y: y / factor }));
  const ground = groundOf(drawing, crack, known);
  const { ink, inside, approaches, clearance } = ground;
  const frame = new Frame(drawing, ground);
  const chosen = chooseEnds(drawing, ground, given);
  const [wanted, notices] = [chosen.ends, [...chosen.notices]];

  // The eye of a letter is no place to start.
  const roomy = piecesOf(planeOf(ink.width, ink.height, (pixel) => clearance[pixel] > crack));
  const large = new Set(
    roomy.pieces.filter(({ area }, index) => index === 0 || area > corridor ** 2 / 3).map(({ label }) => label),
  );
  const isRoomy = (pixel: number): boolean => large.has(roomy.labels[pixel]);
  const ways = wanted.map((point) => {
    const from = frame.pixelAt(point);
    const isFree = (pixel: number): boolean => clearance[pixel] > 0;
    const way = isFree(from) ? wayToNearest(ink, from, isRoomy, isFree, 2 * corridor) : [];
    return way.length > 0 ? way : wayToNearest(ink, from, isRoomy, () => true, Math.min(2 * corridor, 200)).slice(-1);
  });
  const ends = wanted.map((point, index) => {
    const [first = frame.pixelAt(point)] = ways[index];
    if (first === frame.pixelAt(point)) return point;
    notices.push(notice("end-on-wall", { point: textOfPoint(point), moved: textOfPoint(frame.pointAt(first)) }));
    return frame.pointAt(first);
  });

  // An end outside may go to its nearest opening and no further, so that no route leads round the maze.
  const footholds = ways.flatMap((way) => way.slice(-1));
  const used = new Set(footholds.filter((pixel) => inside.data[pixel] === 0).map((pixel) => approaches[pixel]));
  const isApproach = (pixel: number): boolean =>
    used.has(approaches[pixel]) &&
    [1, ink.width].every((step) => approaches[pixel + step] === 0 || approaches[pixel + step] === approaches[pixel]);
  const plane = planeOf(
    ink.width,
    ink.height,
    (pixel) => clearance[pixel] > crack && (inside.data[pixel] === 1 || (used.size > 0 && isApproach(pixel))),
  );
  for (const pixel of ways.flat()) plane.data[pixel] = 1;
  const { labels } = piecesOf(plane, { leastArea: Infinity });
  const [start, ...goals] = ends.map((end) => labels[frame.pixelAt(end)]);
  if (used.size === 1 && footholds.every((pixel) => inside.data[pixel] === 0)) notices.push(notice("ends-outside"));
  return { ground, plane, chosen, ends, isJoined: start !== 0 && goals.includes(start), notices };
}
