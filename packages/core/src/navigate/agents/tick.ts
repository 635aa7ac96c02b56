import type { Xoshiro } from "../../random/xoshiro.ts";
import type { Neighbours } from "./neighbours.ts";

/** What the agents know as they decide. Times are in seconds. */
export interface Tick {
  /** When the tick begins. */
  readonly now: number;
  readonly length: number;
  /** The time since the previous tick began. */
  readonly passed: number;
  readonly neighbours: Neighbours;
  readonly random: Xoshiro;
}
