import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { runCli, scratchFolder } from "./run-cli.ts";

const MAP = "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n";
const RIGHT = "0\tmaps/elsewhere/my yard.map\t3\t2\t0\t0\t2\t0\t4";

function runOn(scenarios, ...flags) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "my yard.map"), MAP);
  writeFileSync(join(cwd, "yard.scen"), scenarios);
  return runCli(["scenario", "yard.scen", ...flags], { cwd });
}

it.each([
  ["tabs", `version 1\n${RIGHT}\n`],
  ["spaces, CRLF, a byte-order mark and a blank line", `\ufeffversion 1.0\r\n${RIGHT.replaceAll("\t", " ")}\r\n\r\n`],
])("reads a file with %s", (_, text) => {
  expect(runOn(text)).toMatchObject({ status: 0, stdout: expect.stringContaining("1 of 1 lengths are right") });
});

it("exits 1 and names the line of a wrong length", () => {
  const text = `version 1\n${RIGHT}\n${RIGHT.replace(/4$/, "2.83")}\n`;
  expect(runOn(text)).toMatchObject({ status: 1, stdout: expect.stringContaining("line 3: 4, but the published") });
  expect(JSON.parse(runOn(text, "--prepare", "--json").stdout).wrong).toEqual([
    { line: 3, status: "found", cost: 4, published: 2.83 },
  ]);
});

it.each([
  ["", /no scenario in it/],
  ["version 2\n", /version 1, not "2"/],
  [`version 1\n${RIGHT.slice(0, -2)}`, /line 2 should be/],
  [RIGHT.replace("my yard", "other"), /needs the map other.map.*--map/],
  [RIGHT.replace("\t3\t", "\t4\t"), /line 1 is for a map of 4x2, but the map is 3x2/],
  [RIGHT.replace("\t2\t0\t4", "\t9\t0\t4"), /line 1 has 9,0, which is outside/],
])("refuses %j", (text, message) => {
  expect(runOn(text)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

const folder = process.env.BEARINGS_DATA && join(process.env.BEARINGS_DATA, "movingai");

describe.skipIf(!folder)("published scenarios (skipped unless BEARINGS_DATA is set)", () => {
  const files = folder ? readdirSync(folder).filter((name) => name.endsWith(".scen")) : ["none"];
  const runs = files.flatMap((file) => [
    [file, "--solver=jps"],
    [file, "--prepare"],
  ]);

  it.each(runs)("%s %s gives every length", { timeout: 600_000 }, (file, flag) => {
    const { status, stdout } = runCli(["scenario", join(folder, file), flag, "--json"]);
    expect({ status, wrong: JSON.parse(stdout).wrong }).toEqual({ status: 0, wrong: [] });
  });
});
