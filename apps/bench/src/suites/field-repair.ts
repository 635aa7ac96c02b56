import { distanceField, fromCosts, type Point, setCost } from "@bearings/core";
import type { BenchMap } from "../maps.ts";
import { timed, warmUp } from "../measure.ts";
import { doorsOn } from "../plan-courses.ts";
import { figure, printTable } from "../table.ts";
import type { Suite } from "./suite.ts";

const MAPS = ["8room_000@256", "riverrun@256", "Paris_1_512@256"];

/** Shuts each door in turn and opens it again. Gives the mean milliseconds for a repair, and for a new field. */
function timeField({ name, terrain }: BenchMap): { repair: number; rebuild: number } {
  console.error(`field: ${name}`);
  const maze = fromCosts(terrain);
  const [to, ...doors] = doorsOn(terrain, "no-corners");
  const options = { to, diagonals: "no-corners" } as const;
  const field = distanceField(maze, options);
  const edits = doors.flatMap((at) => [Infinity, terrain[at.y][at.x]].map((cost) => ({ at, cost })));
  const repairAfter = ({ at, cost }: { at: Point; cost: number }): void => {
    setCost(maze, at, cost);
    field.refresh();
  };
  warmUp(() => edits.forEach(repairAfter));
  let [repair, rebuild] = [0, 0];
  for (const edit of edits) {
    repair += timed(() => repairAfter(edit)).milliseconds / edits.length;
    const { value: fresh, milliseconds } = timed(() => distanceField(maze, options));
    rebuild += milliseconds / edits.length;
    if (doors.some((at) => Math.abs(field.distance(at) - fresh.distance(at)) > 1e-6))
      throw new Error(`a repaired field on ${name} differs from a new one`);
  }
  return { repair, rebuild };
}

export const fieldRepair: Suite = async ({ maps }) => {
  const loaded = maps(MAPS);
  const times = loaded.map(timeField);
  printTable("A field after one door: milliseconds", [
    ["", ...loaded.map(({ name }) => name)],
    ["repair", ...times.map(({ repair }) => figure(repair))],
    ["rebuild", ...times.map(({ rebuild }) => figure(rebuild))],
  ]);
  const ratios = times.map(({ repair, rebuild }) => rebuild / repair);
  return [{ work: "a 256x256 field after one door", against: "rebuilding it", ratios }];
};
