// The shortest line on walls and floor: Anya (Harabor, Grastien, Öz and Aksakalli, 2016).
//
// A shortest line bends only at corners of walls, and only towards the wall. So this is A* over corners. A corner's
// neighbours are the corners in sight within the angle that such a bend allows. A cone of sight that leads away from
// the goal waits on the frontier like a corner, so a short query never looks far.

import { IntList } from "../../collections/int-list.ts";
import { MinHeap } from "../../collections/min-heap.ts";
import type { Board } from "../../maze/board.ts";
import { NONE } from "../../maze/directions.ts";
import type { Point } from "../../maze/shapes/grid.ts";
import type { Labels } from "../../search/labels.ts";
import { ScratchPool } from "../../search/scratch.ts";
import { FloorBits } from "./floor-bits.ts";
import { clamp, lengthOf, TOUCH, turnOf } from "./geometry.ts";
import { type Cone, FLAT, Sweep, type Viewer } from "./sweep.ts";

/**
 * A corner's node is the tile below and to the right of it. No route bends at the map's top left corner, so node 0 is
 * free for the start.
 */
const START = 0;

/**
 * A cone is followed while its priority is within this much of the best on the frontier. That saves most of the
 * queueing.
 */
const SLACK = 0.5;

/** The ends and the bends, or null if there is no route. Each end must touch floor. `blocked` tiles count as walls. */
export function shortestLine(board: Board, from: Point, to: Point, blocked: readonly number[]): Point[] | null {
  const [bits, pool] = [board.cache(FloorBits), board.cache(ScratchPool)];
  const scratch = pool.borrow(board.grid.size);
  for (const tile of blocked) bits.set(tile, false);
  const bends = new Anya(bits, board.grid.width, scratch.labels.keepCosts(), from, to).search();
  for (const tile of blocked) bits.tileChanged(tile);
  pool.giveBack(scratch);
  if (bends === null) return null;
  // Drop the corners that the line only touches without bending.
  const path = [from];
  for (const [index, bend] of bends.entries()) {
    if (Math.abs(turnOf(path[path.length - 1], bend, bends[index + 1] ?? to)) > TOUCH) path.push(bend);
  }
  return [...path, to];
}

/**
 * Converts a coordinate to those of a `Sweep`. If it is within rounding error of a tile's border, it snaps to the
 * border.
 */
const fromCorner = (coordinate: number): number =>
  Math.abs(Math.round(coordinate + 0.5) - coordinate - 0.5) < TOUCH ? Math.round(coordinate + 0.5) : coordinate + 0.5;

/**
 * The frontier. It holds corners, and `~index` for each of `cones`. It cannot be a `Frontier`, because cones have no
 * labels.
 */
const OPEN = /* @__PURE__ */ new MinHeap();

class Anya implements Viewer {
  private readonly bits: FloorBits;
  private readonly width: number;
  private readonly labels: Labels;
  private readonly sweep: Sweep;
  private readonly startX: number;
  private readonly startY: number;
  private readonly cones: Cone[] = [];
  private readonly coneRoots: IntList = new IntList();
  /** The node that the sweep looks from, and the cost to it. */
  private root: number = START;
  private rootCost = NaN;
  /** The priority of the node that is being expanded, and that of the cone that `wants` last saw. */
  private priority = NaN;
  private conePriority = NaN;
  /** The length of the best line so far, and its last bend. */
  private best = Infinity;
  private last: number = NONE;

  constructor(bits: FloorBits, width: number, labels: Labels, from: Point, to: Point) {
    this.bits = bits;
    this.width = width;
    this.labels = labels;
    this.startX = fromCorner(from.x);
    this.startY = fromCorner(from.y);
    this.sweep = new Sweep(bits, width, this);
    this.sweep.goalX = fromCorner(to.x);
    this.sweep.goalY = fromCorner(to.y);
  }

  search(): Point[] | null {
    const { labels, sweep } = this;
    OPEN.clear();
    this.expandStart();
    while (OPEN.leastKey() < this.best) {
      this.priority = OPEN.leastKey();
      const node = OPEN.pop();
      if (node < 0) {
        const { y, step, left, right, first, end } = this.cones[~node];
        this.setRoot(this.coneRoots.get(~node));
        sweep.follow(y, step, left, right, first, end);
      } else if (!labels.isClosed(node)) this.expandCorner(node);
    }
    if (this.last === NONE) return null;
    const corners = labels.routeTo(this.last, new IntList()).view().subarray(1);
    return Array.from(corners, (corner) => ({ x: this.xOf(corner) - 0.5, y: this.yOf(corner) - 0.5 }));
  }

