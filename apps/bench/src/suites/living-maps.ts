import type { Course } from "../course.ts";
import { buildingCourse, doorCourse, stillCourse, walledInCourse } from "../plan-courses.ts";
import { runCourses, runMatches, timesOf } from "./matches.ts";
import type { Suite } from "./suite.ts";

export const TERRAIN_MAPS = ["icecrown", "nighthaven", "riverrun"];

const peers = ["EasyStar"] as const;

export const terrain: Suite = ({ maps, trips }) =>
  runMatches(
    "Terrain",
    maps(TERRAIN_MAPS).map((map) => stillCourse(map, "no-corners", trips)),
    [
      { work: "terrain, default solver", ours: "Bearings default", peers },
      { work: "terrain, tolerance 0.05", ours: "Bearings tolerance", peers },
      { work: "terrain, prepared", ours: "Bearings prepared", peers },
      { work: "terrain, prepared, tolerance 0.05", ours: "Bearings prepared, tolerance", peers },
      { work: "terrain, approximate", ours: "Bearings approximate", peers },
    ],
  );

export const buildings: Suite = ({ maps, trips }) =>
  runMatches(
    "Buildings",
    maps(TERRAIN_MAPS).map((map) => buildingCourse(map, "no-corners", trips)),
    [
      { work: "buildings, prepared, no refresh", ours: "Bearings prepared", peers },
      { work: "buildings, approximate", ours: "Bearings approximate", peers },
    ],
  );

export const doors: Suite = async ({ maps, trips }) => {
  const loaded = maps(TERRAIN_MAPS);
  const coursesWith = (shareShut: number): Course[] =>
    loaded.map((map) => doorCourse(map, "no-corners", trips, shareShut));
  return [
    ...(await runMatches("Doors", coursesWith(0), [
      { work: "doors, default solver", ours: "Bearings default", peers },
      { work: "doors, prepared, no refresh", ours: "Bearings prepared", peers },
    ])),
    ...(await runMatches("Doors, half shut at first", coursesWith(0.5), [
      { work: "the same, prepared with half of them shut", ours: "Bearings prepared", peers },
    ])),
  ];
};

export const walledIn: Suite = async ({ maps, trips }) => {
  const loaded = maps(TERRAIN_MAPS);
  const shut = loaded.map((map) => walledInCourse(map, "no-corners", trips));
  const open = loaded.map((map) => stillCourse(map, "no-corners", trips));
  const ours = timesOf(await runCourses("A goal walled in", shut, ["Bearings default"]), "Bearings default");
  const theirs = timesOf(await runCourses("Goals in reach", open, peers), "EasyStar");
  const ratios = ours.map((time, map) => theirs[map] / time);
  return [{ work: "a goal walled in, unprepared", against: "EasyStar, goals in reach", ratios }];
};
