import type { BearingsError, Point } from "@bearings/core";
import type { Notice } from "@bearings/core/internal/errors";
import { type Board, FLOOR, linkTiles, WALL } from "@bearings/core/internal/maze";
import { notice, refusal } from "../facts.ts";
import { lengthOf } from "../ink/figure.ts";
import { piecesOf } from "../raster/pieces.ts";
import { type Plane, planeOf } from "../raster/pixels.ts";
import { wayToNearest } from "../raster/spread.ts";
import { thin } from "../raster/thinning.ts";
import { type Drawing, looksLikeMaze, withoutScribbles } from "./drawing.ts";
import { chooseEnds, type DrawingEnd, type DrawingEnds } from "./ends.ts";
import { Frame } from "./frame.ts";
import { type Ground, groundOf } from "./ground.ts";

/** The ends of a drawing, each moved off any line that it was on, and what is in doubt about the way between them. */
export interface Tracing extends DrawingEnds {
  readonly notices: readonly Notice[];
  /** Set if an end is unknown, far from any way in, or only assumed and not reached. */
  readonly doubt?: BearingsError;
}

interface Floor extends Tracing {
  readonly ground: Ground;
  readonly plane?: Plane;
  readonly isJoined: boolean;
}

/**
 * Fills a board that has a tile for each pixel of the whole picture. Its floor is the middle of the corridors and no
 * more, so that any solver keeps to the middle, and has little to search.
 */
export function traceDrawing(drawing: Drawing, given: DrawingEnds, board: Board): Tracing {
  const { width, height, origin, factor, corridor } = drawing;
  const floor = bestFloorOf(drawing, given);
  const { ground, plane, start, goals } = floor;
  board.kinds.fill(WALL);
  if (plane === undefined || start === undefined) return floor;

  const frame = new Frame(drawing, ground);
  thin(
    plane,
    ground.clearance,
    corridor / 2,
    [start, ...goals].map((end) => frame.pixelAt(end)),
  );
  for (let y = origin.y; y < origin.y + height; y++) {
    const row = board.kinds.subarray(y * board.grid.width + origin.x);
    const first = frame.pixelAt({ x: origin.x, y });
    for (let x = 0, pixel = first; x < width; x += factor, pixel++) {
      if (plane.data[pixel] === 1) row.fill(FLOOR, x, Math.min(x + factor, width));
    }
  }
  linkTiles(board);
  return floor;
}

/** A gap of up to twice this width is a flaw in the drawing, not a passage. */
const crackOf = ({ corridor, wall, isOccupancyMap }: Drawing): number =>
  isOccupancyMap ? 0 : Math.min(corridor / 6, 1.5 * wall + 1);

/** Whether a drawing has an outer wall with just an entrance and an exit. */
export const hasTwoOpenings = (drawing: Drawing): boolean =>
  groundOf(drawing, crackOf(drawing), []).openings?.length === 2;

/** Every line is a wall and every crack is shut, unless that leaves no route and a more lenient reading has one. */
function bestFloorOf(drawing: Drawing, given: DrawingEnds): Floor {
  const crack = crackOf(drawing);
  const strict = floorOf(drawing, crack, given);
  const isLabyrinth = strict.goals[0]?.source === "middle";
  if ((strict.isJoined && !isLabyrinth) || drawing.isOccupancyMap) return strict;
  // A thin line across an entrance hides it, so the openings are looked for again.
  const ends = strict.plane === undefined || isLabyrinth ? given : strict;
  const lenient = (looser: Drawing, narrower: number, warning: Notice): Floor | undefined => {
    const floor = floorOf(looser, narrower, ends);
    // Without an outer wall, the new route could lie between the maze and the picture's edge.
    const { openings } = floor.ground;
    const isBetter = floor.isJoined && (ends === strict ? openings !== undefined : openings?.length === 2);
    return isBetter
      ? { ...floor, notices: [...(ends === strict ? strict.notices : []), ...floor.notices, warning] }
      : undefined;
  };
  const erased = withoutScribbles(drawing);
  return (
    (erased && lenient(erased, crack, notice("crossed-scribble"))) ??
    (ends === strict ? lenient(drawing, 0, notice("narrow-gap")) : undefined) ??
    strict
  );
}

const textOf = ({ x, y }: Point): string => `${x},${y}`;

