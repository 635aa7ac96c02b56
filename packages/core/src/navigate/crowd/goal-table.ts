import type { Place } from "../../collections/ball-tree.ts";
import { listDirections } from "../../maze/directions.ts";
import type { MoveGraph } from "../../movement/move-graph.ts";
import { openDistance } from "../../movement/movement.ts";
import { finish } from "../../run/run.ts";
import { BestFirst } from "../../search/best-first.ts";
import { Corridor } from "../../search/corridor.ts";
import { withFrontier } from "../../search/frontier.ts";
import { type Goal, gapTo, tilesOf } from "../../search/goals.ts";
import { Labels } from "../../search/labels.ts";
import { Target } from "../../search/target.ts";

/** Where a unit is sent. */
export interface Destination {
  readonly goals: readonly Goal[];
  readonly within: number;
}

/** The positions of a good route, or null if there is none. */
export type FindRoute = (from: number, to: Destination) => readonly number[] | null;

/** A table covers at least this many tiles on each side of a route, so that a unit can dodge. */
const MARGIN = 2;

/** After this many positions without a route, one search of the whole map is faster than a search for each. */
const MOST_FAILURES = 16;

/**
 * The cost from each position to one destination, computed on demand. A solver finds a route from the position, and
 * Dijkstra's algorithm runs backwards through the corridor around it. So a table's size is in proportion to the length
 * of its routes.
 *
 * A cost may be too high if a better way leaves the corridor, but every known position has a move to one with a lower
 * cost.
 */
export class GoalTable {
  /** Identifies the destination. For one tile with no range, it is that tile's position. */
  readonly key: number | string;
  readonly destination: Destination;
  /** How many orders and places use this table. */
  users = 0;
  /** Whether an edit may have made the costs wrong. The table still answers, but is cleared before it would grow. */
  isStale = false;
  private readonly graph: MoveGraph;
  private readonly findRoute: FindRoute;
  private ownTarget: Target | null = null;
  private labels: Labels | null = null;
  /** The positions that the table covers, or null once it covers the whole map. */
  private corridor: Corridor | null;
  /** The positions from which it has found a route, and those from which it found none. */
  private origins: number[] = [];
  private failures: number[] = [];

  constructor(graph: MoveGraph, findRoute: FindRoute, key: number | string, destination: Destination) {
    this.key = key;
    this.destination = destination;
    this.graph = graph;
    this.findRoute = findRoute;
    this.corridor = new Corridor(graph.grid);
  }

  get target(): Target {
    this.ownTarget ??= new Target(this.graph, this.destination.goals, this.destination.within);
    return this.ownTarget;
  }

  /** The positions expanded since the table was last cleared. */
  get expanded(): number {
    return this.labels?.visited ?? 0;
  }

  /** Whether it has searched the map since it was last cleared. */
  get hasSearched(): boolean {
    return this.labels !== null || this.failures.length > 0;
  }

  isEnd(position: number): boolean {
    return typeof this.key === "number" ? position === this.key : this.target.has(position);
  }

  /** The cost from a position to the destination, or Infinity if there is no route. It may run a search. */
  costFrom(position: number): number {
    const known = this.knownCostFrom(position);
    return known === Infinity ? this.searchTo(position) : known;
  }

  /** The cost from a position, without searching. It is Infinity if no search has reached the position yet. */
  knownCostFrom(position: number): number {
    const known = this.labels === null ? Infinity : this.labels.costOf(position);
    return known === Infinity && this.isEnd(position) ? 0 : known;
  }

  /** Call it after any edit: which positions are ends may have changed. */
  forgetTarget(): void {
    this.ownTarget = null;
  }

  /** Whether a way that has opened at a position could shorten any of its routes. */
  mayGainFrom(position: number): boolean {
    const { board, grid, movement, leastCost } = this.graph;
    if (this.failures.length > 0 || (board.hasLinks && this.origins.length > 0)) return true;
    const { goals, within } = this.destination;
    const rest = gapTo(grid, goals, movement.diagonalLength)(position) - within - 2 * movement.diagonalLength;
    return this.origins.some(
      (from) => leastCost * (openDistance(grid, movement, from, position) + rest) < this.knownCostFrom(from),
    );
  }

  clear(): void {
    this.labels = null;
    this.corridor = new Corridor(this.graph.grid);
    this.origins = [];
    this.failures = [];
    this.isStale = false;
  }

  private searchTo(position: number): number {
    if (this.isStale) this.clear();
    const { graph, failures } = this;
    if (this.corridor === null || !graph.canStand(position) || failures.includes(position)) return Infinity;
    const { board, grid } = graph;
    const touchesKnown = listDirections(board.exits[position]).some((side) =>
      this.labels?.has(grid.step(position, side)),
    );
    if (touchesKnown) this.cover([position]);
    if (this.knownCostFrom(position) < Infinity) return this.knownCostFrom(position);

    const route = this.findRoute(position, this.destination);
    (route === null ? failures : this.origins).push(position);
    if (route !== null || failures.length === MOST_FAILURES) this.cover(route);
    return this.knownCostFrom(position);
  }

  /** Widens the corridor to hold some positions, or with null the whole map. A node outside it stays open until it does. */
  private cover(positions: readonly number[] | null): void {
    const { graph } = this;
    const { grid } = graph;
    const corridor = positions && this.corridor;
    this.corridor = corridor;
    this.labels ??= new Labels(graph.size, true);
    const { labels } = this;
    finish((budget) =>
      withFrontier(labels, (frontier) => {
        const wave = new BestFirst(graph, { labels, frontier }, { isBackward: true, expands: corridor });
        const open = (block: Place): void => {
          for (const tile of tilesOf(grid, block)) {
            if (this.isEnd(tile) && graph.canStand(tile)) wave.offer(tile, 0);
            if (labels.has(tile) && !labels.isClosed(tile)) frontier.push(tile, labels.costOf(tile), 0);
          }
        };
        if (positions === null) open({ x: 0, y: 0, width: grid.width, height: grid.height });
        for (const position of positions ?? []) corridor?.add(position, MARGIN, open);
        return wave.run(budget);
      }),
    );
  }
}
