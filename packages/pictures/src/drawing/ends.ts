import type { Point } from "@bearings/core";
import { endsAmong } from "../ink/coloured-ends.ts";
import type { Hue } from "../raster/colour.ts";
import { piecesOf } from "../raster/pieces.ts";
import type { Drawing } from "./drawing.ts";
import { Frame } from "./frame.ts";
import type { Ground } from "./ground.ts";

/** An end of a drawing in the picture's pixels, and how it was chosen. */
export interface DrawingEnd extends Point {
  readonly source: "given" | "mark" | "gap" | "middle" | "outermost";
  /** The mark's hue, if the source is a mark. */
  readonly hue?: Hue;
}

export interface DrawingEnds {
  readonly start: DrawingEnd | undefined;
  readonly goals: readonly DrawingEnd[];
}

/**
 * Fills in the ends that are not given: at coloured marks, else at the openings. From a known start, every other
 * opening is a goal. A maze with one opening is a labyrinth, whose goal is its middle. An end may stay unknown.
 */
export function chooseEnds(drawing: Drawing, ground: Ground, given: DrawingEnds): DrawingEnds {
  const frame = new Frame(drawing, ground);
  const endAt = (pixel: number, source: DrawingEnd["source"]): DrawingEnd => ({ ...frame.pointAt(pixel), source });
  const openings = (ground.openings ?? []).map((pixel) => endAt(pixel, "gap"));
  const isNear = (a: Point, b: Point): boolean => distance(a, b) < 3 * drawing.corridor * drawing.factor;
  const pixelOf = ({ x, y }: Point): number =>
    (Math.floor(y) + ground.margin) * ground.ink.width + Math.floor(x) + ground.margin;
  // A patch of colour outside the maze is a mark only if it stands alone by an opening.
  const isAlone = (blot: Point, opening: Point): boolean =>
    drawing.blots.every((other) => isNear(opening, frame.pointAt(pixelOf(other))) === (other === blot));
  const marks = endsAmong(
    drawing.blots.filter(
      (blot) => ground.inside.data[pixelOf(blot)] === 1 || openings.some((opening) => isAlone(blot, opening)),
    ),
  );
  const marked = (end: "start" | "goal"): DrawingEnd[] => {
    const blot = marks[end];
    if (blot === undefined) return [];
    const { x, y } = frame.pointAt(pixelOf(blot));
    const yields =
      !(marks.start && marks.goal) && openings.length === 2 && !openings.some((opening) => isNear(opening, { x, y }));
    return yields ? [] : [{ x, y, source: "mark", hue: blot.hue }];
  };
  /** The places for an end, when the other end is at `other`. The likeliest comes first. */
  const across = (other: Point | undefined): DrawingEnd[] => {
    const byDistance = (ends: DrawingEnd[]): DrawingEnd[] =>
      other ? ends.toSorted((a, b) => distance(b, other) - distance(a, other)) : ends;
    if (drawing.isOccupancyMap)
      return byDistance(outermostOf(ground).map((pixel) => endAt(pixel, "outermost"))).slice(0, 1);
    if (other === undefined || openings.length === 0) return openings.length > 2 ? [] : openings;
    const ranked = byDistance(openings);
    const isAtOpening = ground.inside.data[frame.pixelAt(other)] === 0 || isNear(ranked[ranked.length - 1], other);
    if (!isAtOpening) return ranked;
    return openings.length === 1 ? [endAt(middleOf(ground, drawing.corridor), "middle")] : ranked.slice(0, -1);
  };

  const goals = given.goals.length > 0 ? given.goals : marked("goal");
  const start = given.start ?? marked("start")[0] ?? (openings.length > 2 ? undefined : across(goals[0])[0]);
  return { start, goals: goals.length > 0 || start === undefined ? goals : across(start) };
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The first and the last pixel of the largest piece of floor. */
function outermostOf({ inside }: Ground): number[] {
  const { labels, pieces } = piecesOf(inside);
  return pieces.slice(0, 1).flatMap(({ label }) => [labels.indexOf(label), labels.lastIndexOf(label)]);
}

/** The pixel near the centre with the most clearance. */
function middleOf({ inside, clearance, box }: Ground, corridor: number): number {
  const centre = { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
  let best = { pixel: 0, score: -Infinity };
  for (let pixel = 0; pixel < clearance.length; pixel++) {
    if (inside.data[pixel] === 0 || clearance[pixel] < corridor / 8) continue;
    const score = clearance[pixel] - Math.hypot((pixel % inside.width) - centre.x, pixel / inside.width - centre.y) / 2;
    if (score > best.score) best = { pixel, score };
  }
  return best.pixel;
}
