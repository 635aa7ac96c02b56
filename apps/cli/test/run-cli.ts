import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { freshBundle } from "../scripts/fresh-bundle.js";

export const entry = await freshBundle();

/** Runs the bundled command as its own process, in a UTF-8 locale and without a terminal. */
export function runCli(args, { input = "", env = {}, cwd = undefined } = {}) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [entry, ...(Array.isArray(args) ? args : args.split(" "))],
    {
      input,
      cwd,
      env: { PATH: process.env.PATH, LANG: "C.UTF-8", ...env },
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    },
  );
  return { status, stdout, stderr };
}

/** An empty folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "bearings-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
