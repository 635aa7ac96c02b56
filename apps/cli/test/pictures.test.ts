import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { runCli, scratchFolder } from "./run-cli.ts";

it.each([
  ["a code", "generate --shape circle --size 4 --seed 7 --format json", ""],
  ["moved ends", "generate --shape hex --size 5x4 --seed 7 --format json", "--from 2,2"],
  ["a weave", "generate --shape square --size 7x7 --weave 1 --seed 7 --format json", "--to 3,3"],
  ["costs and a diagonal rule", "convert - --costs --diagonals always --format json", ""],
])("an SVG with %s reopens whole", (_, make, ends) => {
  const convert = (input, flags) => runCli(`convert - ${flags}`.trim(), { input }).stdout;
  const json = convert(runCli(make, { input: "1,9,0\n1,2.5,1\n" }).stdout, `--format json ${ends}`);
  expect(json).toContain("bearings-maze");
  expect(convert(convert(json, "--format svg --title <a&b>"), "--format json")).toBe(json);
});

it("solves the lines of a round maze, draws on them, and prints no picture of a character a pixel", () => {
  const cwd = scratchFolder();
  const svg = runCli("generate --shape circle --size 6 --seed 7 --format svg").stdout;
  writeFileSync(join(cwd, "round.svg"), svg.replace(/<desc>.*<\/desc>/, ""));
  const { stdout, stderr } = runCli("solve round.svg", { cwd });
  expect(stdout).toMatch(/^Shortest route .*\n$/);
  expect(stderr).toMatch(/read as a drawing.*-o solved.png/s);
  expect(runCli("solve round.svg -o solved.png", { cwd }).stdout).toBe(stdout);
  expect(readFileSync(join(cwd, "solved.png")).readUInt32BE(16)).toBe(Number(/ width="(\d+)"/.exec(svg)[1]));
});
