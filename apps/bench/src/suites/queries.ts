import { isRightRoute, type Trip } from "../check-route.ts";
import { bearings, bearingsPrepared } from "../contenders/bearings.ts";
import type { Contender, Finder, Rule } from "../contenders/contender.ts";
import { easystar } from "../contenders/easystar.ts";
import { javascriptAstar } from "../contenders/javascript-astar.ts";
import { l1PathFinder } from "../contenders/l1-path-finder.ts";
import { ngraph } from "../contenders/ngraph.ts";
import { pathfinding } from "../contenders/pathfinding.ts";
import type { BenchMap } from "../maps.ts";
import { bestRound, liveMegabytes, timed } from "../measure.ts";
import { figure, printTable } from "../table.ts";
import type { Findings, Suite } from "./suite.ts";

interface Match {
  readonly work: string;
  readonly ours: Contender;
  readonly against: string;
  /** On each map, the quickest of them counts. */
  readonly peers: readonly Contender[];
}

interface Measurement {
  readonly microseconds: number;
  readonly setUpMilliseconds: number;
  readonly megabytes: number;
  readonly wrong: number;
}

const [peerAStar, peerJps] = [pathfinding("A*"), pathfinding("JPS")];
const eitherFinder = { against: "PathFinding.js, faster of JPS and A*", peers: [peerAStar, peerJps] };

export const withDiagonals: Suite = (maps) =>
  runMatches(maps(), "no-corners", [
    { work: "no-corners, default solver", ours: bearings(), ...eitherFinder },
    { work: "no-corners, astar", ours: bearings("astar"), against: peerAStar.name, peers: [peerAStar] },
    { work: "no-corners, prepared", ours: bearingsPrepared("steps"), ...eitherFinder },
  ]);

export const withoutDiagonals: Suite = (maps) =>
  runMatches(maps(), "never", [
    {
      work: "no diagonals, default solver",
      ours: bearings(),
      against: "the fastest peer that prepares nothing",
      peers: [peerAStar, peerJps, pathfinding("BFS"), easystar, javascriptAstar, ngraph("A*"), ngraph("NBA*")],
    },
    {
      work: "no diagonals, prepared, waypoints",
      ours: bearingsPrepared("waypoints"),
      against: l1PathFinder.name,
      peers: [l1PathFinder],
    },
  ]);

function runMatches(maps: readonly BenchMap[], rule: Rule, matches: readonly Match[]): Findings {
  const contenders = [...new Set([...matches.map(({ ours }) => ours), ...matches.flatMap(({ peers }) => peers)])];
  const byMap = maps.map((map) => new Map(contenders.map((contender) => [contender, measure(contender, map, rule)])));
  const across = (contender: Contender, key: keyof Measurement): number[] =>
    byMap.map((results) => (results.get(contender) as Measurement)[key]);

  const print = (title: string, key: keyof Measurement): void =>
    printTable(`Diagonals ${rule}: ${title}`, [
      ["", ...maps.map(({ name }) => name)],
      ...contenders.map((contender) => [contender.name, ...across(contender, key).map(figure)]),
    ]);
  print("microseconds a query", "microseconds");
  print("milliseconds to set up", "setUpMilliseconds");
  print("megabytes kept", "megabytes");

  return {
    ratios: matches.map(({ work, ours, against, peers }) => {
      const peerTime = (map: number): number => Math.min(...peers.map((peer) => across(peer, "microseconds")[map]));
      return { work, against, ratios: across(ours, "microseconds").map((time, map) => peerTime(map) / time) };
    }),
    wrong: new Map(contenders.map((one) => [one.name, across(one, "wrong").reduce((a, b) => a + b)])),
  };
}

function measure(contender: Contender, { name, terrain, trips }: BenchMap, rule: Rule): Measurement {
  console.error(`${name}, ${rule}: ${contender.name}`);
  const before = liveMegabytes();
  const { value: finder, milliseconds: setUpMilliseconds } = timed(() => contender.build(terrain, rule));

  // Checking every answer is also the warm-up.
  const wrong = trips[rule].filter((trip) => {
    finder.reset?.();
    return !isRightRoute(terrain, trip, finder.points(finder.find(trip.from, trip.to), trip.from));
  }).length;
  const megabytes = liveMegabytes() - before;
  const microseconds = (1000 * bestRound(() => timeTrips(finder, trips[rule]))) / trips[rule].length;
  return { microseconds, setUpMilliseconds, megabytes, wrong };
}

export function timeTrips(finder: Finder, trips: readonly Trip[]): number {
  let total = 0;
  for (const { from, to } of trips) {
    finder.reset?.();
    total += timed(() => finder.find(from, to)).milliseconds;
  }
  return total;
}
