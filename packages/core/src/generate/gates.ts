import { DisjointSets } from "../collections/disjoint-sets.ts";
import { IntList } from "../collections/int-list.ts";
import { Flood } from "../maze/flood.ts";
import type { Ends } from "../maze/maze.ts";
import type { MoveGraph } from "../movement/move-graph.ts";
import type { Budget, Steps } from "../run/run.ts";

/**
 * The places where doors can separate the start from the goal. The positions at one distance from the start form a
 * ring. A gate is the part of a ring from which the goal can be reached through later rings only. Every route passes
 * every gate. In a perfect maze a gate is one position, and with loops it may be several.
 */
export interface Gates {
  /** The moves of a shortest route. There is a gate at each distance from 1 to one less than this. */
  readonly length: number;
  /** The fewest moves from the start to each position. */
  readonly distances: Int32Array;
  at(distance: number): number[];
}

/** Finds the gates. The maze must be connected, and all its moves must be two-way. Almost linear time. */
export function* findGates(graph: MoveGraph, { start, goals: [goal] }: Ends, budget: Budget): Steps<Gates> {
  const distances = new Int32Array(graph.size);
  const [nearestFirst, ringStarts] = [new IntList(), new IntList()];
  yield* new Flood(graph.grid, (position) => graph.successors(position)).spread(start, budget, (position, moves) => {
    if (moves === ringStarts.length) ringStarts.push(nearestFirst.length);
    nearestFirst.push(position);
    distances[position] = moves;
  });
  ringStarts.push(nearestFirst.length);
  const ringAt = (distance: number): Int32Array =>
    nearestFirst.items.subarray(ringStarts.get(distance), ringStarts.get(distance + 1));

  // The rings are joined up from the outside in, so that `beyond` always holds the parts that lie past the next ring.
  const beyond = new DisjointSets(graph.size);
  const isInGate = new Uint8Array(graph.size);
  for (let distance = ringStarts.length - 2; distance > 0; distance--) {
    const ring = ringAt(distance);
    for (const position of distance < distances[goal] ? ring : []) {
      const { nodes, count } = graph.successors(position);
      for (let move = 0; move < count; move++) {
        if (beyond.find(nodes[move]) === beyond.find(goal)) isInGate[position] = 1;
      }
    }
    for (const position of ring) {
      const { nodes, count } = graph.successors(position);
      for (let move = 0; move < count; move++)
        if (distances[nodes[move]] >= distance) beyond.join(position, nodes[move]);
    }
    if (budget.spend(ring.length)) yield;
  }
  const at = (distance: number): number[] => [...ringAt(distance)].filter((position) => isInGate[position] === 1);
  return { length: distances[goal], distances, at };
}
