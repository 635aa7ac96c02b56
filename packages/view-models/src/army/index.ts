export { Army, DANGER, FRAME_MILLISECONDS } from "./army.ts";
export { KINDS, marsh, TILES } from "./battlefield.ts";
export { blobs } from "./blobs.ts";
export { type ArmyFrame, PLANNER_KINDS, type PlannerKind, parade, paradeGround, RECENT } from "./parade.ts";
export type { Battle, Order, Pathfinder, PathfinderMaker, Soldier } from "./pathfinder.ts";
export { percentile } from "./percentile.ts";
export { queuedPathfinder } from "./queued-pathfinder.ts";
