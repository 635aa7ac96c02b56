import { IntQueue } from "../collections/int-queue.ts";
import { NONE } from "../maze/directions.ts";
import { Flood } from "../maze/flood.ts";
import { heldAfter, type KeySet, keysOn, mayEnter } from "../maze/keys.ts";
import { boardOf, type Ends, endsOf, type Maze } from "../maze/maze.ts";
import { movesHolding } from "../movement/key-graph.ts";
import { MoveGraph } from "../movement/move-graph.ts";
import { finish } from "../run/run.ts";

/** A position from which a goal is known to be so many moves away. */
interface Source {
  readonly position: number;
  readonly moves: number;
}

/**
 * The fewest moves from each position to a goal. They depend on the keys that are held, so each set of keys has a table
 * of its own. A player either walks to a goal with those keys, or walks to one more key and goes on by the table of the
 * larger set.
 */
class GoalDistances {
  readonly revision: number;
  private readonly graph: MoveGraph;
  private readonly ends: Ends;
  /** Only the tables that a game has asked for are kept. The others are reduced to their values at the keys. */
  private readonly tables: Map<KeySet, Int32Array> = new Map();
  private readonly movesAtKeys: Map<KeySet, Map<number, number>> = new Map();

  constructor(maze: Maze) {
    this.graph = new MoveGraph(boardOf(maze));
    this.ends = endsOf(maze);
    this.revision = this.graph.board.revision;
  }

  tableFor(held: KeySet): Int32Array {
    const table = this.tables.get(held) ?? this.measure(held);
    this.tables.set(held, table);
    return table;
  }

  /** A breadth-first search backwards, which each source joins when the search has come as far as its distance. */
  private measure(held: KeySet): Int32Array {
    const { graph, ends } = this;
    const goals = ends.goals.map((position) => ({ position, moves: 0 }));
    const waiting = [...goals, ...this.keysToFetch(held)].sort((a, b) => b.moves - a.moves);
    const table = new Int32Array(graph.board.grid.size).fill(NONE);
    const queue = new IntQueue();
    const reach = (position: number, moves: number): void => {
      if (table[position] !== NONE) return;
      table[position] = moves;
      if (mayEnter(graph.board, held, position)) queue.push(position);
    };
    for (let moves = 0; queue.length > 0 || waiting.length > 0; moves++) {
      while (waiting.at(-1)?.moves === moves) reach((waiting.pop() as Source).position, moves);
      for (let inRing = queue.length; inRing > 0; inRing--) {
        const { nodes, count } = graph.predecessors(queue.shift());
        for (let way = 0; way < count; way++) reach(nodes[way], moves + 1);
      }
    }
    return table;
  }

  /** The other keys that a player with these can reach, and from which the game can still be won. */
  private keysToFetch(held: KeySet): Source[] {
    const { graph, ends } = this;
    const { board } = graph;
    const missing = keysOn(board).filter(({ at }) => heldAfter(board, held, at) !== held);
    if (missing.length === 0) return [];
    const flood = new Flood(board.grid, (position) => movesHolding(graph, held, position));
    finish((budget) => flood.spread(ends.start, budget));
    return missing
      .filter(({ at }) => flood.reached[at] === 1)
      .map(({ at }) => ({ position: at, moves: this.movesFromKey(heldAfter(board, held, at), at) }))
      .filter(({ moves }) => moves !== NONE);
  }

  private movesFromKey(held: KeySet, position: number): number {
    if (!this.movesAtKeys.has(held)) {
      const table = this.measure(held);
      this.movesAtKeys.set(held, new Map(keysOn(this.graph.board).map(({ at }) => [at, table[at]])));
    }
    return this.movesAtKeys.get(held)?.get(position) ?? NONE;
  }
}

const known = new WeakMap<Maze, GoalDistances>();

/**
 * The fewest moves from each position to a goal for a player who holds some keys, or NONE. The first call for a maze
 * reads all of it, once for each set of keys that can be collected.
 */
export function movesToGoal(maze: Maze, held: KeySet): Int32Array {
  const cached = known.get(maze);
  const distances = cached?.revision === boardOf(maze).revision ? cached : new GoalDistances(maze);
  known.set(maze, distances);
  return distances.tableFor(held);
}
