import { type Board, FLOOR, MASKED, WALL } from "./board.ts";
import { createBoard } from "./create-board.ts";
import { includes, listDirections, NONE } from "./directions.ts";
import { stairsAt } from "./floors.ts";
import { doorAt, keyAt } from "./keys.ts";
import { linkTiles } from "./link-tiles.ts";
import { boardOf, createMaze, type Ends, endsOf, type Maze } from "./maze.ts";
import { innerSides } from "./outline.ts";
import { pack, unpackTrusted } from "./pack.ts";
import type { Point } from "./shapes/grid.ts";
import type { ShapeName } from "./shapes/registry.ts";

export type Brush =
  | { readonly kind: "wall" }
  /** Removes walls and costs. */
  | { readonly kind: "erase" }
  | { readonly kind: "terrain"; readonly cost: number }
  /** `dab` is called for the positions along the line, some of them several times, and edits through `change`. */
  | { readonly kind: "custom"; dab(position: number): void }
  | { readonly kind: "start" }
  | { readonly kind: "goal"; readonly index: number };

/** Applies one change, or undoes it. */
type Change = (isForwards: boolean) => void;

/** A line is sampled in steps of this length, which is short enough to miss no position and no wall. */
const SAMPLE_STEP = 0.2;
/**
 * A brush hits a thin wall only this close to its middle, so a line along one wall misses the walls that branch off it.
 */
const WALL_REACH = 0.3;

/** Edits a copy of a maze with brush strokes, which can be undone. A wall never covers an end, a key, a door or stairs. */
export class MazeEditor {
  readonly board: Board;
  /** The current maze. It shares the editor's board, so later changes to walls and costs show in it. */
  maze: Maze;
  /** Called for each position whose appearance has changed. */
  onChange: ((position: number) => void) | null = null;
  private ends: Ends;
  private stroke: Change[] = [];
  private readonly done: Change[][] = [];
  private undone: Change[][] = [];

  constructor(maze: Maze) {
    this.board = boardOf(unpackTrusted(pack(maze)));
    this.ends = endsOf(maze);
    this.maze = createMaze(this.board, this.ends);
  }

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** The brush that moves the end at a position, if there is one. */
  endAt(position: number): Brush | undefined {
    if (position === this.ends.start) return { kind: "start" };
    const index = this.ends.goals.indexOf(position);
    return index === -1 ? undefined : { kind: "goal", index };
  }

  /** Adds a line between two points of the drawing to the stroke in progress. */
  draw(brush: Brush, from: Point, to: Point = from): void {
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / SAMPLE_STEP);
    for (let step = 0; step <= steps; step++) {
      const share = steps === 0 ? 0 : step / steps;
      this.dab(brush, { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) });
    }
  }

  /** Makes the stroke one step of the history. False if it changed nothing. */
  endStroke(): boolean {
    if (this.stroke.length === 0) return false;
    this.done.push(this.stroke);
    this.stroke = [];
    this.undone = [];
    return true;
  }

  /** Undoes the stroke in progress. */
  abandonStroke(): void {
    for (const change of this.stroke.splice(0).reverse()) change(false);
  }

  undo(): void {
    this.endStroke();
    const stroke = this.done.pop();
    if (stroke === undefined) return;
    for (const change of stroke.toReversed()) change(false);
    this.undone.push(stroke);
  }

  redo(): void {
    this.endStroke();
    const stroke = this.undone.pop();
    if (stroke === undefined) return;
    for (const change of stroke) change(true);
    this.done.push(stroke);
  }

  /** Whether a position is open, and holds no end, key, door or stairs. */
  isVacant(position: number): boolean {
    return this.board.isFloor(position) && !this.isTaken(position);
  }

  private isTaken(position: number): boolean {
    const { board } = this;
    return Boolean(
      this.endAt(position) || keyAt(board, position) || doorAt(board, position) || stairsAt(board, position),
    );
  }

  private dab(brush: Brush, point: Point): void {
    const { board, ends } = this;
    const position = board.grid.locate(point);
    if (position === NONE || board.kinds[position] === MASKED) return;
    if (brush.kind === "custom") {
      brush.dab(position);
      return;
    }
    const isFree = !this.isTaken(position);

    if (brush.kind === "start" || brush.kind === "goal") {
      if (!this.isVacant(position)) return;
      if (brush.kind === "start") this.moveEnd(ends.start, position, { ...ends, start: position });
      else this.moveEnd(ends.goals[brush.index], position, { ...ends, goals: ends.goals.with(brush.index, position) });
      return;
    }
    const coversFloor = board.hasWallTiles && isFree;
    if (brush.kind !== "wall" || coversFloor) this.setCost(position, brush.kind === "terrain" ? brush.cost : 1);
    if (brush.kind === "terrain") return;
    if (!board.hasWallTiles) this.setThinWall(position, point, brush.kind === "wall");
    else if (brush.kind === "erase" || isFree) this.setTile(position, brush.kind === "wall" ? WALL : FLOOR);
  }

  private moveEnd(from: number, to: number, ends: Ends): void {
    this.change([from, to], this.ends, ends, (value) => {
      this.ends = value;
      this.maze = createMaze(this.board, value);
    });
  }

  private setCost(position: number, cost: number): void {
    const { board } = this;
    if (cost !== 1 && !board.isFloor(position)) return;
    this.change([position], board.costOf(position), cost, (value) => board.setCost(position, value));
  }

  private setTile(tile: number, kind: number): void {
    this.change([tile], this.board.kinds[tile], kind, (value) => this.board.setTile(tile, value));
  }

  private setThinWall(cell: number, point: Point, isWall: boolean): void {
    const { board } = this;
    for (const side of listDirections(innerSides(board, cell))) {
      const { from, to } = board.grid.edge(cell, side);
      if (Math.hypot((from.x + to.x) / 2 - point.x, (from.y + to.y) / 2 - point.y) > WALL_REACH) continue;
      this.change([cell], includes(board.exits[cell], side), !isWall, (isOpen) => board.setPassage(cell, side, isOpen));
    }
  }

  /** Sets a value as part of the stroke in progress. `positions` are those whose appearance it changes. */
  change<Value>(positions: number[], before: Value, after: Value, set: (value: Value) => void): void {
    if (before === after) return;
    const change: Change = (isForwards) => {
      set(isForwards ? after : before);
      for (const position of positions) this.onChange?.(position);
    };
    change(true);
    this.stroke.push(change);
  }
}

/** A map without inner walls. Its start and goal lie far apart on the middle row. */
export function emptyMaze(shape: ShapeName, width: number, height: number): Maze {
  const board = createBoard(shape, width, height);
  const { grid } = board;
  if (shape === "blocks") linkTiles(board);
  else for (let cell = 0; cell < grid.size; cell++) board.exits[cell] = grid.neighbours(cell);
  const [start, goal] = [0.2, 0.8].map((share) =>
    grid.locate({ x: share * grid.extent.width, y: grid.extent.height / 2 }),
  );
  const areApart = start !== NONE && goal !== NONE && start !== goal;
  return createMaze(board, areApart ? { start, goals: [goal] } : undefined);
}
