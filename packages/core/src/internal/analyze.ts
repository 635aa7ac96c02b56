export { excessOver } from "../analyze/excess.ts";
export { type Statistics, startStatistics, statisticsOf } from "../analyze/statistics.ts";
export { type Summary, Tally } from "../analyze/tally.ts";
