import type { Place } from "../collections/ball-tree.ts";
import type { Board } from "../maze/board.ts";
import { NONE } from "../maze/directions.ts";
import type { BoardLink } from "../maze/links.ts";
import type { MoveGraph } from "../movement/move-graph.ts";
import { type Movement, openDistance } from "../movement/movement.ts";
import { type Gap, gapTo, goalAt } from "./goals.ts";
import { withRounding } from "./rounding.ts";
import type { Target } from "./target.ts";

/** A lower bound on the cost from a position to a target. No move lowers it by more than its cost (it is consistent). */
export interface Estimate {
  at(position: number): number;
  /**
   * Whether the estimate is still valid after the edits so far. It is needed only by an estimate that depends on more
   * than the map's lowest cost and its links.
   */
  holds?(): boolean;
}

/**
 * The distance to a target with all walls removed, at the map's lowest cost. A link may be cheaper than that, so the
 * estimate is at most the distance to the nearest link's entrance plus the cheapest way to the target through any link.
 */
export function openGround(graph: MoveGraph, target: Target): Estimate {
  const { board, grid, movement, diagonalLength } = graph;
  const { zones } = target;
  const { rate, links, toEntrance } = board.hasLinks
    ? shortcutsOn(graph)
    : { rate: graph.leastCost, links: [], toEntrance: null };
  const range = withRounding(target.range) * (diagonalLength / movement.diagonalLength);
  if (zones.length === 1 && grid.isSquare && !grid.wrap && toEntrance === null) {
    return new ToRectangle(zones[0], grid.width, rate, diagonalLength, range);
  }
  const toZone = diagonalLength === movement.diagonalLength ? target.gap : gapTo(grid, zones, diagonalLength);
  const onFoot = (position: number): number => rate * Math.max(toZone(position) - range, 0);
  const byLink = (links as readonly BoardLink[]).reduce(
    (least, { to, cost }) => Math.min(least, cost + onFoot(to)),
    Infinity,
  );
  return {
    at(position: number): number {
      const walk = onFoot(position);
      return walk <= byLink || toEntrance === null ? walk : Math.min(walk, rate * toEntrance(position) + byLink);
    },
  };
}

/** A fast path for the usual case: one goal on square tiles. */
class ToRectangle implements Estimate {
  private readonly goal: Place;
  private readonly mapWidth: number;
  private readonly rate: number;
  /** How much longer a diagonal step is than a straight one. */
  private readonly slant: number;
  private readonly range: number;

  constructor(goal: Place, mapWidth: number, rate: number, diagonalLength: number, range: number) {
    this.goal = goal;
    this.mapWidth = mapWidth;
    this.rate = rate;
    this.slant = diagonalLength - 1;
    this.range = range;
  }

  at(position: number): number {
    const { goal, mapWidth } = this;
    const y = (position / mapWidth) | 0;
    const across = beyond(position - y * mapWidth - goal.x, goal.width);
    const down = beyond(y - goal.y, goal.height);
    return this.rate * Math.max(Math.max(across, down) + this.slant * Math.min(across, down) - this.range, 0);
  }
}

const beyond = (offset: number, length: number): number => Math.max(-offset | 0, offset - length + 1, 0);

/** With more shortcuts than this, checking them in each query costs more time than it saves. */
const MOST_SHORTCUTS = 256;

/** The links that cost less than any walk between their ends. Only these can make an estimate too high. */
class Shortcuts {
  /**
   * A two-way link appears twice. With too many shortcuts the list is empty, and `rate` is lowered to cover them all.
   */
  links: readonly BoardLink[] = [];
  toEntrance: Gap | null = null;
  rate = 0;
  private key: readonly [number, number, Movement | null] = [NONE, 0, null];
  private readonly board: Board;

  constructor(board: Board) {
    this.board = board;
  }

  update({ grid, movement, leastCost }: MoveGraph): this {
    const { all = [], revision = 0 } = this.board.links ?? {};
    const key = [revision, leastCost, movement] as const;
    if (key.every((part, at) => part === this.key[at])) return this;
    const rateOf = ({ from, to, cost }: BoardLink): number => cost / openDistance(grid, movement, from, to);
    const found = [...all].filter((link) => rateOf(link) < leastCost);
    const areFew = found.length <= MOST_SHORTCUTS;
    this.key = key;
    this.rate = areFew ? leastCost : found.reduce((least, link) => Math.min(least, rateOf(link)), leastCost);
    this.links = (areFew ? found : []).flatMap((link) =>
      link.oneWay ? link : [link, { ...link, from: link.to, to: link.from }],
    );
    const entrances = this.links.map(({ from }) => goalAt(grid, from));
    this.toEntrance = entrances.length > 0 ? gapTo(grid, entrances, movement.diagonalLength) : null;
    return this;
  }
}

export const shortcutsOn = (graph: MoveGraph): Shortcuts => graph.board.cache(Shortcuts).update(graph);
