import type { Point } from "@bearings/core";
import { type CompassPoint, playerOf, wayTowards } from "@bearings/core/internal/game";
import { boardOf } from "@bearings/core/internal/maze";
import { type GameSession, hasSlants } from "@bearings/view-models/game";
import type { Camera } from "../canvas/camera.ts";
import type { Drag } from "../canvas/gestures.ts";

type Keys = Readonly<Record<string, CompassPoint | undefined>>;

const STRAIGHT_KEYS: Keys = {
  ...{ arrowup: "north", arrowleft: "west", arrowdown: "south", arrowright: "east" },
  ...{ w: "north", a: "west", s: "south", d: "east" },
  ...{ k: "north", h: "west", j: "south", l: "east" },
};

/** For shapes with slanted sides, where two ways can lie in one arrow's direction. */
const SLANTED_KEYS: Keys = { q: "north-west", e: "north-east", z: "south-west", c: "south-east" };

const SWIPE_PIXELS = 24;
/** The bear is drawn with at least this radius, however small the positions are. */
const BEAR_PIXELS = 9;

export function pointOfKey(key: string, { maze }: GameSession): CompassPoint | undefined {
  const name = key.toLowerCase();
  return STRAIGHT_KEYS[name] ?? (hasSlants(maze) ? SLANTED_KEYS[name] : undefined);
}

/** A swipe runs that way to the next junction. A tap takes one step towards the place, unless it is on the bear. */
export function steerByPointer(session: GameSession, camera: Camera, pressed: Point): Drag {
  let isSpent = false;
  const towards = (from: Point, to: Point): Point => ({ x: to.x - from.x, y: to.y - from.y });
  const origin = camera.toView(pressed);
  return {
    move(to: Point): void {
      const swipe = towards(origin, camera.toView(to));
      if (isSpent || Math.hypot(swipe.x, swipe.y) < SWIPE_PIXELS) return;
      isSpent = true;
      session.move(wayTowards(session.game, swipe), "run");
    },
    end(): void {
      const { game } = session;
      const { grid } = boardOf(game.maze);
      const heading = towards(grid.centre(playerOf(game)), pressed);
      const isOnBear =
        grid.locate(pressed) === playerOf(game) || Math.hypot(heading.x, heading.y) * camera.scale < BEAR_PIXELS;
      if (!isSpent && !isOnBear) session.move(wayTowards(game, heading), "step");
    },
    abandon(): void {},
  };
}
