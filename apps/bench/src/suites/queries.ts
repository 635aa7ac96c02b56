import type { Rule } from "../contenders/contender.ts";
import type { ContenderName } from "../contenders/registry.ts";
import type { BenchMap } from "../maps.ts";
import { figure, printTable } from "../table.ts";
import { type Measurement, runTrial } from "../trial.ts";
import type { Findings, Suite } from "./suite.ts";

interface Match {
  readonly work: string;
  readonly ours: ContenderName;
  /** On each map, the quickest of them counts. */
  readonly peers: readonly ContenderName[];
  /** What to call several peers. */
  readonly against?: string;
}

const EITHER_FINDER = {
  against: "PathFinding.js, faster of JPS and A*",
  peers: ["PathFinding.js A*", "PathFinding.js JPS"],
} as const;

export const withDiagonals: Suite = (maps) =>
  runMatches(maps(), "no-corners", [
    { work: "no-corners, default solver", ours: "Bearings default", ...EITHER_FINDER },
    { work: "no-corners, astar", ours: "Bearings astar", peers: ["PathFinding.js A*"] },
    { work: "no-corners, prepared", ours: "Bearings prepared", ...EITHER_FINDER },
  ]);

export const withoutDiagonals: Suite = (maps) =>
  runMatches(maps(), "never", [
    {
      work: "no diagonals, default solver",
      ours: "Bearings default",
      against: "the fastest peer that prepares nothing",
      peers: [
        ...EITHER_FINDER.peers,
        "PathFinding.js BFS",
        "EasyStar",
        "javascript-astar",
        "ngraph.path A*",
        "ngraph.path NBA*",
      ],
    },
    { work: "no diagonals, prepared, waypoints", ours: "Bearings prepared, waypoints", peers: ["l1-path-finder"] },
  ]);

async function runMatches(maps: readonly BenchMap[], rule: Rule, matches: readonly Match[]): Promise<Findings> {
  const contenders = [...new Set([...matches.map(({ ours }) => ours), ...matches.flatMap(({ peers }) => peers)])];
  const results = new Map<ContenderName, Measurement[]>(contenders.map((contender) => [contender, []]));
  for (const { name, terrain, trips } of maps) {
    for (const [contender, measurements] of results) {
      console.error(`${name}, ${rule}: ${contender}`);
      measurements.push(
        await runTrial({ contender, terrain, rule, stages: [{ doors: [], terrain, trips: trips[rule] }] }),
      );
    }
  }
  const across = (contender: ContenderName, key: keyof Measurement): number[] =>
    results.get(contender)?.map((measurement) => measurement[key]) ?? [];

  const print = (title: string, key: keyof Measurement): void =>
    printTable(`Diagonals ${rule}: ${title}`, [
      ["", ...maps.map(({ name }) => name)],
      ...contenders.map((contender) => [contender, ...across(contender, key).map(figure)]),
    ]);
  print("microseconds a query", "microseconds");
  print("milliseconds to set up", "setUpMilliseconds");
  print("megabytes kept", "megabytes");

  return {
    ratios: matches.map(({ work, ours, peers, against = peers[0] }) => {
      const peerTime = (map: number): number => Math.min(...peers.map((peer) => across(peer, "microseconds")[map]));
      return { work, against, ratios: across(ours, "microseconds").map((time, map) => peerTime(map) / time) };
    }),
    wrong: new Map(contenders.map((contender) => [contender, across(contender, "wrong").reduce((a, b) => a + b)])),
  };
}
