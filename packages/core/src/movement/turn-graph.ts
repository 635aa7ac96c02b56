import { firstDirection, withoutFirst } from "../maze/directions.ts";
import type { KeySet } from "../maze/keys.ts";
import { checkPositionCount } from "../maze/limits.ts";
import type { MoveGraph } from "./move-graph.ts";
import type { Graph, Moves } from "./moves.ts";

/** At the start, and after a link, a walker has no heading, so its next step does not count as a turn. */
const NO_HEADING = 0;

/**
 * A move graph in which each change of direction has a cost. The cheapest way on from a position then depends on how one
 * arrived, so a node is a position and a heading. The nodes lie in layers: first every position without a heading, and
 * then a layer for each point of the compass.
 */
export class TurnGraph implements Graph {
  readonly size: number;
  private readonly layers: number;
  private readonly moves: MoveGraph;
  private readonly turnCost: number;

  constructor(moves: MoveGraph, turnCost: number) {
    this.layers = moves.grid.isSquare && moves.movement.diagonals === "never" ? 5 : 9;
    this.size = this.layers * moves.size;
    this.moves = moves;
    this.turnCost = turnCost;
    checkPositionCount(this.size, `with turnCost, which counts each position ${this.layers} times, this maze`);
  }

  successors(node: number): Moves {
    const { grid, size, list } = this.moves;
    const position = node % size;
    const layer = (node - position) / size;
    list.count = 0;
    for (let rest = this.moves.stepsFrom(position); rest !== 0; rest = withoutFirst(rest)) {
      const direction = firstDirection(rest);
      const next = grid.step(position, direction);
      const nextLayer = 1 + grid.heading(position, direction);
      list.add(nextLayer * size + next, this.moves.stepCost(direction, next) + this.costOfTurn(layer, nextLayer));
    }
    this.moves.addLinks(position, false);
    this.moves.addExtraCosts(position, false);
    return list;
  }

  predecessors(node: number): Moves {
    const { grid, size, list } = this.moves;
    const position = node % size;
    const layer = (node - position) / size;
    list.count = 0;
    if (layer === NO_HEADING) this.moves.addLinks(position, true);
    for (let rest = this.moves.stepsInto(position); rest !== 0; rest = withoutFirst(rest)) {
      const direction = firstDirection(rest);
      const previous = grid.step(position, direction);
      if (1 + grid.heading(previous, grid.back(position, direction)) !== layer) continue;
      list.add(previous, this.moves.stepCost(direction, position));
    }
    this.moves.addExtraCosts(position, true);
    // So far the list holds the predecessors without a heading. Add each of them again for every heading.
    for (let move = list.count - 1; move >= 0; move--) {
      for (let before = 1; before < this.layers; before++) {
        list.add(before * size + list.nodes[move], list.costs[move] + this.costOfTurn(before, layer));
      }
    }
    return list;
  }

  private costOfTurn(before: number, after: number): number {
    return before === after || before === NO_HEADING || after === NO_HEADING ? 0 : this.turnCost;
  }
}

/** The graph that a walker searches, if turning has this cost and it lacks these keys. */
export function graphFor(moves: MoveGraph, turnCost: number, missing: KeySet = 0): Graph {
  const graph = turnCost > 0 ? new TurnGraph(moves, turnCost) : moves;
  return missing === 0 ? graph : (moves.board.keys?.graphOver(graph, moves, missing) ?? graph);
}
