export { excessOver } from "./excess.ts";
export { type Statistics, startStatistics, statisticsOf } from "./statistics.ts";
export { type Summary, Tally } from "./tally.ts";
