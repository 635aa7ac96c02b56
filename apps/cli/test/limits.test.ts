import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { runCli, scratchFolder } from "./run-cli.ts";

// Making any of these mazes would outlast the test.
const HUGE = "--shape square --generator aldous-broder --size";

it.each([
  [`generate ${HUGE} 11585 --format svg`, "as SVG or PDF"],
  [`generate ${HUGE} 11585 --format pdf --difficulty hard`, "as SVG or PDF"],
  [`generate ${HUGE} 11583 --format csv`, "widened into tiles for csv"],
  [`generate ${HUGE} 11583 --format png`, "pixels"],
  [`generate ${HUGE} 11583 -o missing/maze.txt`, "cannot write"],
  [`generate ${HUGE} 2048 --format pdf --title 미로`, "cannot show"],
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
