import { type DiagonalRule, type Maze, type SolveResult, type SolverName, startSolve } from "@bearings/core";
import { excessOver } from "@bearings/core/internal/analyze";
import { boardOf, endsOf } from "@bearings/core/internal/maze";
import { count, describeStep, formatCost, number, Playback, percent } from "@bearings/core/internal/run";
import { solverNarration, startTracedSolve } from "@bearings/core/internal/solve";
import {
  type Charset,
  endsOverlay,
  type MarkStyle,
  type Overlay,
  positionsOverlay,
  searchOverlay,
  stack,
} from "@bearings/render-ascii";
import { drain } from "../../io/progress.ts";
import { bar, table, unitOf } from "../../terminal/words.ts";
import type { MazeScene } from "../maze-view.ts";
import { type Act, CUT_NOTE, film, type Lane } from "./act.ts";

/** Drawing a route takes a step for each move, but no longer than this share of the search before it. */
const ROUTE_SHARE = 0.25;
const MOST_BAR_COLUMNS = 40;

/** A search, and then its route drawn from the start to the goal. */
class SearchLane implements Lane {
  readonly name: SolverName;
  readonly result: SolveResult;
  readonly steps: number;
  step = 0;
  private readonly maze: Maze;
  private readonly playback: Playback;
  private readonly isCut: boolean;
  private readonly ends: Overlay;
  private readonly route: Int32Array;
  /** For each position, 1 + its first place on the route, or 0. */
  private readonly placeOnRoute: Int32Array;

  constructor(maze: Maze, solver: SolverName, diagonals: DiagonalRule | undefined, lanes: number) {
    const { grid } = boardOf(maze);
    this.name = solver;
    this.maze = maze;
    this.ends = endsOverlay(maze);
    this.playback = new Playback(grid.size);
    const filmed = film(solver, this.playback, lanes, (trace) => startTracedSolve(maze, { solver, diagonals }, trace));
    this.result = { ...filmed.result, path: [] };
    this.isCut = filmed.isCut;
    this.route = Int32Array.from(filmed.result.path, ({ x, y }) => grid.positionOf(x, y));
    this.placeOnRoute = new Int32Array(grid.size);
    for (let place = this.route.length; place > 0; place--) this.placeOnRoute[this.route[place - 1]] = place;
    const { stepCount } = this.playback;
    this.steps = stepCount + Math.min(this.route.length, Math.ceil(stepCount * ROUTE_SHARE));
  }

  get hasEnded(): boolean {
    return this.step >= this.playback.stepCount;
  }

  get visited(): number {
    return this.hasEnded ? this.result.visited : this.playback.visited;
  }

  seek(step: number): void {
    this.step = Math.min(step, this.steps);
    this.playback.seek(step);
  }

  scene(): MazeScene {
    const { maze, playback, route, placeOnRoute } = this;
    const { stepCount, current } = playback;
    const drawn =
      this.step <= stepCount ? 0 : Math.ceil((route.length * (this.step - stepCount)) / (this.steps - stepCount));
    const onRoute = (position: number): MarkStyle | undefined =>
      placeOnRoute[position] > 0 && placeOnRoute[position] <= drawn ? "route" : undefined;
    const head = this.hasEnded ? onRoute : positionsOverlay([current], "current");
    const focus = drawn > 0 ? route[drawn - 1] : playback.step > 0 ? current : endsOf(maze).start;
    return { maze, focus, overlay: stack(this.ends, head, searchOverlay(playback.marks)) };
  }

  tell(): string {
    const { maze, result } = this;
    if (!this.hasEnded) return describeStep(this.playback, boardOf(maze).grid, solverNarration(this.name));
    const work = `after visiting ${count(result.visited, unitOf(maze.shape))}.${this.isCut ? ` ${CUT_NOTE}` : ""}`;
    if (result.status !== "found") return `No route (${result.status}) ${work}`;
    const cost = result.cost === result.moves ? "" : ` (cost ${formatCost(result.cost)})`;
    return `Found ${result.shortest ? "a shortest" : "a"} route of ${count(result.moves, "move")}${cost} ${work}`;
  }
}

/** Solvers at work on one maze. A race ends with each one's length against the shortest. */
export class SearchAct implements Act {
  readonly verb: string = "Searching";
  readonly code: string | undefined;
  readonly lanes: readonly SearchLane[];
  readonly steps: number;
  private readonly unit: string;
  private readonly least: number;
  /** With costs or diagonals, routes are compared by cost. */
  private readonly measure: "moves" | "cost";

  constructor(maze: Maze, solvers: readonly SolverName[], diagonals?: DiagonalRule) {
    this.code = maze.code;
    this.unit = unitOf(maze.shape);
    this.lanes = solvers.map((solver) => new SearchLane(maze, solver, diagonals, solvers.length));
    this.steps = Math.max(...this.lanes.map(({ steps }) => steps));
    const exact = this.lanes.find(({ result }) => result.shortest)?.result;
    this.least = (exact ?? drain("Solving", startSolve(maze, { diagonals, path: "none" }))).cost;
    this.measure = boardOf(maze).hasCosts || (diagonals ?? "never") !== "never" ? "cost" : "moves";
  }

  seek(step: number): void {
    for (const lane of this.lanes) lane.seek(step);
  }

  figure(): string {
    return `Visited ${number(this.lanes[0].visited)}`;
  }

  scoreboard(columns: number, charset: Charset): string[] {
    const most = Math.max(...this.lanes.map(({ result }) => result.visited));
    // The widths are those of the end, so that nothing shifts as the lanes finish.
    const rowsAt = (barColumns: number, isEnd: boolean): string[][] => [
      ["solver", `${this.unit}s visited`, "", this.measure.padStart(7), "against the shortest"],
      ...this.lanes.map(({ name, visited, hasEnded, result }) => [
        name,
        number(visited),
        bar(visited / most, barColumns, charset),
        ...(hasEnded || isEnd ? this.verdict(result) : ["", ""]),
      ]),
    ];
    const spare = columns - Math.max(...table(rowsAt(0, true), [0, 2, 4]).map(({ length }) => length));
    return table(rowsAt(Math.min(Math.max(spare, 0), MOST_BAR_COLUMNS), false), [0, 2, 4]);
  }

  private verdict({ status, cost }: SolveResult): [string, string] {
    if (status !== "found") return ["none", status];
    const excess = excessOver(this.least, cost);
    const against = `${formatCost(excess.cost)} more than ${formatCost(this.least)} (+${percent(excess.share)})`;
    return [formatCost(cost), excess.cost === 0 ? "shortest" : against];
  }
}
