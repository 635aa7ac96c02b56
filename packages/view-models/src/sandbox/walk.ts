import {
  createAgents,
  createCrowd,
  distanceField,
  type Maze,
  type Point,
  solveAnyAngle,
  type UnitStatus,
} from "@bearings/core";
import { type Board, boardOf, linksOf, NO_RULE, oneWaysOf } from "@bearings/core/internal/maze";
import { type CrowdFrame, frameOf } from "../crowd/frame.ts";
import { type SandboxSettings, STEP_MILLISECONDS } from "./settings.ts";

export interface WalkFrame extends CrowdFrame {
  /** So many units, the first ones, walk to the goal. The others walk to the start. */
  readonly outbound: number;
  /** In free movement: the x and y of each unit, side by side. */
  readonly places: Float64Array | null;
}

/** Units of either kind. */
interface Walkers {
  readonly units: readonly { readonly at: Point; readonly status: UnitStatus; send(to: Point): void }[];
  hasRoomAt(at: Point): boolean;
  add(at: Point, to: Point): void;
  step(): void;
}

function onTiles(map: Maze, { diagonals }: SandboxSettings): Walkers {
  const crowd = createCrowd(map, { diagonals });
  return {
    get units(): Walkers["units"] {
      return crowd.units;
    },
    hasRoomAt: (at: Point): boolean => crowd.unitAt(at) === undefined,
    add: (at: Point, to: Point): void => void crowd.add({ at, to }),
    step: (): void => void crowd.step(),
  };
}

function movingFreely(map: Maze, { body: radius }: SandboxSettings): Walkers {
  const agents = createAgents(map);
  const taken: Point[] = [];
  return {
    get units(): Walkers["units"] {
      return agents.agents;
    },
    hasRoomAt: (at: Point): boolean =>
      solveAnyAngle(map, { from: at, to: at, radius }).status === "found" &&
      taken.every(({ x, y }) => Math.hypot(x - at.x, y - at.y) >= 2 * radius),
    add(at: Point, to: Point): void {
      agents.add({ at, to, radius, speed: 3 + (taken.length % 3) });
      taken.push(at);
    },
    step: (): void => agents.update(STEP_MILLISECONDS / 1000),
  };
}

/** A crowd between a map's start and its first goal. It takes the map over, and edits it to follow the one on screen. */
export class Walk {
  private readonly map: Maze;
  private readonly walkers: Walkers;
  private readonly outbound: number;
  private readonly isFree: boolean;

  constructor(map: Maze, settings: SandboxSettings) {
    const { units, isTwoWay, isFree, diagonals } = settings;
    // A crowd's units are one tile each, also on a map that was read for a larger unit.
    boardOf(map).unitSize = 1;
    const walkers = (isFree ? movingFreely : onTiles)(map, settings);
    const release = (from: Point, to: Point, count: number): void => {
      let left = count;
      for (const at of distanceField(map, { from, diagonals }).reachable()) {
        if (left === 0 || !walkers.hasRoomAt(at)) continue;
        walkers.add(at, to);
        left--;
      }
    };
    const inbound = isTwoWay ? units >> 1 : 0;
    release(map.start, map.goals[0], units - inbound);
    this.outbound = walkers.units.length;
    release(map.goals[0], map.start, inbound);
    this.map = map;
    this.walkers = walkers;
    this.isFree = isFree;
  }

  get frame(): WalkFrame {
    const { map, walkers, outbound } = this;
    const places = this.isFree ? Float64Array.from(walkers.units.flatMap(({ at }) => [at.x, at.y])) : null;
    return { ...frameOf(map, walkers), outbound, places };
  }

  /** `edited` is the same map as it now stands, if it has changed. */
  step(edited?: Maze): void {
    if (edited !== undefined) {
      makeAlike(boardOf(this.map), boardOf(edited));
      for (const [index, unit] of this.walkers.units.entries())
        unit.send(index < this.outbound ? edited.goals[0] : edited.start);
    }
    this.walkers.step();
  }
}

/** By edits, and only where they differ, so that the crowd keeps what it knows of the rest. */
function makeAlike(board: Board, model: Board): void {
  for (let tile = 0; tile < board.grid.size; tile++) {
    board.setTile(tile, model.kinds[tile]);
    board.setCost(tile, model.costOf(tile));
  }
  for (const tile of [...(board.oneWays?.rules.keys() ?? []), ...(model.oneWays?.rules.keys() ?? [])]) {
    oneWaysOf(board).set(tile, model.oneWays?.rules.get(tile) ?? NO_RULE);
  }
  const [links, wanted] = [board, model].map((either) => [...(either.links?.all ?? [])]);
  if (JSON.stringify(links) === JSON.stringify(wanted)) return;
  for (const link of links) linksOf(board).remove(link);
  for (const link of wanted) linksOf(board).add(link);
}
