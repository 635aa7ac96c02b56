import { checkOptions, checkRange } from "../errors/checks.ts";
import { NONE } from "../maze/directions.ts";
import { refuseKeys } from "../maze/keys.ts";
import { boardOf, type Maze, pointOf, positionAt } from "../maze/maze.ts";
import { type Point, squareAt } from "../maze/shapes/grid.ts";
import type { MoveGraph } from "../movement/move-graph.ts";
import { type Budget, finish, type Steps } from "../run/run.ts";
import { isLess } from "../search/rounding.ts";
import type { ExtraCostCopy } from "./extra-cost-copy.ts";
import { ShortestPathTree, type Sources } from "./shortest-path-tree.ts";
import { stepAmongUnits } from "./step-among-units.ts";

/** One search that answers for every position: a flow field for a crowd, or with `maxCost` a unit's range. */
export interface DistanceField {
  /**
   * The cost of the cheapest route. It is Infinity for a wall, or for a position that is cut off or beyond `maxCost`.
   */
  distance(point: Point): number;
  /**
   * The neighbour one move nearer to the points given as `to` or `from`. Undefined on arrival, or out of reach.
   * Towards `to` it is never a position that is blocked now: it is another that is nearer, or undefined for "wait".
   */
  next(point: Point): Point | undefined;
  /** Every position in reach, nearest first. */
  reachable(): Point[];
  /**
   * A field that leads away from this one's points, and past them to open ground rather than into a corner. It covers the
   * positions that this one reaches. Each starts at `-boldness` times its distance, so the higher that is (default 1.2),
   * the more a unit risks for a refuge that is farther off.
   */
  flee(options?: { readonly boldness?: number }): DistanceField;
  /**
   * Whether the maze, the `blocked` set or `extraCost` may have changed since the search. After an edit to the maze, the
   * next question first repairs the field. The other two change too often for that, and wait for `refresh`.
   */
  readonly stale: boolean;
  /** Brings the field up to date now, if it is stale. */
  refresh(): void;
}

/** Keeps a tree up to date with its map, its obstacles, its extra costs and, for `flee`, the field that gives its values. */
export class Field implements DistanceField {
  readonly tree: ShortestPathTree;
  private readonly maze: Maze;
  private readonly moves: MoveGraph;
  private readonly extraCost: ExtraCostCopy | null;
  private readonly threat: Field | null;
  private boardMark: number = NONE;
  private blockedMark: number = NONE;
  private threatMark: number = NONE;

  constructor(maze: Maze, tree: ShortestPathTree, extraCost: ExtraCostCopy | null, threat: Field | null = null) {
    this.tree = tree;
    this.maze = maze;
    this.moves = tree.moves;
    this.extraCost = extraCost;
    this.threat = threat;
  }

  /** Builds the field. Changes that are made during a pause are repaired later, like any others. */
  *build(budget: Budget): Steps<this> {
    boardOf(this.maze);
    this.takeMarks();
    yield* this.tree.build(budget);
    return this;
  }

  get stale(): boolean {
    const { blocked, extraCost } = this.moves;
    if (this.boardMark !== boardOf(this.maze).edits.mark() || this.blockedMark !== (blocked?.edits.mark() ?? 0))
      return true;
    if (this.threat !== null) return this.threat.stale || this.threatMark !== this.threat.tree.changes.mark();
    return extraCost !== null && (this.extraCost?.isStale ?? true);
  }

  refresh(): void {
    if (!this.stale) return;
    refuseKeys(this.moves.board, "distanceField");
    this.threat?.refresh();
    const edited = this.threat === null ? this.editedPositions() : this.threat.tree.changes.since(this.threatMark);
    this.takeMarks();
    this.tree.repair(edited);
  }

  distance(point: Point): number {
    const { moves, tree } = this;
    const position = this.positionNow(point);
    const distance = tree.distanceOf(position);
    const isUnit = distance === Infinity && tree.isInward && moves.board.isFloor(position) && !moves.canStand(position);
    return isUnit ? stepAmongUnits(tree, position).distance : distance;
  }

  next(point: Point): Point | undefined {
    const { moves, tree } = this;
    const position = this.positionNow(point);
    let next = tree.nextOf(position);
    const hasArrived = next === NONE && tree.distanceOf(position) < Infinity;
    // Beyond the threat's reach there is nothing to flee from.
    const isSafe = this.threat !== null && next === NONE && this.threat.distance(point) === Infinity;
    if (tree.isInward && moves.blocked !== null && !hasArrived && !isSafe) next = stepAmongUnits(tree, position).next;
    return next === NONE ? undefined : pointOf(moves.grid, next);
  }

  reachable(): Point[] {
    const { tree } = this;
    const positions: number[] = [];
    this.followEdits();
    tree.visitAll((position) => positions.push(position));
    positions.sort((a, b) => tree.distanceOf(a) - tree.distanceOf(b) || a - b);
    return positions.map((position) => pointOf(this.moves.grid, position));
  }

  flee(options: { readonly boldness?: number } = {}): DistanceField {
    checkOptions(options, ["boldness"]);
    const boldness = checkRange("boldness", options.boldness ?? 1.2, 1, 1000);
    this.refresh();
    const tree = new ShortestPathTree(this.moves, 0, refugesFrom(this.tree, boldness), true, Infinity);
    return finish((budget) => new Field(this.maze, tree, null, this).build(budget));
  }

  /** The positions that have changed since the last update, or null if that is not known. */
  private editedPositions(): number[] | null {
    const { board, grid, blocked, extraCost } = this.moves;
    const edited = board.edits.since(this.boardMark);
    const moved = blocked === null ? [] : blocked.edits.since(this.blockedMark);
    const repriced = extraCost === null ? [] : this.extraCost?.update();
    if (edited === null || moved === null || repriced === undefined) return null;
    return [...edited, ...[...moved].flatMap((tile) => squareAt(grid, tile, -board.unitSize)), ...repriced];
  }

  private takeMarks(): void {
    this.boardMark = this.moves.board.edits.mark();
    this.blockedMark = this.moves.blocked?.edits.mark() ?? 0;
    this.threatMark = this.threat?.tree.changes.mark() ?? 0;
  }

  private followEdits(): void {
    if (this.boardMark !== boardOf(this.maze).edits.mark()) this.refresh();
  }

  private positionNow(point: Point): number {
    this.followEdits();
    return positionAt(this.moves.grid, point, "the point");
  }
}

/**
 * The sources of a fleeing field. Every position that the threat reaches has a value, but only local minima need to be
 * offered.
 */
function refugesFrom(threat: ShortestPathTree, boldness: number): Sources {
  const valueAt = (position: number): number => {
    const distance = threat.distanceOf(position);
    return distance === Infinity ? distance : 0 - boldness * distance;
  };
  const isRefuge = (position: number): boolean => {
    const { count, nodes, costs } = threat.moves.successors(position);
    for (let move = 0; move < count; move++)
      if (isLess(valueAt(nodes[move]) + costs[move], valueAt(position))) return false;
    return true;
  };
  const visitAll = (visit: (position: number) => void): void =>
    threat.visitAll((position) => (isRefuge(position) || !threat.moves.canStand(position)) && visit(position));
  return { valueAt, visitAll, isWhole: true };
}
