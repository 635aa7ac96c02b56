import type { TraceEvent } from "./event-log.ts";
import { type Narration, priorityOf } from "./narrate.ts";
import type { Playback, Side } from "./playback.ts";
import { CLOSE } from "./trace.ts";

/** A trace holds floats, so two sums that were equal in the search can differ by this share in it. */
const FLOAT_ROUNDING = 2 ** -22;

const compare = (a: number, b: number): number => (Math.abs(a - b) <= FLOAT_ROUNDING * Math.max(a, b) ? 0 : a - b);

/** The next step's CLOSE event, or undefined if that step does not expand a position. */
export function nextTaken(playback: Playback): TraceEvent | undefined {
  const event = playback.nextEvent();
  return event?.kind === CLOSE ? event : undefined;
}

/**
 * One side's frontier, in the order in which its entries would be taken. For a heap, the first entry is the one that
 * the search really takes next. The rest follow the heap's rule: the lowest priority, then the lowest h, then the
 * newest.
 */
export function frontierInOrder(
  playback: Playback,
  { frontier, priority = "g" }: Narration,
  side: Side = "start",
): TraceEvent[] {
  const entries = playback.frontier(side);
  if (frontier === "queue" || frontier === "set") return entries;
  entries.reverse();
  if (frontier !== "heap") return entries;
  const next = nextTaken(playback);
  const isNext = ({ position, isFromGoal }: TraceEvent): number =>
    Number(position === next?.position && isFromGoal === next.isFromGoal);
  return entries.sort(
    (a, b) => isNext(b) - isNext(a) || compare(priorityOf(a, priority), priorityOf(b, priority)) || a.h - b.h,
  );
}