  seeCorner(x: number, y: number): void {
    const { labels, sweep } = this;
    const corner = y * this.width + x;
    const cost = this.rootCost + lengthOf(x - sweep.rootX, y - sweep.rootY);
    if (!labels.improves(corner, cost)) return;
    labels.relax(corner, this.root, cost, 0);
    OPEN.push(corner, cost + lengthOf(sweep.goalX - x, sweep.goalY - y));
  }

  seeGoal(): void {
    const { rootX, rootY, goalX, goalY } = this.sweep;
    const cost = this.rootCost + lengthOf(goalX - rootX, goalY - rootY);
    if (cost >= this.best) return;
    this.best = cost;
    this.last = this.root;
  }

  /** The estimate is the shortest way to the goal through the interval. A goal on the root's side counts as its mirror image. */
  wants(y: number, leftX: number, rightX: number): boolean {
    const { rootX, rootY, goalX, goalY } = this.sweep;
    const before = Math.abs(y - rootY);
    const after = Math.abs(goalY - y);
    const x = clamp(rootX + ((goalX - rootX) * before) / (before + after), leftX, rightX);
    this.conePriority = this.rootCost + lengthOf(x - rootX, before) + lengthOf(goalX - x, after);
    return this.conePriority <= this.priority + SLACK;
  }

  keep(cone: Cone): void {
    OPEN.push(~this.cones.length, this.conePriority);
    this.cones.push(cone);
    this.coneRoots.push(this.root);
  }

  /** Looks in every direction from the start, which may lie on the border of up to four tiles. */
  private expandStart(): void {
    const { bits, sweep, startX, startY } = this;
    this.labels.relax(START, NONE, 0, 0);
    this.setRoot(START);
    this.priority = lengthOf(sweep.goalX - startX, sweep.goalY - startY);
    for (const step of [-1, 1]) {
      const y = (step > 0 ? Math.floor(startY) : Math.ceil(startY) - 1) | 0;
      const x = [Math.floor(startX), Math.ceil(startX) - 1].find((column) => bits.isFloor(bits.rowAt(y), column));
      if (x !== undefined) sweep.lookThrough(x | 0, y, step, -FLAT, FLAT);
      if (Number.isInteger(startY)) sweep.lookAlong(step);
    }
  }

  /** Looks from a corner, in the directions between straight ahead and along the side of the wall. */
  private expandCorner(corner: number): void {
    const { labels, bits, sweep } = this;
    labels.close(corner);
    this.setRoot(corner);
    const parent = labels.parentOf(corner);
    const x = sweep.rootX | 0;
    const y = sweep.rootY | 0;
    const across = x - this.xOf(parent);
    const down = y - this.yOf(parent);
    const wallY = bits.isFloor(bits.rowAt(y - 1), x - 1) && bits.isFloor(bits.rowAt(y - 1), x) ? 1 : -1;
    const wallX = bits.isFloor(bits.rowAt(y + (wallY >> 1)), x) ? -1 : 1;
    const step = down === 0 ? wallY : down > 0 ? 1 : -1;
    const straightOn = down === 0 ? -wallX * FLAT : across / Math.abs(down);
    const alongWall = step === wallY ? 0 : wallX * FLAT;
    const left = Math.min(straightOn, alongWall);
    const right = Math.max(straightOn, alongWall);
    sweep.lookThrough(x + (-wallX >> 1), y + (step >> 1), step, left, right);
    if (left === -FLAT || right === FLAT) sweep.lookAlong(right === FLAT ? 1 : -1);
  }

  private setRoot(node: number): void {
    this.root = node;
    this.rootCost = this.labels.costOf(node);
    this.sweep.rootX = this.xOf(node);
    this.sweep.rootY = this.yOf(node);
  }

  private xOf(node: number): number {
    return node === START ? this.startX : node % this.width;
  }

  private yOf(node: number): number {
    return node === START ? this.startY : (node / this.width) | 0;
  }
}
