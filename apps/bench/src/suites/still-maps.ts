import type { Course, Rule } from "../course.ts";
import { stillCourse } from "../plan-courses.ts";
import { type Match, runMatches } from "./matches.ts";
import type { Settings, Suite } from "./suite.ts";

export const LARGE_MAPS = [
  "maze512-1-0",
  "maze512-32-0",
  "8room_000",
  "random512-10-0",
  "brc202d",
  "Aftershock",
  "Paris_1_512",
];
const SMALL_MAPS = ["random512-10-0@32", "arena", "8room_000@64", "den312d", "maze512-1-0@128", "Paris_1_512@128"];

/** Where all the contenders are fast, more trips make the mean more stable. */
const MORE_TRIPS = 5;

const EITHER_FINDER: Omit<Match, "work" | "ours"> = {
  against: "PathFinding.js, faster of JPS and A*",
  peers: ["PathFinding.js A*", "PathFinding.js JPS"],
};

const ANY_PEER: Omit<Match, "work" | "ours"> = {
  against: "the fastest peer that prepares nothing",
  peers: [
    ...EITHER_FINDER.peers,
    "PathFinding.js BFS",
    "EasyStar",
    "javascript-astar",
    "ngraph.path A*",
    "ngraph.path NBA*",
  ],
};

const coursesOn = ({ maps, trips }: Settings, names: readonly string[], rule: Rule, times: number = 1): Course[] =>
  maps(names).map((map) => stillCourse(map, rule, times * trips));

export const withDiagonals: Suite = (settings) =>
  runMatches("No-corners", coursesOn(settings, LARGE_MAPS, "no-corners"), [
    { work: "no-corners, default solver", ours: "Bearings default", ...EITHER_FINDER },
    { work: "no-corners, astar", ours: "Bearings astar", peers: ["PathFinding.js A*"] },
    { work: "no-corners, prepared", ours: "Bearings prepared", ...EITHER_FINDER },
  ]);

export const withoutDiagonals: Suite = (settings) =>
  runMatches("No diagonals", coursesOn(settings, LARGE_MAPS, "never"), [
    { work: "no diagonals, default solver", ours: "Bearings default", ...ANY_PEER },
  ]);

export const indexes: Suite = async (settings) => [
  ...(await runMatches("Indexes", coursesOn(settings, LARGE_MAPS, "never", MORE_TRIPS), [
    { work: "no diagonals, prepared, waypoints", ours: "Bearings prepared, waypoints", peers: ["l1-path-finder"] },
  ])),
  ...(await runMatches("Open maps", coursesOn(settings, ["Aftershock", "Paris_1_512"], "no-corners", MORE_TRIPS), [
    { work: "open maps, no-corners, prepared", ours: "Bearings prepared", peers: ["Bearings default"] },
  ])),
];

export const smallMaps: Suite = async (settings) => [
  ...(await runMatches("Small maps, no-corners", coursesOn(settings, SMALL_MAPS, "no-corners", MORE_TRIPS), [
    { work: "small maps, no-corners, default solver", ours: "Bearings default", ...EITHER_FINDER },
  ])),
  ...(await runMatches("Small maps, no diagonals", coursesOn(settings, SMALL_MAPS, "never", MORE_TRIPS), [
    { work: "small maps, no diagonals, default solver", ours: "Bearings default", ...ANY_PEER },
  ])),
];
