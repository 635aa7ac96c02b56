import type { IntList } from "../collections/int-list.ts";
import { IntQueue } from "../collections/int-queue.ts";
import type { Board } from "../maze/board.ts";
import { MoveGraph } from "../movement/move-graph.ts";
import type { Budget, Steps } from "../run/run.ts";
import { stopsTheEye } from "./glances.ts";

/** A way off the solution. */
export interface WrongTurn {
  /** The index in the route of the position that it leaves. */
  readonly step: number;
  /** The first position off the route. */
  readonly mouth: number;
  /** The glances that it takes to see all that is behind it. Where loops join two wrong turns, each has the part nearer to it. */
  glances: number;
}

const UNCLAIMED = 0;
const ON_ROUTE = -1;

/** Every way off a shortest route, in order. What lies beyond the goal misleads nobody, and is left out. */
export function* wrongTurnsOff(board: Board, route: IntList, budget: Budget): Steps<WrongTurn[]> {
  const { grid } = board;
  const graph = new MoveGraph(board);
  const turns: WrongTurn[] = [];
  /** The wrong turn that leads to each position, counted from 1. */
  const owners = new Int32Array(grid.size);
  const queue = new IntQueue();
  const claimAround = (position: number, ownerOf: (next: number) => number): void => {
    const moves = graph.successors(position);
    for (let move = 0; move < moves.count; move++) {
      const next = moves.nodes[move];
      if (owners[next] !== UNCLAIMED) continue;
      owners[next] = ownerOf(next);
      queue.push(next);
    }
  };

  for (const position of route.view()) owners[position] = ON_ROUTE;
  for (let step = 0; step < route.length - 1; step++) {
    claimAround(route.get(step), (mouth) => turns.push({ step, mouth, glances: 0 }));
    if (budget.spend()) yield;
  }
  while (queue.length > 0) {
    const position = queue.shift();
    if (stopsTheEye(board, position)) turns[owners[position] - 1].glances++;
    claimAround(position, () => owners[position]);
    if (budget.spend()) yield;
  }
  return turns;
}
