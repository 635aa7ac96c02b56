import { boardOf, endsOf, MASKED, NONE, WALL } from "@bearings/core/internal/maze";
import { ABANDONED, FRONTIER, UNSEEN } from "@bearings/core/internal/run";
import { CarvingLane, type Lane } from "../watch/index.ts";
import { GROUND } from "./palette.ts";

/** The ground of each position of a lane, as it stands. */
export function groundsOf(lane: Lane): Uint8Array {
  const { maze, current, hasEnded } = lane;
  const { kinds } = boardOf(maze);
  const floorAt = lane instanceof CarvingLane ? carvedFloor(lane) : searchedFloor(lane);
  const grounds = kinds.map((kind, position) => (kind === MASKED ? GROUND.backdrop : floorAt(position, kind === WALL)));
  if (current !== NONE) grounds[current] = GROUND.current;
  if (hasEnded || !(lane instanceof CarvingLane)) {
    const { start, goals } = endsOf(maze);
    for (const goal of goals) grounds[goal] = GROUND.goal;
    grounds[start] = GROUND.start;
  }
  for (const position of lane.faults) grounds[position] = GROUND.fault;
  return grounds;
}

type Ground = (position: number, isWall: boolean) => number;

/** A cell that waits to be carved is still a wall tile. */
function carvedFloor(lane: CarvingLane): Ground {
  return (position: number, isWall: boolean): number => {
    if (!lane.hasEnded && lane.playback.marks[position] === FRONTIER) return GROUND.frontier;
    return isWall ? GROUND.wall : lane.standingOf(position) === "uncarved" ? GROUND.uncarved : GROUND.floor;
  };
}

/** Ground that costs more than this many times the cheapest has the deeper of two shades. */
const DEAREST = 3;

function searchedFloor({ maze, playback: { marks } }: Lane): Ground {
  const board = boardOf(maze);
  const { leastCost } = board;
  return (position: number, isWall: boolean): number => {
    const mark = marks[position];
    if (isWall) return GROUND.wall;
    if (mark === FRONTIER) return GROUND.frontier;
    if (mark === ABANDONED) return GROUND.abandoned;
    const cost = board.costOf(position);
    return (
      (mark === UNSEEN ? GROUND.floor : GROUND.visited) + Number(cost > leastCost) + Number(cost > DEAREST * leastCost)
    );
  };
}
