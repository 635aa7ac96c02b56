export { type CrowdFrame, frameOf, UNIT_STATUSES } from "./frame.ts";
export { CrowdRecording } from "./recording.ts";
export { type CrowdFigures, CrowdTrial, type TrialOptions } from "./trial.ts";
export { randomTrips, type Trip, type TripOptions } from "./trips.ts";
