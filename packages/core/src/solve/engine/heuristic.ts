import { BallTree } from "../../collections/ball-tree.ts";
import type { Board } from "../../maze/board.ts";
import { NONE } from "../../maze/directions.ts";
import type { BoardLink } from "../../maze/links.ts";
import { pointOf } from "../../maze/maze.ts";
import type { MoveGraph } from "../../movement/move-graph.ts";
import { type Movement, openDistance } from "../../movement/movement.ts";
import { type Goals, openMetric } from "./goals.ts";

export interface Heuristic {
  /** Never more than the cost from a position to a goal (admissible), and no move lowers it by more than its cost (consistent). */
  estimate(position: number): number;
}

/**
 * The distance to a goal across open ground, at the map's least cost. A link may beat that, so the estimate is also no
 * more than the way to the nearest link's entrance plus the best that any link offers from there.
 */
export class OpenGround implements Heuristic {
  readonly leastCost: number;
  private readonly goals: Goals;
  private readonly graph: MoveGraph;
  /** Null if no link is a shortcut. */
  readonly entrances: BallTree | null = null;
  private readonly byLink: number = Infinity;
  /** For the usual case, one goal on squares and no shortcut, the map's width. Else 0. */
  private readonly width: number;
  private readonly goalX: number;
  private readonly goalY: number;
  /** What a diagonal step saves over two straight ones. */
  private readonly diagonalSaving: number;

  constructor(graph: MoveGraph, goals: Goals) {
    this.leastCost = graph.leastCost;
    this.goals = goals;
    this.graph = graph;
    if (graph.board.hasLinks) {
      const { entrances, links } = graph.board.cache(Shortcuts).on(graph);
      this.entrances = entrances;
      for (const { to, cost } of links) this.byLink = Math.min(this.byLink, cost + this.onFoot(to));
    }
    this.width = graph.grid.isSquare && goals.only !== NONE && this.entrances === null ? graph.grid.width : 0;
    this.goalX = goals.points[0].x;
    this.goalY = goals.points[0].y;
    this.diagonalSaving = this.leastCost * (2 - graph.movement.diagonalLength);
  }

  estimate(position: number): number {
    const { width } = this;
    if (width === 0) return this.generalEstimate(position);
    const y = (position / width) | 0;
    const across = Math.abs(position - y * width - this.goalX);
    const down = Math.abs(y - this.goalY);
    return this.leastCost * (across + down) - this.diagonalSaving * Math.min(across, down);
  }

  private generalEstimate(position: number): number {
    const onFoot = this.onFoot(position);
    if (this.entrances === null || onFoot <= this.byLink) return onFoot;
    const { grid } = this.graph;
    const toEntrance = this.entrances.nearest(grid.xOf(position), grid.yOf(position));
    return Math.min(onFoot, this.leastCost * toEntrance + this.byLink);
  }

  private onFoot(position: number): number {
    return this.leastCost * Math.max(this.goals.distance(position) - this.goals.reach, 0);
  }
}

/** The links that cost less than walking between their ends could, each way on its own. No other link spoils an estimate. */
class Shortcuts {
  links: readonly BoardLink[] = [];
  entrances: BallTree | null = null;
  private readonly board: Board;
  private revision: number = NONE;
  private leastCost = 0;
  private movement: Movement | null = null;

  constructor(board: Board) {
    this.board = board;
  }

  on(graph: MoveGraph): this {
    const { grid, movement, leastCost } = graph;
    const { all = [], revision = 0 } = this.board.links ?? {};
    if (revision === this.revision && leastCost === this.leastCost && movement === this.movement) return this;
    this.revision = revision;
    this.leastCost = leastCost;
    this.movement = movement;
    this.links = [...all]
      .filter(({ from, to, cost }) => cost < leastCost * openDistance(grid, movement, from, to))
      .flatMap((link) => (link.oneWay ? [link] : [link, { ...link, from: link.to, to: link.from }]));
    const points = this.links.map(({ from }) => pointOf(grid, from));
    this.entrances = points.length > 0 ? new BallTree(points, openMetric(graph)) : null;
    return this;
  }
}
