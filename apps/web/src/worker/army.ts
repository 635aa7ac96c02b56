import { type ArmyFrame, type PlannerKind, parade } from "@bearings/view-models/army";

/** Plays a frame whenever the page has drawn the one before, until `show` says false. */
export async function march(
  planner: PlannerKind,
  hasDanger: boolean,
  show: (frame: ArmyFrame) => Promise<boolean>,
): Promise<void> {
  for (const frame of parade(planner, hasDanger, () => performance.now())) if (!(await show(frame))) return;
}
