export { Observable, Store } from "./observable.ts";
export { Timeline, type Track } from "./time/timeline.ts";
