import { withRounding } from "../../search/rounding.ts";
import type { Leg } from "./legs.ts";

/** A cluster's nodes, and the legs between them. A large map has tens of thousands, so each is packed into few arrays. */
export class Cluster {
  readonly nodes: readonly number[];
  /** The edges of the nth node run from `first[n]` to `first[n + 1]`. */
  readonly first: Uint32Array;
  readonly targets: Int32Array;
  readonly costs: Float32Array;
  /** An edge's directions run from `firstStep[edge]` to `firstStep[edge + 1]`. */
  readonly firstStep: Uint32Array;
  readonly steps: Uint8Array;

  /** `legs[a][b]` leads from the ath node to the bth. One that is no cheaper than the way through a third is left out. */
  constructor(nodes: readonly number[], legs: readonly (readonly (Leg | null)[])[]) {
    const count = nodes.length;
    const prices = new Float64Array(count * count).map(
      (_, pair) => legs[Math.floor(pair / count)][pair % count]?.cost ?? Infinity,
    );
    const kept = nodes.map((_, a) => [...nodes.keys()].filter((b) => isNeeded(prices, count, a, b)));
    const edges = kept.flatMap((row, a) => row.map((b) => legs[a][b] as Leg));
    const stepCount = edges.reduce((sum, { steps }) => sum + steps.length, 0);
    const buffer = new ArrayBuffer(4 * (count + 3 * edges.length + 2) + stepCount);
    this.nodes = nodes;
    this.first = new Uint32Array(buffer, 0, count + 1);
    this.targets = new Int32Array(buffer, endOf(this.first), edges.length);
    this.costs = new Float32Array(buffer, endOf(this.targets), edges.length);
    this.firstStep = new Uint32Array(buffer, endOf(this.costs), edges.length + 1);
    this.steps = new Uint8Array(buffer, endOf(this.firstStep));

    let edge = 0;
    for (const [a, row] of kept.entries()) {
      for (const b of row) {
        const { steps, cost: price } = edges[edge];
        this.targets[edge] = nodes[b];
        this.costs[edge] = price;
        this.steps.set(steps, this.firstStep[edge]);
        this.firstStep[edge + 1] = this.firstStep[edge++] + steps.length;
      }
      this.first[a + 1] = edge;
    }
  }
}

const endOf = ({ byteOffset, byteLength }: ArrayBufferView): number => byteOffset + byteLength;

function isNeeded(prices: Float64Array, count: number, a: number, b: number): boolean {
  const toBeat = withRounding(prices[a * count + b]);
  for (let via = 0; via < count; via++) {
    const [first, second] = [prices[a * count + via], prices[via * count + b]];
    if (first + second <= toBeat && first > 0 && second > 0) return false;
  }
  return a !== b && toBeat < Infinity;
}
