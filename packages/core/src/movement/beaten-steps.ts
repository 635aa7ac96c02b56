import { directionOf, listDirections, only, opposite, STEP_X, STEP_Y } from "../maze/directions.ts";

/** A cache, indexed by `256 * heading + parentSteps`. 0 means that the entry has not been computed yet. */
const BEATEN = new Uint8Array(8 * 256);

/**
 * The steps that a search can skip from a square that it entered on this heading. They lead back to the parent, or to a
 * square that the parent reaches in one step.
 */
export const beatenSteps = (heading: number, parentSteps: number): number =>
  BEATEN[256 * heading + parentSteps] || workOut(heading, parentSteps);

function workOut(heading: number, parentSteps: number): number {
  let beaten = only(opposite(heading));
  for (const step of listDirections(parentSteps & ~only(heading))) {
    const [x, y] = [STEP_X[step] - STEP_X[heading], STEP_Y[step] - STEP_Y[heading]];
    if (Math.abs(x) <= 1 && Math.abs(y) <= 1) beaten |= only(directionOf(x, y));
  }
  BEATEN[256 * heading + parentSteps] = beaten;
  return beaten;
}
