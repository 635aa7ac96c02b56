import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fromMatrix } from "@bearings/core";
import { CrowdTrial, randomTrips } from "@bearings/view-models/crowd";
import { describe, expect, it } from "vitest";
import { CrowdScreen } from "../src/screens/crowd/crowd-screen.ts";
import { drive } from "./drive-screens.ts";
import { runCli, scratchFolder } from "./run-cli.ts";

const ROWS = ["....@....", ".........", "....@..@@", "....@..@."];

function crowd(args, trips = []) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "yard.map"), `type octile\nheight 4\nwidth 9\nmap\n${ROWS.join("\n")}\n`);
  writeFileSync(join(cwd, "yard.scen"), `version 1\n${trips.map((trip) => `0 yard.map 9 4 ${trip} 1\n`).join("")}`);
  return runCli(`crowd ${args}`, { cwd });
}

describe("without a terminal", () => {
  it("prints the figures, the same for a seed", () => {
    const [first, again, other] = [1, 1, 2].map((seed) => crowd(`yard.map --units 12 --seed ${seed}`));
    const figures = ({ stdout }) => stdout.split("\n").slice(0, 2);
    expect([first.status, first.stderr, figures(first)]).toEqual([0, "", figures(again)]);
    expect(first.stdout).toMatch(/^12 of 12 arrived in \d+ steps\ntheir steps add up to \d+, which is \d\.\d\d times/);
    expect(figures(other)).not.toEqual(figures(first));
  });

  it.each(["yard.scen", "yard.map yard.scen"])("takes its units from a scenario file, as in %s", (files) => {
    const { status, stdout, stderr } = crowd(`${files} --json`, ["0 1 8 1", "0 1 2 2", "0 3 8 3"]);
    expect(JSON.parse(stdout)).toMatchObject({ units: 2, arrived: 1, unreachable: 1, steps: 8, loneSteps: 8 });
    expect([status, stderr]).toEqual([1, expect.stringContaining("left out 1 line whose start was taken")]);
  });

  it("gathers at --to, and stops at --max-steps", () => {
    expect(crowd("yard.map --units 6 --from 0,0 --to 8,0").stdout).toMatch(/^6 of 6 arrived/);
    const { status, stdout } = crowd("yard.map --units 6 --from 0,0 --to 8,0 --max-steps 2");
    expect([status, stdout]).toEqual([1, expect.stringContaining("0 of 6 arrived in 2 steps\n6 still moving")]);
  });

  it.each([
    ["yard.map --units 99", "there is room for 29 units, not 99"],
    ["yard.map --unit-size 2", "a crowd moves units of size 1"],
    ["yard.scen --units 1 --to 1,1", "leave out --from and --to"],
    ["yard.scen", "line 3 starts at 4,0, which is a wall"],
  ])("refuses %s", (args, cause) => {
    const { status, stderr } = crowd(args, ["0 0 1 1", "4 0 1 1"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  });
});

it("the screen plays, pauses, steps both ways and skips to the end", () => {
  const map = fromMatrix(Array(10).fill(Array(30).fill(0)));
  const trial = new CrowdTrial(map, randomTrips(map, 40), { maxSteps: 999 });
  const app = drive(scratchFolder(), (host) => new CrowdScreen(host, "field", trial));
  const units = () => app.text().split("\n").slice(1, -2).join("\n").match(/o/gi).length;
  const third = app.wait(300).press("space").wait(1000).text();
  expect([third, units()]).toEqual([expect.stringContaining("step 3  paused"), 40]);
  expect(app.press("right").text()).toContain("step 4");
  expect(app.press("left").text()).toBe(third);
  expect(app.press("e").text()).toMatch(/done[\s\S]*40 arrived, 0 moving/);
});