/** Whether a route from this pixel would have to go a long way round the outer wall before it could enter. */
function isAwayFromOpenings({ inside, openings, approaches, box }: Ground, pixel: number, corridor: number): boolean {
  if (inside.data[pixel] === 1 || openings === undefined) return false;
  const opening = openings[approaches[pixel] - 1];
  if (opening === undefined) return true;
  const [at, gap] = [pixel, opening].map((each) => ({ x: each % inside.width, y: Math.floor(each / inside.width) }));
  const [x, y] = [Math.min(Math.max(at.x, box.left), box.right), Math.min(Math.max(at.y, box.top), box.bottom)];
  return Math.hypot(x - gap.x, y - gap.y) > Math.max(2 * corridor, lengthOf(box) / 3);
}

function floorOf(drawing: Drawing, crack: number, given: DrawingEnds): Floor {
  const { factor, corridor, origin } = drawing;
  const known = [given.start ?? [], given.goals].flat();
  const ground = groundOf(
    drawing,
    crack,
    known.map(({ x, y }) => ({ x: (x - origin.x) / factor, y: (y - origin.y) / factor })),
  );
  const { ink, inside, approaches, clearance } = ground;
  const frame = new Frame(drawing, ground);
  const chosen = chooseEnds(drawing, ground, given);
  if (chosen.start === undefined || chosen.goals.length === 0) {
    const doubt = refusal("no-drawing-ends", { count: ground.openings?.length ?? 0 });
    return { ...chosen, ground, isJoined: false, notices: [], doubt };
  }
  const wanted = [chosen.start, ...chosen.goals];
  const notices: Notice[] = [];

  // A small enclosed space, such as the hole in a letter, cannot be an end.
  const roomy = piecesOf(planeOf(ink.width, ink.height, (pixel) => clearance[pixel] > crack));
  const large = new Set(
    roomy.pieces.filter(({ area }, index) => index === 0 || area > corridor ** 2 / 3).map(({ label }) => label),
  );
  const isRoomy = (pixel: number): boolean => large.has(roomy.labels[pixel]);
  const ways = wanted.map((point) => {
    const from = frame.pixelAt(point);
    const isFree = (pixel: number): boolean => clearance[pixel] > 0;
    const way = isFree(from) ? wayToNearest(ink, from, isRoomy, isFree, 2 * corridor) : [];
    const leap = (isFit: (pixel: number) => boolean): number[] =>
      wayToNearest(ink, from, isFit, () => true, Math.min(2 * corridor, 200)).slice(-1);
    // An end on the outer wall belongs on its inner side.
    return way.length > 0
      ? way
      : [...leap((pixel) => isRoomy(pixel) && inside.data[pixel] === 1), ...leap(isRoomy)].slice(0, 1);
  });
  const [start, ...goals] = wanted.map((end, index): DrawingEnd => {
    const [first = frame.pixelAt(end)] = ways[index];
    if (first === frame.pixelAt(end)) return end;
    notices.push(notice("end-on-wall", { point: textOf(end), moved: textOf(frame.pointAt(first)) }));
    return { ...end, ...frame.pointAt(first) };
  });

  // An end outside may only go to its nearest opening, so that no route leads around the maze.
  const footholds = ways.flatMap((way) => way.slice(-1));
  const stray = footholds.find((pixel) => isAwayFromOpenings(ground, pixel, corridor));
  if (stray !== undefined && looksLikeMaze(drawing)) {
    const doubt = refusal("end-outside-walls", { point: textOf(frame.pointAt(stray)) });
    return { ground, start, goals, isJoined: false, notices: [], doubt };
  }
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
  const [first, ...others] = [start, ...goals].map((end) => labels[frame.pixelAt(end)]);
  if (used.size === 1 && footholds.every((pixel) => inside.data[pixel] === 0)) notices.push(notice("ends-outside"));
  const isJoined = first !== 0 && others.includes(first);
  // Between ends that were only assumed, a misreading is likelier than a maze with no route.
  const isAssumed = [start, goals[0]].some(({ source }) => source !== "given");
  const doubt =
    isAssumed && !isJoined ? refusal("ends-apart", { start: textOf(start), goal: textOf(goals[0]) }) : undefined;
  return { ground, plane, start, goals, isJoined, notices, doubt };
}
