import type { Point } from "@bearings/core";
import { playerOf } from "@bearings/core/internal/game";
import { centreOf } from "@bearings/render-vector";
import type { Camera } from "../canvas/camera.ts";
import type { Drag } from "../canvas/gestures.ts";
import { ARROW_HEADINGS } from "../canvas/keys.ts";
import type { Match } from "./match.ts";

const { ArrowUp: up, ArrowLeft: left, ArrowDown: down, ArrowRight: right } = ARROW_HEADINGS;

const LETTER_HEADINGS: Readonly<Record<string, Point | undefined>> = {
  ...{ w: up, a: left, s: down, d: right },
  ...{ k: up, h: left, j: down, l: right },
};

/** For shapes with slanted sides, where two ways can lie in one arrow's direction. */
const SLANTED_HEADINGS: Readonly<Record<string, Point | undefined>> = {
  q: { x: -1, y: -1 },
  e: { x: 1, y: -1 },
  z: { x: -1, y: 1 },
  c: { x: 1, y: 1 },
};

const SWIPE_PIXELS = 24;

export const hasSlants = ({ game: { maze } }: Match): boolean => maze.shape !== "blocks" && maze.shape !== "square";

export function headingOfKey(key: string, match: Match): Point | undefined {
  const letter = key.toLowerCase();
  return ARROW_HEADINGS[key] ?? LETTER_HEADINGS[letter] ?? (hasSlants(match) ? SLANTED_HEADINGS[letter] : undefined);
}

/** A swipe runs that way to the next junction. A tap takes one step towards the place. */
export function steerByPointer(match: Match, camera: Camera, pressed: Point): Drag {
  let isSpent = false;
  const towards = (from: Point, to: Point): Point => ({ x: to.x - from.x, y: to.y - from.y });
  const origin = camera.toView(pressed);
  return {
    move(to: Point): void {
      const swipe = towards(origin, camera.toView(to));
      if (isSpent || Math.hypot(swipe.x, swipe.y) < SWIPE_PIXELS) return;
      isSpent = true;
      match.steer(swipe, "run");
    },
    end(): void {
      if (!isSpent) match.steer(towards(centreOf(match.game.maze, playerOf(match.game)), pressed), "step");
    },
    abandon(): void {},
  };
}
