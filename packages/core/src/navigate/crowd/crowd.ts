import { BearingsError } from "../../errors/bearings-error.ts";
import { checkOptions } from "../../errors/checks.ts";
import { unitNotice } from "../../errors/sentences.ts";
import { NONE } from "../../maze/directions.ts";
import { boardOf, type Maze, pointOf, positionAt, positionOrNone } from "../../maze/maze.ts";
import type { Point } from "../../maze/shapes/grid.ts";
import { MoveGraph } from "../../movement/move-graph.ts";
import { movementOn } from "../../movement/movement.ts";
import { type Seed, seededGenerator } from "../../random/seed.ts";
import type { QueryOptions } from "../../solve/query.ts";
import type { Agent } from "./agent.ts";
import { Traffic } from "./traffic.ts";

export interface CrowdOptions extends Pick<QueryOptions, "diagonals" | "diagonalCost"> {
  /** Settles ties. The same seed and the same calls give the same run. Default: 0. */
  readonly seed?: Seed;
}

/**
 * - `moving`: on its way, or waiting its turn.
 * - `arrived`: on its goal or, if others were sent there too, on its own place near it.
 * - `stuck`: others have kept it from coming any nearer for 100 steps. It goes on trying.
 * - `unreachable`: the map has no route. It stands and makes way, and sets off when an edit opens one.
 */
export type UnitStatus = "moving" | "arrived" | "stuck" | "unreachable";

export interface Unit {
  readonly at: Point;
  /** Where it was last sent. */
  readonly to: Point;
  /** An edit to the map shows here after the next step. */
  readonly status: UnitStatus;
  /** False again while it makes way for another. */
  readonly arrived: boolean;
  send(to: Point): void;
  /** Frees its tile at once. A second call does nothing. */
  remove(): void;
}

export interface Crowd {
  /** In the order in which they were added. The list is a copy, so units may be removed while going through it. */
  readonly units: readonly Unit[];
  /** `at` must be floor with no unit on it. Without `to`, the unit holds that tile. */
  add(unit: { readonly at: Point; readonly to?: Point }): Unit;
  /** Undefined for an empty tile, or a point off the map. */
  unitAt(point: Point): Unit | undefined;
  /**
   * Every unit makes one move or waits. No two share a tile, change places or cross diagonally. Returns how many are
   * still `moving`.
   */
  step(): number;
}

/**
 * Units of one tile each that keep out of each other's way. The map may be edited between steps. Routes are not promised
 * to be the shortest, nor is every sliding puzzle solved.
 */
export function createCrowd(map: Maze, options: CrowdOptions = {}): Crowd {
  const board = boardOf(map);
  const { grid, unitSize: size } = board;
  checkOptions(options, ["diagonals", "diagonalCost", "seed"]);
  if (size > 1) {
    throw new BearingsError("unsupported", unitNotice("crowd-needs-small-units", { size }));
  }
  const graph = new MoveGraph(board, movementOn(board, options.diagonals, options.diagonalCost));
  const traffic = new Traffic(graph, seededGenerator(options.seed ?? 0));
  const units = new Map<Agent | null, Unit>();

  return {
    get units(): Unit[] {
      return [...units.values()];
    },
    add(unit: { readonly at: Point; readonly to?: Point }): Unit {
      checkOptions(unit, ["at", "to"]);
      const position = positionAt(grid, unit.at, "at");
      const goal = positionAt(grid, unit.to ?? unit.at, "to");
      const point = `${unit.at.x},${unit.at.y}`;
      if (!board.isFloor(position)) throw new BearingsError("bad-argument", unitNotice("unit-in-wall", { point }));
      if (traffic.standing.at(position) !== null)
        throw new BearingsError("bad-argument", unitNotice("tile-taken", { point }));
      const agent = traffic.add(position, goal);
      const added = new CrowdUnit(agent, traffic, units);
      units.set(agent, added);
      return added;
    },
    unitAt(point: Point): Unit | undefined {
      const position = positionOrNone(grid, point, "the point");
      return position === NONE ? undefined : units.get(traffic.standing.at(position));
    },
    step: (): number => traffic.step(),
  };
}

class CrowdUnit implements Unit {
  readonly #agent: Agent;
  readonly #traffic: Traffic;
  readonly #units: Map<Agent | null, Unit>;

  constructor(agent: Agent, traffic: Traffic, units: Map<Agent | null, Unit>) {
    this.#agent = agent;
    this.#traffic = traffic;
    this.#units = units;
  }

  get at(): Point {
    return pointOf(this.#traffic.graph.grid, this.#agent.position);
  }

  get to(): Point {
    return pointOf(this.#traffic.graph.grid, this.#agent.goal);
  }

  get status(): UnitStatus {
    if (this.#agent.isStranded) return "unreachable";
    return this.arrived ? "arrived" : this.#agent.isStuck ? "stuck" : "moving";
  }

  get arrived(): boolean {
    return this.#agent.isAtTarget;
  }

  send(to: Point): void {
    if (!this.#units.has(this.#agent)) throw new BearingsError("bad-argument", "this unit was removed from its crowd");
    this.#traffic.send(this.#agent, positionAt(this.#traffic.graph.grid, to, "to"));
  }

  remove(): void {
    if (this.#units.delete(this.#agent)) this.#traffic.remove(this.#agent);
  }
}
