import { BearingsError } from "../../errors/bearings-error.ts";
import { checkOptions, checkRange } from "../../errors/checks.ts";
import { unitNotice } from "../../errors/sentences.ts";
import { NONE } from "../../maze/directions.ts";
import { refuseKeys } from "../../maze/keys.ts";
import { boardOf, type Maze, pointOf, positionAt, positionOrNone } from "../../maze/maze.ts";
import type { Point } from "../../maze/shapes/grid.ts";
import { type Area, goalsIn } from "../../search/goals.ts";
import type { Agent } from "./agent.ts";
import type { Destination } from "./goal-table.ts";
import type { Traffic } from "./traffic.ts";

/**
 * - `moving`: on its way, or waiting its turn.
 * - `arrived`: on its goal or within range of it or, if others were sent there too, on its own place near it.
 * - `stuck`: others have kept it from coming any nearer for 100 steps. It goes on trying while anybody gains.
 * - `unreachable`: the map has no route. It stands and makes way, and sets off when an edit opens one.
 */
export type UnitStatus = "moving" | "arrived" | "stuck" | "unreachable";

/** One member of a crowd. */
export interface Unit {
  readonly at: Point;
  /** Where it was last sent. */
  readonly to: Point;
  /** An edit to the map shows here after the next step. */
  readonly status: UnitStatus;
  /** Whether the status is `arrived`. It is false again while the unit makes way for another. */
  readonly arrived: boolean;
  /** With `within`, it stops that close to the goal, which may then be a wall. */
  send(to: Area, options?: { readonly within?: number }): void;
  /** Frees its tile at once. A second call does nothing. */
  remove(): void;
}

/** Units that move on one map, a tile at a time. `createCrowd` makes one. */
export interface Crowd {
  /** In the order in which they were added. The list is a copy, so units may be removed while going through it. */
  readonly units: readonly Unit[];
  /** `at` must be floor with no unit on it. Without `to`, the unit holds that tile. */
  add(unit: { readonly at: Point; readonly to?: Area; readonly within?: number }): Unit;
  /** Undefined for an empty tile, or a point off the map. */
  unitAt(point: Point): Unit | undefined;
  /**
   * Every unit makes one move or waits. No two share a tile, change places or cross diagonally. Returns how many are
   * still trying to get somewhere. Once that is 0, none moves until there is a new order or an edit.
   */
  step(): number;
}

/** Wraps a crowd's traffic in the public API. */
export function crowdOn(map: Maze, traffic: Traffic): Crowd {
  const { grid } = traffic.graph;
  const units = new Map<Agent | null, Unit>();

  return {
    get units(): Unit[] {
      return [...units.values()];
    },
    add(unit: { readonly at: Point; readonly to?: Area; readonly within?: number }): Unit {
      checkOptions(unit, ["at", "to", "within"]);
      const position = positionAt(grid, unit.at, "at");
      const to = unit.to ?? pointOf(grid, position);
      const destination = destinationOn(map, to, unit.within);
      const point = `${unit.at.x},${unit.at.y}`;
      if (!boardOf(map).isFloor(position))
        throw new BearingsError("bad-argument", unitNotice("unit-in-wall", { point }));
      if (traffic.standing.at(position) !== null)
        throw new BearingsError("bad-argument", unitNotice("tile-taken", { point }));
      const agent = traffic.add(position, destination);
      const added = new CrowdUnit(map, agent, to, traffic, units);
      units.set(agent, added);
      return added;
    },
    unitAt(point: Point): Unit | undefined {
      const position = positionOrNone(grid, point, "the point");
      return position === NONE ? undefined : units.get(traffic.standing.at(position));
    },
    step(): number {
      refuseKeys(boardOf(map), "createCrowd");
      return traffic.step();
    },
  };
}

function destinationOn(map: Maze, to: Area, within: number = 0): Destination {
  return { goals: goalsIn(boardOf(map).grid, [to], "to"), within: checkRange("within", within, 0, Infinity) };
}

class CrowdUnit implements Unit {
  readonly #map: Maze;
  #to: Point;
  readonly #agent: Agent;
  readonly #traffic: Traffic;
  readonly #units: Map<Agent | null, Unit>;

  constructor(map: Maze, agent: Agent, { x, y }: Point, traffic: Traffic, units: Map<Agent | null, Unit>) {
    this.#map = map;
    this.#to = { x, y };
    this.#agent = agent;
    this.#traffic = traffic;
    this.#units = units;
  }

  get at(): Point {
    return pointOf(this.#traffic.graph.grid, this.#agent.position);
  }

  get to(): Point {
    return { ...this.#to };
  }

  get status(): UnitStatus {
    if (this.#agent.isStranded) return "unreachable";
    return this.arrived ? "arrived" : this.#agent.isStuck ? "stuck" : "moving";
  }

  get arrived(): boolean {
    return this.#agent.isAtTarget;
  }

  send(to: Area, options: { readonly within?: number } = {}): void {
    if (!this.#units.has(this.#agent)) throw new BearingsError("bad-argument", "this unit was removed from its crowd");
    checkOptions(options, ["within"]);
    this.#traffic.send(this.#agent, destinationOn(this.#map, to, options.within));
    this.#to = { x: to.x, y: to.y };
  }

  remove(): void {
    if (this.#units.delete(this.#agent)) this.#traffic.remove(this.#agent);
  }
}
