import type { Status } from "@bearings/core";
import type { Lane } from "./lane.ts";
import type { Finding, ProgramNotes } from "./program-notes.ts";
import { SearchLane } from "./search-lane.ts";

/** How far a lane has got, in the few figures that a caption has room for. */
export interface LaneFacts {
  readonly name: string;
  readonly state: "carving" | "searching" | Status;
  /** The steps of a carving, or the positions that a search has visited. */
  readonly work: number;
  /** Of the route, once there is one. */
  readonly moves: number;
  readonly cost: number;
  /** For a student's program: the first thing that has gone wrong so far, if anything has. */
  readonly program?: { readonly notes: ProgramNotes; readonly finding: Finding | undefined };
}

export function factsOf(lane: Lane): LaneFacts {
  const { name, playback, program: notes } = lane;
  const program = notes && { notes, finding: notes.findings.find(({ step }) => step <= lane.step) };
  if (!(lane instanceof SearchLane)) return { name, program, state: "carving", work: playback.step, moves: 0, cost: 0 };
  const { status = "searching", moves = 0, cost = 0 } = lane.result ?? {};
  return { name, program, state: status, work: lane.visited, moves, cost };
}
