// Routes for a body that is too wide for the centres of tiles: A* over points half a tile apart.
//
// The middle of every gap between two walls is such a point, so a gap is open exactly if the body fits there. A point
// that is too near a wall moves onto the ridge: the line midway between that wall and the opposite one. This finds
// diagonal gaps.

import { firstDirection, NONE, only, STEP_X, STEP_Y, withoutFirst } from "../../maze/directions.ts";
import { pointOf } from "../../maze/maze.ts";
import type { Point } from "../../maze/shapes/grid.ts";
import { SquareGrid } from "../../maze/shapes/square.ts";
import { tileMovement } from "../../movement/movement.ts";
import { type Graph, Moves } from "../../movement/moves.ts";
import { Budget } from "../../run/run.ts";
import { BestFirst } from "../../search/best-first.ts";
import { shortcutsOn } from "../../search/estimate.ts";
import type { Labels } from "../../search/labels.ts";
import { type Scratch, ScratchPool } from "../../search/scratch.ts";
import { distance, TOUCH } from "./geometry.ts";
import type { Ground } from "./ground.ts";
import { type Aim, endFrom, jumpCost, jumpsFrom, type Walks } from "./walks.ts";

/** From the start, and in a tight place, a step may lead this many points away. */
const LONG_STEP = 2;

/**
 * The weight of the estimate. The route is pulled taut afterwards, so a nearly cheapest one is enough, and saves most
 * of the search.
 */
const WEIGHT = 1.1;

/** A ridge that is farther from a point than this is left to other points. */
const FARTHEST_RIDGE = 0.49;

/** Where the body stands for a point of the lattice. */
const NOWHERE = 0;
const ON_POINT = 1;
const ON_RIDGE = 2;

const ONE_CORNER = /* @__PURE__ */ tileMovement("one-corner");

/** A separate pool, because searches over tiles need less memory. */
class LatticePool extends ScratchPool {}

/** Point x,y of the lattice lies at x / 2 - 0.5, y / 2 - 0.5. The start and the end are two further nodes. */
export class Lattice implements Graph {
  readonly size: number;
  /** Nodes expanded. */
  visited = 0;
  private readonly ground: Ground;
  private readonly points: SquareGrid;
  private readonly from: Point;
  private readonly aim: Aim;
  private readonly allows: ((point: Point) => boolean) | undefined;
  private readonly pool: ScratchPool;
  /**
   * A cache of NOWHERE, ON_POINT or ON_RIDGE for each point that has been tested. It is stored as the labels' costs.
   */
  private readonly known: Scratch;
  private readonly ridges: Map<number, Point> = new Map();
  private readonly moves: Moves = new Moves();

  /** With `allows`, the route is a detour: it keeps to those points, and takes no link. */
  constructor(ground: Ground, from: Point, aim: Aim, allows?: (point: Point) => boolean) {
    const { width, height, wrap } = ground.grid;
    this.points = new SquareGrid(2 * width, 2 * height, wrap);
    this.size = this.points.size + 2;
    this.ground = ground;
    this.from = from;
    this.aim = aim;
    this.allows = allows;
    this.pool = ground.board.cache(LatticePool);
    this.known = this.pool.borrow(this.size);
  }

  /** Finds the route, or returns null. A lattice can be searched only once. */
  search(): Walks | null {
    const { pool, size } = this;
    const [start, end] = [size - 2, size - 1];
    const scratch = pool.borrow(size);
    const search = new BestFirst(this, scratch, { estimate: this.estimate(scratch.labels) });
    search.offer(start, 0);
    search.advance(new Budget(), (node) => node === end);
    const nodes = scratch.labels.has(end) ? scratch.labels.routeTo(end, scratch.route).view().subarray(1, -1) : null;
    const walks = nodes && this.walksOver(nodes);
    this.visited = scratch.labels.visited;
    pool.giveBack(scratch);
    pool.giveBack(this.known);
    return walks;
  }

  successors(node: number): Moves {
    const { ground, moves, aim } = this;
    const isStart = node >= this.points.size;
    const here = isStart ? this.from : this.placeOf(node);
    moves.count = 0;
    if (isStart || !this.addSteps(node, here)) this.addLongSteps(isStart ? here : this.pointOf(node), here);
    if (!isStart && ground.board.hasLinks && this.allows === undefined) this.addLinks(node, here);
    if (distance(here, ground.imageOf(aim.to, here)) <= aim.within + LONG_STEP) {
      const cost = ground.costOf(here, endFrom(ground, here, aim));
      if (cost < Infinity) moves.add(this.size - 1, cost);
    }
    return moves;
  }

  predecessors(): Moves {
    throw new Error("a lattice is searched forwards only");
  }

  private estimate(labels: Labels): (node: number) => number {
    const { ground, aim, points } = this;
    const { grid, graph, board } = ground;
    const { rate, links } = board.hasLinks ? shortcutsOn(graph) : { rate: graph.leastCost, links: [] };
    const onFoot = ({ x, y }: Point): number =>
      rate * Math.max(grid.distance(x, y, aim.to.x, aim.to.y, Math.SQRT2) - aim.within, 0);
    const byLink = links.reduce((least, { to, cost }) => Math.min(least, cost + onFoot(pointOf(grid, to))), Infinity);
    // Closed nodes are skipped. With a weighted estimate they would be reopened all the time, for little gain.
    return (node) =>
      node >= points.size
        ? 0
        : labels.isClosed(node)
          ? Infinity
          : WEIGHT * Math.min(onFoot(this.pointOf(node)), byLink);
  }

