import type { Point } from "@bearings/core";
import { type Notice, notice, refusal } from "../../facts/fact.ts";
import { textOfPoint } from "../../reading/advice.ts";
import { endsAmong } from "../picture/coloured-ends.ts";
import type { Drawing } from "./drawing.ts";
import { Frame } from "./frame.ts";
import type { Ground } from "./ground.ts";

/** The ends that the options name, in the picture's pixels. */
export interface Given {
  readonly start: Point | undefined;
  readonly goals: readonly Point[] | undefined;
}

export interface ChosenEnds {
  /** The start and then the goals. */
  readonly ends: readonly Point[];
  readonly notices: readonly Notice[];
}

/**
 * The ends as given, else at coloured marks, else at the openings. A maze with one opening is a
 * labyrinth, whose goal is its middle. Throws if that leaves an end open.
 */
export function chooseEnds(drawing: Drawing, ground: Ground, given: Given): ChosenEnds {
  const frame = new Frame(drawing, ground);
  const notices: Notice[] = [];
  const openings = (ground.openings ?? []).map((pixel) => frame.pointAt(pixel));
  const isNear = (a: Point, b: Point): boolean => distance(a, b) < 3 * drawing.corridor * drawing.factor;
  const blots = drawing.blots.map(({ x, y, hue }) => ({
    x: Math.floor(x * drawing.factor),
    y: Math.floor(y * drawing.factor),
    hue,
  }));
  const marks = endsAmong(blots);
  const marked = (end: "start" | "goal"): Point | undefined => {
    const mark = marks[end];
    if (mark === undefined) return undefined;
    const isAlone = marks.start === undefined || marks.goal === undefined;
    if (isAlone && openings.length === 2 && !openings.some((opening) => isNear(opening, mark))) return undefined;
    notices.push(notice(`${end}-at-mark`, { point: textOfPoint(mark), hue: mark.hue }));
    return { x: mark.x, y: mark.y };
  };
  const guessed = (end: "start" | "goal", other: Point | undefined): Point => {
    if (openings.length === 0 || openings.length > 2) throw refusal("no-drawing-ends", { count: openings.length });
    const [farthest] = other ? openings.toSorted((a, b) => distance(b, other) - distance(a, other)) : openings;
    const isTaken =
      other !== undefined &&
      openings.length === 1 &&
      !isWellInside(ground, frame.pixelAt(other), isNear(farthest, other));
    const point = isTaken ? frame.pointAt(middleOf(ground, drawing.corridor)) : farthest;
    notices.push(
      notice(isTaken ? `${end}-in-middle` : `${end}-in-gap`, { start: textOfPoint(point), goal: textOfPoint(point) }),
    );
    return point;
  };

  const knownStart = given.start ?? marked("start");
  const knownGoals = given.goals ?? [marked("goal") ?? []].flat();
  const start = knownStart ?? guessed("start", knownGoals[0]);
  return { ends: [start, ...(knownGoals.length > 0 ? knownGoals : [guessed("goal", start)])], notices };
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

const isWellInside = ({ inside }: Ground, pixel: number, isAtOpening: boolean): boolean =>
  inside.data[pixel] === 1 && !isAtOpening;

/** The roomiest pixel near the centre. */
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
