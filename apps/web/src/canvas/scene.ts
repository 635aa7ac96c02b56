import type { Scene as StillScene } from "@bearings/render";
import type { Damage } from "./damage.ts";

/** What a canvas shows. It is read afresh for each repaint, so what lies behind it may change: say so with `damage`. */
export interface Scene extends StillScene {
  readonly damage: Damage;
}
