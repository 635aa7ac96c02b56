import { type Crowd, createCrowd, distanceField, type Maze, type Point } from "@bearings/core";
import { type Board, boardOf, linksOf, NO_RULE, oneWaysOf } from "@bearings/core/internal/maze";
import { type CrowdFrame, frameOf } from "../crowd/frame.ts";
import type { SandboxSettings } from "./settings.ts";

export interface WalkFrame extends CrowdFrame {
  /** So many units, the first ones, walk to the goal. The others walk to the start. */
  readonly outbound: number;
}

/** A crowd between a map's start and its first goal. It takes the map over, and edits it to follow the one on screen. */
export class Walk {
  private readonly map: Maze;
  private readonly crowd: Crowd;
  private readonly outbound: number;

  constructor(map: Maze, { units, isTwoWay, diagonals }: Pick<SandboxSettings, "units" | "isTwoWay" | "diagonals">) {
    const crowd = createCrowd(map, { diagonals });
    const release = (from: Point, to: Point, count: number): void => {
      const free = distanceField(map, { from, diagonals })
        .reachable()
        .filter((at) => crowd.unitAt(at) === undefined);
      for (const at of free.slice(0, count)) crowd.add({ at, to });
    };
    const inbound = isTwoWay ? units >> 1 : 0;
    release(map.start, map.goals[0], units - inbound);
    this.outbound = crowd.units.length;
    release(map.goals[0], map.start, inbound);
    this.map = map;
    this.crowd = crowd;
  }

  get frame(): WalkFrame {
    return { ...frameOf(this.map, this.crowd), outbound: this.outbound };
  }

  /** `edited` is the same map as it now stands, if it has changed. */
  step(edited?: Maze): void {
    if (edited !== undefined) {
      makeAlike(boardOf(this.map), boardOf(edited));
      for (const [index, unit] of this.crowd.units.entries())
        unit.send(index < this.outbound ? edited.goals[0] : edited.start);
    }
    this.crowd.step();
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
