import { type ContenderName, mostExcessOf } from "../contenders/registry.ts";
import type { Course } from "../course.ts";
import { figure, printTable } from "../table.ts";
import { type Measurement, runTrial } from "../trial.ts";
import type { Ratio } from "./suite.ts";

export interface Match {
  readonly work: string;
  readonly ours: ContenderName;
  /** The peers to compare with. On each map, the fastest of them counts. */
  readonly peers: readonly ContenderName[];
  /** The name to show for a group of peers. */
  readonly against?: string;
}

/** For each contender, a measurement on each course. */
export type Results = ReadonlyMap<ContenderName, readonly Measurement[]>;

const TABLES = {
  microseconds: "microseconds a query",
  firstQueryMilliseconds: "milliseconds for the first query",
  setUpMilliseconds: "milliseconds to set up",
  megabytes: "megabytes kept",
} as const;

export const timesOf = (results: Results, contender: ContenderName): number[] =>
  (results.get(contender) ?? []).map(({ microseconds }) => microseconds);

export async function runMatches(title: string, courses: readonly Course[], matches: Match[]): Promise<Ratio[]> {
  const contenders = new Set([...matches.map(({ ours }) => ours), ...matches.flatMap(({ peers }) => peers)]);
  const results = await runCourses(title, courses, [...contenders]);
  return matches.map(({ work, ours, peers, against = peers[0] }) => {
    const peerTime = (map: number): number => Math.min(...peers.map((peer) => timesOf(results, peer)[map]));
    return { work, against, ratios: timesOf(results, ours).map((time, map) => peerTime(map) / time) };
  });
}

export async function runCourses(
  title: string,
  courses: readonly Course[],
  contenders: readonly ContenderName[],
): Promise<Results> {
  const results = new Map<ContenderName, Measurement[]>(contenders.map((contender) => [contender, []]));
  for (const course of courses) {
    for (const [contender, measurements] of results) {
      console.error(`${title}, ${course.name}: ${contender}`);
      measurements.push(await runTrial({ contender, course }));
    }
  }
  const heading = ["", ...courses.map(({ name }) => name)];
  for (const [key, unit] of Object.entries(TABLES) as [keyof typeof TABLES, string][]) {
    const rows = [...results].map(([contender, all]) => [contender, ...all.map((one) => figure(one[key]))]);
    printTable(`${title}: ${unit}`, [heading, ...rows]);
  }
  const repaying = queriesThatRepay(results);
  if (repaying.length > 0) printTable(`${title}: queries that repay preparing`, [heading, ["", ...repaying]]);
  reportExcesses(results, courses.flatMap(({ trips }) => trips).length);
  return results;
}

function queriesThatRepay(results: Results): string[] {
  const plain = results.get("Bearings default");
  if (plain === undefined) return [];
  return (results.get("Bearings prepared") ?? []).map(({ microseconds, setUpMilliseconds }, map) => {
    const saving = plain[map].microseconds - microseconds;
    const price = 1000 * (setUpMilliseconds - plain[map].setUpMilliseconds);
    return saving > 0 ? figure(Math.ceil(price / saving)) : "never";
  });
}

function reportExcesses(results: Results, tripCount: number): void {
  for (const [contender, measurements] of results) {
    const excesses = measurements.flatMap((measurement) => measurement.excesses);
    if (excesses.length === 0) continue;
    const worst = Math.max(...excesses);
    const fault = worst === Infinity ? "some not routes at all" : `by up to ${figure(100 * worst)}%`;
    const mean = `${figure((100 * excesses.reduce((sum, excess) => sum + excess)) / tripCount)}% on average`;
    const report = `${contender} gave ${excesses.length} of ${tripCount} routes that were not the cheapest, ${fault} (${mean}).`;
    if (worst > mostExcessOf(contender)) throw new Error(report);
    console.log(`\n${report}`);
  }
}
