import { BearingsError } from "../../errors/bearings-error.ts";
import { badArgument, checkOptions, checkRange } from "../../errors/checks.ts";
import { unitNotice } from "../../errors/sentences.ts";
import type { Point } from "../../maze/shapes/grid.ts";
import { isArea } from "../../search/goals.ts";
import type { WalkFinder } from "../any-angle/find-walks.ts";
import { freePoint, LARGEST_RADIUS } from "../any-angle/ground.ts";
import type { Aim } from "../any-angle/walks.ts";
import { type AgentStatus, statusOf } from "./arrival.ts";
import { Body } from "./body.ts";
import { Course } from "./course.ts";
import type { MapWatch } from "./map-watch.ts";
import { nearestFit } from "./room.ts";
import type { Swarm } from "./swarm.ts";

/**
 * The highest speed, in tiles a second. The fastest agent sets the length of a tick, and so the work for all the
 * others.
 */
const HIGHEST_SPEED = 1000;
const LEAST_RADIUS = 0.001;

/** One round body that moves freely. */
export interface Agent {
  /** The centre of its body. */
  readonly at: Point;
  /** In tiles a second. */
  readonly velocity: Point;
  /** Where it was last sent. */
  readonly to: Point;
  readonly radius: number;
  /**
   * Its top speed, in tiles a second. It may be changed at any time. Costs choose the route, but do not slow an agent.
   */
  speed: number;
  readonly status: AgentStatus;
  /** Whether the status is `arrived`. */
  readonly arrived: boolean;
  /** With `within`, its centre stops that close to the goal, which may then be a wall. To chase, call it in every frame. */
  send(to: Point, options?: { readonly within?: number }): void;
  /** Takes the agent away. A second call does nothing. */
  remove(): void;
}

/** The options of an agent that is added. `Source` is a `Maze` or a `Planner`. */
export interface AgentOptions<Source> {
  /** Where it starts, on floor. If the body would reach into a wall there, it starts just clear of it. */
  readonly at: Point;
  /** Its goal. Without one, the agent holds its place. */
  readonly to?: Point;
  /** It stops this close to its goal, which may then be a wall. Default: 0. */
  readonly within?: number;
  /** The radius of its body, in tiles. Default: 0.4. */
  readonly radius?: number;
  /** Its top speed, in tiles a second. Default: 4. */
  readonly speed?: number;
  /** For another kind of unit: its own map or planner, of the same size. It still avoids all the others. */
  readonly map?: Source;
}

export interface AgentsOn<Source> {
  /**
   * The agents, in the order in which they were added. The list is a copy, so you may remove agents while looping over
   * it.
   */
  readonly agents: readonly Agent[];
  add(agent: AgentOptions<Source>): Agent;
  /**
   * Advances time, and applies the edits to the map. The result does not depend on how the time is divided into
   * updates.
   */
  update(seconds: number): void;
}

/** A map, as the agents on it use it. */
export interface Terrain {
  readonly watch: MapWatch;
  finderFor(radius: number): WalkFinder;
}

/** Wraps a swarm in the public API. `terrainOf` must return the same object whenever it is given the same map. */
export function agentsOn<Source>(swarm: Swarm, terrainOf: (map: Source | undefined) => Terrain): AgentsOn<Source> {
  const agents = new Map<Body, Agent>();
  const terrains = new Map<Terrain, Set<Body>>();
  const catchUp = (): void => {
    for (const [{ watch }, bodies] of terrains) {
      const changes = watch.take();
      if (changes !== null) swarm.noteChanges(bodies, changes);
    }
  };

  function agentOf(body: Body, others: Set<Body>): Agent {
    return {
      get at(): Point {
        return body.placeAfter(swarm.elapsed);
      },
      get velocity(): Point {
        return { x: body.velocityX + 0, y: body.velocityY + 0 };
      },
      get to(): Point {
        return { ...body.course.order.to };
      },
      radius: body.radius,
      get speed(): number {
        return body.speed;
      },
      set speed(speed: number) {
        body.speed = checkRange("speed", speed, 0, HIGHEST_SPEED);
      },
      get status(): AgentStatus {
        return statusOf(body);
      },
      get arrived(): boolean {
        return body.hasArrived;
      },
      send(to: Point, options: { readonly within?: number } = {}): void {
        if (!agents.has(body)) throw new BearingsError("bad-argument", "this agent was removed");
        checkOptions(options, ["within"]);
        const order = orderFor(body.course.finder, to, options.within);
        catchUp();
        swarm.send(body, order);
      },
      remove(): void {
        others.delete(body);
        if (agents.delete(body)) swarm.remove(body);
      },
    };
  }

  return {
    get agents(): Agent[] {
      return [...agents.values()];
    },
    add(options: AgentOptions<Source>): Agent {
      checkOptions(options, ["at", "to", "within", "radius", "speed", "map"]);
      const { radius = 0.4, speed = 4 } = options;
      checkRange("speed", speed, 0, HIGHEST_SPEED);
      const terrain = terrainOf(options.map);
      const finder = terrain.finderFor(checkRange("radius", radius, LEAST_RADIUS, LARGEST_RADIUS));
      const at = startFor(finder, options.at);
      const body = new Body(at, speed, new Course(finder, orderFor(finder, options.to ?? at, options.within)));
      const others = terrains.get(terrain) ?? new Set();
      terrains.set(terrain, others);
      catchUp();
      swarm.add(body);
      others.add(body);
      agents.set(body, agentOf(body, others));
      return agents.get(body) as Agent;
    },
    update(seconds: number): void {
      if (checkRange("seconds", seconds, 0, Infinity) === Infinity) throw badArgument("seconds", "finite", seconds);
      catchUp();
      swarm.update(seconds);
    },
  };
}

function orderFor({ ground }: WalkFinder, to: Point, within: number = 0): Aim {
  if (isArea(to)) {
    throw new BearingsError("unsupported", "an agent goes to a point, not an area; give its centre and `within`");
  }
  return { to: freePoint(ground.board, to, "to"), within: checkRange("within", within, 0, Infinity) };
}

function startFor({ ground }: WalkFinder, at: Point): Point {
  const wanted = freePoint(ground.board, at, "at");
  const point = `${wanted.x},${wanted.y}`;
  if (!ground.isFloorAt(wanted)) throw new BearingsError("bad-argument", unitNotice("unit-in-wall", { point }));
  const place = nearestFit(ground, wanted);
  if (place !== null) return place;
  throw new BearingsError(
    "bad-argument",
    `an agent of radius ${ground.radius} has no room between the walls at ${point}`,
  );
}
