// Times `bearings print` as a whole process: node apps/cli/scripts/time-print.js

import { timeProcess } from "./time-process.js";

const JOBS = [
  "--count 100 --size 30",
  "--count 100 --size 30 --difficulty hard",
  "--count 100 --size 30 --difficulty hard --shape hex",
  "--count 1000 --size 30",
];

console.log("| flags | time | peak memory | PDF |\n|---|---|---|---|");
for (const flags of JOBS) {
  const { ms, kib, bytes } = timeProcess(["print", "--seed", "1", ...flags.split(" ")]);
  const figures = [
    `${(ms / 1000).toFixed(1)} s`,
    `${Math.round(kib / 1024)} MiB`,
    `${(bytes / 2 ** 20).toFixed(1)} MiB`,
  ];
  console.log(`| \`${flags}\` | ${figures.join(" | ")} |`);
}
