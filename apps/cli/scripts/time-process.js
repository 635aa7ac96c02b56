import { spawnSync } from "node:child_process";
import { freshBundle } from "./fresh-bundle.js";

const RUNS = 3;
const REPORT_MEMORY = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

const entry = await freshBundle();

/**
 * Runs the bundled command three times, and gives the median run's time, peak memory and bytes of output.
 *
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function timeProcess(args, options) {
  const runs = Array.from({ length: RUNS }, () => {
    const began = performance.now();
    const line = ["--import", REPORT_MEMORY, entry, ...args];
    const { status, stdout, stderr } = spawnSync(process.execPath, line, { maxBuffer: 2 ** 28, ...options });
    if (status !== 0) throw new Error(String(stderr));
    return { ms: performance.now() - began, kib: Number(/\d+\s*$/.exec(stderr)), bytes: stdout?.length ?? 0 };
  });
  return runs.sort((a, b) => a.ms - b.ms)[RUNS >> 1];
}
