// Times `bearings print` as a whole process: node apps/cli/scripts/time-print.js

import { spawnSync } from "node:child_process";
import { freshBundle } from "./fresh-bundle.js";

const RUNS = 3;
const JOBS = [
  "--count 100 --size 30",
  "--count 100 --size 30 --difficulty hard",
  "--count 100 --size 30 --difficulty hard --shape hex",
  "--count 1000 --size 30",
];
const REPORT_MEMORY = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

const entry = await freshBundle();
console.log("| flags | time | peak memory | PDF |\n|---|---|---|---|");
for (const flags of JOBS) {
  const runs = Array.from({ length: RUNS }, () => {
    const began = performance.now();
    const args = ["--import", REPORT_MEMORY, entry, "print", "--seed", "1", ...flags.split(" ")];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { maxBuffer: 2 ** 28 });
    if (status !== 0) throw new Error(String(stderr));
    return { ms: performance.now() - began, kib: Number(/\d+\s*$/.exec(stderr)), bytes: stdout.length };
  });
  const { ms, kib, bytes } = runs.sort((a, b) => a.ms - b.ms)[RUNS >> 1];
  const figures = [
    `${(ms / 1000).toFixed(1)} s`,
    `${Math.round(kib / 1024)} MiB`,
    `${(bytes / 2 ** 20).toFixed(1)} MiB`,
  ];
  console.log(`| \`${flags}\` | ${figures.join(" | ")} |`);
}
