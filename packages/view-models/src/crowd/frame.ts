import type { Maze, Unit, UnitStatus } from "@bearings/core";
import { boardOf } from "@bearings/core/internal/maze";

export const UNIT_STATUSES: readonly UnitStatus[] = ["moving", "arrived", "stuck", "unreachable"];

/** A crowd at one moment, as data that is cheap to keep or to post. */
export interface CrowdFrame {
  /** Each unit's position. */
  readonly positions: Int32Array;
  /** For each unit, an index into UNIT_STATUSES. */
  readonly statuses: Uint8Array;
  readonly counts: Readonly<Record<UnitStatus, number>>;
}

export function frameOf(map: Maze, { units }: { units: readonly Pick<Unit, "at" | "status">[] }): CrowdFrame {
  const { grid } = boardOf(map);
  const counts = { moving: 0, arrived: 0, stuck: 0, unreachable: 0 };
  const frame = { positions: new Int32Array(units.length), statuses: new Uint8Array(units.length), counts };
  for (const [index, { at, status }] of units.entries()) {
    frame.positions[index] = grid.positionOf(Math.round(at.x), Math.round(at.y));
    frame.statuses[index] = UNIT_STATUSES.indexOf(status);
    counts[status]++;
  }
  return frame;
}
