import { BearingsError } from "../errors/bearings-error.ts";
import { badArgument, checkOptions, checkRange } from "../errors/checks.ts";
import { NONE } from "../maze/directions.ts";
import { MAX_COST } from "../maze/edit.ts";
import { refuseKeys } from "../maze/keys.ts";
import { boardOf, endIn, type Maze } from "../maze/maze.ts";
import { MoveGraph } from "../movement/move-graph.ts";
import { MOVE_OPTIONS, type MoveOptions, rulesFor } from "../movement/rules.ts";
import { type Run, StepRun } from "../run/run.ts";
import { type Area, goalsIn, tilesOf } from "../search/goals.ts";
import { withRounding } from "../search/rounding.ts";
import { ExtraCostCopy } from "./extra-cost-copy.ts";
import { type DistanceField, Field } from "./field.ts";
import { ShortestPathTree, type Sources } from "./shortest-path-tree.ts";

/** The options of `distanceField` and `startDistanceField`. */
export interface FieldOptions extends MoveOptions {
  /** Measure the cost of walking to the nearest of these. Default, without `from`: the maze's goals. */
  readonly to?: Area | readonly Area[];
  /** Measure the cost of walking from the nearest of these. It differs from `to` with costs and one-way moves. */
  readonly from?: Area | readonly Area[];
  /**
   * The starting distance of each point, in their order. A point with a lower value attracts units from farther away.
   * Default: all 0.
   */
  readonly values?: readonly number[];
  /** Leave out the positions whose distance is more. */
  readonly maxCost?: number;
}

const FIELD_OPTIONS = ["to", "from", "values", "maxCost", ...MOVE_OPTIONS];

/** The cost of the cheapest route between some points and every other position. It follows edits to the maze. */
export function distanceField(maze: Maze, options: FieldOptions = {}): DistanceField {
  return startDistanceField(maze, options).advance(Infinity) as DistanceField;
}

/** `distanceField`, spread over time. If the maze is edited meanwhile, the field's first question repairs that. */
export function startDistanceField(maze: Maze, options: FieldOptions = {}): Run<DistanceField> {
  const board = boardOf(maze);
  checkOptions(options, FIELD_OPTIONS);
  refuseKeys(board, "distanceField");
  const { from, maxCost = Infinity } = options;
  const isInward = from === undefined;
  if (!isInward && options.to !== undefined) {
    throw new BearingsError("bad-argument", "a distance field takes either from or to, not both");
  }
  if (isInward && options.to === undefined) endIn(options, "from", maze.start);
  const areas: readonly Area[] = [from ?? endIn(options, "to", maze.goals)].flat();
  const { values = areas.map(() => 0) } = options;
  if (!Array.isArray(values) || values.length !== areas.length) {
    throw badArgument("values", `an array of ${areas.length}, a number for each point`, values);
  }
  const starts = new Map<number, number>();
  let largest = checkRange("maxCost", maxCost, 0, Infinity);
  for (const goal of goalsIn(board.grid, areas, isInward ? "to" : "from")) {
    const value = checkRange(`values[${goal.index}]`, values[goal.index], -MAX_COST, MAX_COST);
    for (const tile of tilesOf(board.grid, goal)) starts.set(tile, Math.min(value, starts.get(tile) ?? Infinity));
    largest = Math.max(largest, -value);
  }
  const sources: Sources = {
    valueAt: (position) => starts.get(position) ?? Infinity,
    visitAll: (visit) => starts.forEach((_, position) => void visit(position)),
  };

  const rules = rulesFor(board, options);
  // A field with `maxCost` is small, so searching it again is faster than copying the whole array.
  const isCopied = rules.extraCost !== null && typeof rules.extraCost !== "function" && maxCost === Infinity;
  const extraCost = isCopied ? new ExtraCostCopy(rules.extraCost as ArrayLike<number>) : null;
  // A field from a single position is the range of the unit that stands there, which must not block itself.
  const [asker] = !isInward && starts.size === 1 ? starts.keys() : [NONE];
  const moves = new MoveGraph(board, { ...rules, extraCost: extraCost?.copy ?? rules.extraCost }, asker);
  const tree = new ShortestPathTree(moves, rules.turnCost, sources, isInward, withRounding(maxCost, largest));
  return new StepRun((budget) => new Field(maze, tree, extraCost).build(budget));
}
