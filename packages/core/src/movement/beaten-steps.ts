import { directionOf, listDirections, only, opposite, STEP_X, STEP_Y } from "../maze/directions.ts";

/** At `256 * heading + parentSteps`. An entry is worked out when it is first needed, and is never 0. */
const BEATEN = new Uint8Array(8 * 256);

/** The steps from a square, entered on this heading, that lead back to its parent or to where one of the parent's steps does. */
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
