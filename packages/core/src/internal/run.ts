export { CarvingPlayback } from "../run/carving-playback.ts";
export type { TraceEvent } from "../run/event-log.ts";
export { ExpansionTrace } from "../run/expansion-trace.ts";
export { frontierInOrder, nextTaken } from "../run/frontier-order.ts";
export * from "../run/narrate.ts";
export * from "../run/playback.ts";
export { finish } from "../run/run.ts";
export { TalliedTrace } from "../run/tallied-trace.ts";
export { BACKTRACK, BUILD, CARVE, CLOSE, DEFAULT_TRACE_LIMIT, OPEN, REJECT, Trace } from "../run/trace.ts";
