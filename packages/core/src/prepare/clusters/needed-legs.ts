import { withRounding } from "../../search/rounding.ts";
import type { Leg } from "./legs.ts";

/**
 * `legs[a][b]` leads from node a of a cluster to node b. For each a, this lists every b whose leg is cheaper than the
 * way through any third node.
 */
export function neededLegs(legs: readonly (readonly (Leg | null)[])[]): number[][] {
  const count = legs.length;
  const prices = new Float64Array(count * count);
  for (let a = 0; a < count; a++) for (let b = 0; b < count; b++) prices[a * count + b] = legs[a][b]?.cost ?? Infinity;
  return legs.map((_, a) => [...legs.keys()].filter((b) => isNeeded(prices, count, a, b)));
}

function isNeeded(prices: Float64Array, count: number, a: number, b: number): boolean {
  const toBeat = withRounding(prices[a * count + b]);
  for (let via = 0; via < count; via++) {
    const first = prices[a * count + via];
    const second = prices[via * count + b];
    if (first + second <= toBeat && first > 0 && second > 0) return false;
  }
  return a !== b && toBeat < Infinity;
}
