import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { runCli, scratchFolder } from "./run-cli.ts";

// Making any of these mazes would outlast the test.
const HUGE = "--shape square --generator aldous-broder --size";

it.each([
  [`generate ${HUGE} 11585 --format svg`, "as SVG or PDF"],
  [`generate ${HUGE} 11585 --format pdf --difficulty hard`, "as SVG or PDF"],
  [`generate ${HUGE} 11583 --format csv`, "widened into tiles for csv"],
  [`generate ${HUGE} 11583 --format png`, "pixels"],
  [`generate ${HUGE} 11583 -o missing/maze.txt`, "cannot write"],
  [`generate ${HUGE} 2048 --format pdf --title 迷路`, "cannot show"],
  ["solve bz1-s11583-ab-0-db --format svg", "as SVG or PDF"],
  ["convert bz1-s11583-ab-0-db --format c", "widened"],
  ["print bz1-s11583-ab-0-db", "as SVG or PDF"],
])("refuses before the work: %s", (command, message) => {
  const { status, stdout, stderr } = runCli(command, { cwd: scratchFolder() });
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(message);
});

it("writes no booklet whose answers have nowhere to go", () => {
  const cwd = scratchFolder();
  expect(runCli("print -o book.pdf --answers missing/key.pdf", { cwd }).stderr).toContain("cannot write missing");
  expect(existsSync(join(cwd, "book.pdf"))).toBe(false);
});

describe("under a heap cap", () => {
  const runOn = (command, text) => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "file"), text);
    return runCli(command, { cwd, env: { NODE_OPTIONS: "--max-old-space-size=32" } });
  };
  const document = (format, list) => `{"format":"bearings-${format}","version":1,${list}]}`;

  it.each([
    ["solve file", () => "#".repeat(4e6)],
    ["solve file", () => "#\n".repeat(1e6)],
    ["solve file", () => "0,".repeat(2e6)],
    ["solve file", () => document("maze", `"goals":[${"{},".repeat(1e6)}{}`)],
    ["replay file --json", () => document("recording", `"moves":[${"[1,1,1],".repeat(9e5)}[]`)],
    ["solve file", () => `${"#".repeat(2000)}🌱\n`.repeat(2000)],
    ["solve file", () => `${"+-".repeat(4e5)}+\n${"| ".repeat(4e5)}|\n${"+-".repeat(4e5)}+\n`],
    ["scenario file", () => "0 a.map 3 3 0 0 1 1 1\n".repeat(3e5)],
    ["generate --mask file", () => "#\n".repeat(1e6)],
  ])("refuses what would fill it: %s (%#)", (command, make) => {
    const { status, stderr } = runOn(command, make());
    expect(stderr).toMatch(/^bearings: file: .* limit of 32 MiB on Node's heap.*\n$/);
    expect(status).toBe(2);
  });

  it("solves a map whose text fits", () => {
    expect(runOn("solve file --json --to 3,0", `${"█".padStart(2001, ".")}\n`.repeat(2001)).status).toBe(0);
  });
});
