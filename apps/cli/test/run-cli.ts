import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { freshBundle } from "../scripts/fresh-bundle.js";
import { commandThread } from "./command-thread.ts";

export const entry = await freshBundle();

function inProcess({ args, ...options }) {
  const settings = { ...options, encoding: "utf8", maxBuffer: 2 ** 28 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [entry, ...args], settings);
  return { status, stdout, stderr };
}

/** The end-to-end tests start a process for each command. The others share a thread, which is several times faster. */
const run = process.env.BEARINGS_OWN_PROCESSES ? inProcess : commandThread(entry);

/** Runs the bundled command, in a UTF-8 locale and without a terminal. */
export function runCli(args, { input = "", env = {}, cwd = "." } = {}) {
  const words = Array.isArray(args) ? args : args.split(" ");
  return run({ args: words, input, cwd, env: { PATH: process.env.PATH, LANG: "C.UTF-8", ...env } });
}

/** An empty folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "bearings-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
