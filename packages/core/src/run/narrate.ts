import { NONE } from "../maze/directions.ts";
import type { Grid } from "../maze/shapes/grid.ts";
import type { TraceEvent } from "./event-log.ts";
import type { Playback } from "./playback.ts";
import {
  BACKTRACK,
  BUILD,
  CARVE,
  CLOSE,
  FILL,
  OPEN,
  STAGE_POCKETS,
  STAGE_ROOMS,
  STAGE_SCATTER,
  STAGE_SMOOTH,
  STAGE_TUNNELS,
  STAGE_UNDERPASS,
} from "./trace.ts";

/** Where an algorithm keeps the positions that wait their turn, and so which comes next. */
export type FrontierKind = "queue" | "stack" | "heap" | "set" | "none";

/** What a view needs to know of an algorithm to explain its steps. */
export interface Narration {
  readonly frontier: FrontierKind;
  /** What a heap is ordered by. */
  readonly priority?: "g" | "h" | "f";
}

/** A cost for display: at most two decimals. */
export const formatCost = (cost: number): string => String(Number(cost.toFixed(2)));

/** The scores that matter to the algorithm, as in "g 4 + h 6 = f 10", or "" if none do. */
function describeScores({ g, h }: TraceEvent, { priority }: Narration): string {
  if (priority === "f") return `g ${formatCost(g)} + h ${formatCost(h)} = f ${formatCost(g + h)}`;
  return priority === undefined ? "" : `${priority} ${formatCost(priority === "g" ? g : h)}`;
}

/** One ASCII sentence on what the last played step did. */
export function describeStep(playback: Playback, grid: Grid, narration: Narration): string {
  const [event, ...opened] = playback.stepEvents();
  if (event === undefined) return "Ready.";
  const name = (position: number): string => `${grid.xOf(position)},${grid.yOf(position)}`;
  const here = name(event.position);
  const { frontier } = narration;
  const added = frontier === "none" || opened.length === 0 ? "" : `; add ${opened.length} to the ${frontier}`;

  if ((event.kind === CARVE || event.kind === BUILD) && event.g !== 0) return describeStage(event, name);
  switch (event.kind) {
    case OPEN:
      return `Start at ${here}.`;
    case CARVE:
      return `Carve from ${name(event.from)} to ${here}${added}.`;
    case BUILD:
      return `Build a wall between ${name(event.from)} and ${here}.`;
    case FILL:
      return `Fill the dead end at ${here}.`;
    case BACKTRACK:
      return event.from === NONE
        ? `Nothing new around ${here}; drop it.`
        : `Back out of ${here} to ${name(event.from)}.`;
    case CLOSE: {
      if (frontier === "none") return `Step onto ${here} for the first time.`;
      const arrival = playback.arrival(event.position);
      const scores = arrival === undefined ? "" : describeScores(arrival, narration);
      const source = event.isFromGoal ? `the goal's ${frontier}` : `the ${frontier}`;
      return `Take ${here}${scores && ` (${scores})`} from ${source}; add ${opened.length || "nothing"}.`;
    }
    default:
      return event.from === NONE ? `Pick up at ${here}.` : `Walk from ${name(event.from)} to ${here}.`;
  }
}

function describeStage({ kind, position, from, g: stage }: TraceEvent, name: (position: number) => string): string {
  const here = name(position);
  switch (stage) {
    case STAGE_UNDERPASS:
      return `Dig from ${name(from)} under a corridor to ${here}; a wall will break the loop.`;
    case STAGE_SCATTER:
      return `Scatter floor at random: ${here}.`;
    case STAGE_SMOOTH:
      return `Most tiles around ${here} are ${kind === CARVE ? "floor" : "rock"}, so it is too.`;
    case STAGE_POCKETS:
      return `Fill in the tiny cave at ${here}.`;
    case STAGE_TUNNELS:
      return `Dig a tunnel between two caves: ${here}.`;
    default:
      return `Dig a ${stage === STAGE_ROOMS ? "room" : "corridor"}: ${here}.`;
  }
}

/** The frontier with the entry that leaves first at the front. Entries of a heap that tie may leave in another order. */
export function frontierInOrder(playback: Playback, { frontier, priority }: Narration): TraceEvent[] {
  const entries = playback.frontier();
  if (frontier === "stack") return entries.reverse();
  if (frontier !== "heap") return entries;
  const key = ({ g, h }: TraceEvent): number => (priority === "h" ? 0 : g) + (priority === "g" ? 0 : h);
  // The trace holds floats, so sums that are equal can differ in their last digits.
  const rounded = (entry: TraceEvent): number => Number(key(entry).toPrecision(6));
  return entries
    .reverse()
    .map((entry) => ({ entry, key: rounded(entry) }))
    .sort((a, b) => a.key - b.key || a.entry.h - b.entry.h)
    .map(({ entry }) => entry);
}
