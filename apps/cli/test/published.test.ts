import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { runCli } from "./run-cli.ts";

const data = process.env.BEARINGS_DATA;

/** The rows of a folder's expected.tsv, by the names in its heading. */
function rowsIn(cwd) {
  const [names, ...rows] = readFileSync(join(cwd, "expected.tsv"), "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));
  return rows.map((row) => ({ cwd, ...Object.fromEntries(names.map((name, index) => [name, row[index] ?? ""])) }));
}

const run = (command, { cwd, file, flags }, more = "") =>
  runCli(`${command} ${file} ${flags} ${more} --json`.split(/ +/), { cwd });

/** How far a route stays from each of some pixels. */
const missesOf = (path, passes) =>
  passes.split(" ").map((pixel) => {
    const [x, y] = pixel.split(",").map(Number);
    return path.reduce((least, point) => Math.min(least, Math.hypot(point.x - x, point.y - y)), Infinity);
  });

/** The right route, or where the row allows it a failure that names the flag. */
function holds(row) {
  const { status, stdout, stderr } = run("solve", row);
  const { moves, path } = JSON.parse(stdout || "{}");
  if (status !== 0 && row.or_says !== "") expect(stderr).toMatch(new RegExp(row.or_says));
  else if (row.passes) expect(Math.max(...missesOf(path, row.passes))).toBeLessThan(5);
  else if (row.moves === "none" || row.moves === "some") expect(status, stderr).toBe(Number(row.moves === "none"));
  else {
    const [least, most = least] = row.moves.split("..").map(Number);
    expect([status, Math.min(Math.max(moves, least), most)], stderr).toEqual([0, moves]);
  }
}

it.each(["wild", "small"].flatMap((name) => rowsIn(`packages/formats/test/fixtures/${name}`)))(
  "solves $file $flags",
  holds,
);

describe.skipIf(!data)("published files (skipped where BEARINGS_DATA is unset)", () => {
  const published = (folder) => (data ? rowsIn(join(data, folder)) : []);

  it.each(published("wild").filter(({ file }) => !file.includes("/")))("$file $flags", holds);

  it.each(published("levels"))("$file $flags", (row) => {
    expect(JSON.parse(run("solve", row, `--from ${row.from} --to ${row.to}`).stdout).moves).toBe(Number(row.moves));
    const { rows } = JSON.parse(runCli(`convert ${row.file} ${row.flags} --format json`.split(/ +/), row).stdout);
    expect(rows.join("").replaceAll("#", "").length).toBe(Number(row.open));
  });
});