  /** Adds the steps to the eight points around, unless the body is in a tight place. Returns whether it did. */
  private addSteps(node: number, here: Point): boolean {
    const { ground, points, moves } = this;
    const [x, y] = [points.xOf(node), points.yOf(node)];
    let open = 0;
    if (this.standAt(node) === ON_RIDGE) return false;
    for (let direction = 0; direction < 8; direction++) {
      const stand = this.standAt(points.wrapped(x + STEP_X[direction], y + STEP_Y[direction]));
      if (stand === ON_RIDGE) return false;
      if (stand === ON_POINT) open |= only(direction);
    }
    // A diagonal step with neither side open leads through a diagonal gap.
    if (ONE_CORNER.allowed[open] !== open) return false;
    // A straight step between two points where the body fits is always clear, and so is a diagonal between four.
    const { allowed, lengths } = ground.graph.movement;
    for (let rest = allowed[open]; rest !== 0; rest = withoutFirst(rest)) {
      const direction = firstDirection(rest);
      const [across, down] = [STEP_X[direction], STEP_Y[direction]];
      const cost = ground.isEven
        ? lengths[direction] / 2
        : ground.costOfClearLine(here, { x: here.x + across / 2, y: here.y + down / 2 });
      if (cost < Infinity) moves.add(points.wrapped(x + across, y + down), cost);
    }
    return true;
  }

  /** Tests the line to each place near a point. */
  private addLongSteps(point: Point, here: Point): void {
    const { ground, points } = this;
    const [x, y] = [Math.round(2 * point.x + 1), Math.round(2 * point.y + 1)];
    for (let down = -LONG_STEP; down <= LONG_STEP; down++) {
      for (let across = -LONG_STEP; across <= LONG_STEP; across++) {
        const node = points.wrapped(x + across, y + down);
        const cost =
          this.standAt(node) === NOWHERE ? Infinity : ground.costOf(here, ground.imageOf(this.placeOf(node), here));
        if (cost < Infinity) this.moves.add(node, cost);
      }
    }
  }

  /** A link joins the centres of two tiles, if the body fits on both. */
  private addLinks(node: number, here: Point): void {
    const { ground, points } = this;
    if (!this.isOnCentre(node) || ground.board.links?.isEnd[ground.tileAt(here)] === 0) return;
    for (const { to, cost } of jumpsFrom(ground, here)) {
      if (ground.fits(to)) this.moves.add(points.positionOf(2 * to.x + 1, 2 * to.y + 1), cost);
    }
  }

  private walksOver(nodes: Int32Array): Walks {
    const { ground } = this;
    const walks: Walks = [[this.from]];
    let here = this.from;
    for (const [index, node] of nodes.entries()) {
      const place = this.placeOf(node);
      const mayJump =
        index > 0 && this.allows === undefined && this.isOnCentre(nodes[index - 1]) && this.isOnCentre(node);
      const jump = mayJump && ground.board.hasLinks ? jumpCost(ground, here, place) : Infinity;
      const isJump = jump < Infinity && jump < ground.costOf(here, ground.imageOf(place, here));
      here = isJump ? place : ground.imageOf(place, here);
      if (isJump) walks.push([here]);
      else walks[walks.length - 1].push(here);
    }
    walks[walks.length - 1].push(endFrom(ground, here, this.aim));
    return walks;
  }

  private isOnCentre(node: number): boolean {
    return (this.points.xOf(node) & this.points.yOf(node) & 1) === 1 && this.standAt(node) === ON_POINT;
  }

  private pointOf(node: number): Point {
    return { x: this.points.xOf(node) / 2 - 0.5, y: this.points.yOf(node) / 2 - 0.5 };
  }

  private placeOf(node: number): Point {
    return this.standAt(node) === ON_POINT ? this.pointOf(node) : (this.ridges.get(node) as Point);
  }

  private standAt(node: number): number {
    const { labels } = this.known;
    if (node === NONE) return NOWHERE;
    if (labels.has(node)) return labels.costOf(node);
    const point = this.pointOf(node);
    const place = this.allows?.(point) === false ? null : this.ground.fits(point) ? point : this.ridgeBeside(point);
    if (place !== null && place !== point) this.ridges.set(node, place);
    const stand = place === null ? NOWHERE : place === point ? ON_POINT : ON_RIDGE;
    labels.keepCosts().relax(node, NONE, stand, 0);
    return stand;
  }

  /**
   * Moves a point straight away from its nearest wall, until another wall is as near. Null if that is too far, or the
   * body does not fit there.
   */
  private ridgeBeside({ x, y }: Point): Point | null {
    const { ground } = this;
    const gap = ground.clearance(x, y, ground.radius);
    if (gap === 0 || gap + FARTHEST_RIDGE < ground.radius) return null;
    const [stepX, stepY] = [ground.awayX / gap, ground.awayY / gap];
    const isPast = (along: number): boolean =>
      ground.clearance(x + along * stepX, y + along * stepY, gap + along) < gap + along - TOUCH / 16;
    let [before, past] = [ground.radius - gap - TOUCH, FARTHEST_RIDGE];
    if (!isPast(past) || isPast(before)) return null;
    while (past - before > TOUCH / 16) {
      const middle = (before + past) / 2;
      if (isPast(middle)) past = middle;
      else before = middle;
    }
    const ridge = { x: x + before * stepX, y: y + before * stepY };
    return ground.fits(ridge) ? ridge : null;
  }
}
