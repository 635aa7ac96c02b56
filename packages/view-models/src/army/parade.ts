import type { Point, PrepareOptions } from "@bearings/core";
import { Army } from "./army.ts";
import { marsh } from "./battlefield.ts";
import { percentile } from "./percentile.ts";
import { queuedPathfinder } from "./queued-pathfinder.ts";

const PREPARING = { approximate: { approximate: true }, exact: {}, none: null } satisfies Record<
  string,
  PrepareOptions | null
>;

export type PlannerKind = keyof typeof PREPARING;
export const PLANNER_KINDS = Object.keys(PREPARING) as readonly PlannerKind[];

/** The figures cover this many of the latest frames, and of the latest answers. */
export const RECENT = 300;

const ROUTES_SHOWN = 12;
/** A route is drawn through every nth tile, where this is n. */
const ROUTE_STRIDE = 3;

export const paradeGround = (): number[][] => marsh(512, 240);

/** Plain data, for drawing one frame. */
export interface ArmyFrame {
  readonly soldiers: readonly (Point & { readonly kind: number })[];
  readonly buildings: readonly Point[];
  readonly enemies: readonly Point[];
  readonly routes: readonly (readonly Point[])[];
  /** The milliseconds that each recent frame spent on routes, the latest last. */
  readonly times: readonly number[];
  readonly orders: number;
  readonly answered: number;
  /** The median wait for a route, in frames. */
  readonly medianWait: number;
}

/** The sandbox's army. It gives one frame after another, without end. */
export function* parade(planner: PlannerKind, hasDanger: boolean, now: () => number): Generator<ArmyFrame, never> {
  const army = new Army(paradeGround(), queuedPathfinder(PREPARING[planner]), hasDanger);
  for (let times: number[] = []; ; ) {
    times = [...times, army.play(now)].slice(-RECENT);
    yield {
      soldiers: army.soldiers.map(({ at, kind }) => ({ ...at, kind })),
      buildings: army.buildings.flat().map(({ at }) => at),
      enemies: army.enemies,
      routes: army.soldiers
        .slice(0, ROUTES_SHOWN)
        .map(({ at, route }) => [...route.filter((_, step) => step % ROUTE_STRIDE === 0), at]),
      times,
      orders: army.orders,
      answered: army.waits.length,
      medianWait: percentile(army.waits.slice(-RECENT), 0.5),
    };
  }
}
