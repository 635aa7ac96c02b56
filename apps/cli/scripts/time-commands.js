// `pnpm --filter @bearings/cli bench:commands`: each plain command as a whole process, at one size and at ten times it.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { freshBundle } from "./fresh-bundle.js";

const RUNS = 3;
const REPORT_MEMORY = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

/** Squared, the second of each pair is ten times the first. */
const TILES = [1265, 4001];
const PIXELS = [633, 2001];
const CELLS = [200, 632];

/** N stands for each of the two sizes in turn. Later jobs read the files that earlier ones wrote. */
const JOBS = [
  ["generate --size N --seed 7 -o N.txt", TILES],
  ["solve N.txt", TILES],
  ["stats N.txt", TILES],
  ["convert N.txt -o N.json", TILES],
  ["convert N.json -o N.csv", TILES],
  ["solve N.csv", TILES],
  ["generate --size N --seed 7 -o N.png", PIXELS],
  ["solve N.png -o solved.png", PIXELS],
  ["generate --shape hex --size N --seed 7 -o hex.svg", CELLS],
  ["print --count N --size 30 --seed 7", [100, 1000]],
  ["print --count N --size 30 --seed 7 --difficulty hard", [100, 1000]],
  ["compare generators --runs N", [100, 1000]],
  ["compare solvers --runs N", [100, 1000]],
  ["scenario N.scen", [2000, 20_000]],
  ["replay N.run --json", [50_000, 500_000]],
];

const entry = await freshBundle();
const cwd = mkdtempSync(join(tmpdir(), "bearings-"));

function run(line, files) {
  const began = performance.now();
  const args = ["--import", REPORT_MEMORY, entry, ...line.split(" "), ...files];
  const { status, stderr } = spawnSync(process.execPath, args, {
    cwd,
    env: { LANG: "C.UTF-8" },
    stdio: ["ignore", "ignore", "pipe"],
  });
  if (status !== 0) throw new Error(`${line}: ${stderr}`);
  return { seconds: (performance.now() - began) / 1000, megabytes: (Number(/\d+\s*$/.exec(stderr)) * 1024) / 1e6 };
}

function median(line, ...files) {
  const runs = Array.from({ length: RUNS }, () => run(line, files));
  const { seconds, megabytes } = runs.sort((a, b) => a.seconds - b.seconds)[RUNS >> 1];
  return `${seconds.toFixed(2)} s, ${Math.round(megabytes)} MB`;
}

/** A scenario file of that many queries across a room, or a recording of that many steps to and fro in it. */
function writeInput(name, count) {
  const rows = Array(64).fill(".".repeat(64));
  writeFileSync(join(cwd, "room.map"), `type octile\nheight 64\nwidth 64\nmap\n${rows.join("\n")}`);
  const ends = { start: { x: 0, y: 0 }, goals: [{ x: 63, y: 63 }] };
  const maze = { format: "bearings-maze", version: 1, shape: "blocks", width: 64, height: 64, ...ends, rows };
  const moves = Array.from({ length: count }, (_, move) => [1 - (move % 2), 0, move]);
  const recording = { format: "bearings-recording", version: 1, maze, fog: false, time: count, moves, hints: [] };
  const scenarios = "0 room.map 64 64 0 0 63 63 89.095\n".repeat(count);
  writeFileSync(join(cwd, name), name.endsWith(".scen") ? scenarios : JSON.stringify(recording));
}

try {
  console.log(`| command | N | time, peak memory | N | time, peak memory |\n|---|--:|--:|--:|--:|`);
  console.log(`| \`--version\` | | ${median("--version")} | | |`);
  for (const [job, sizes] of JOBS) {
    const cells = sizes.map((size) => {
      const line = job.replaceAll("N", size);
      const input = /\d+\.(scen|run)/.exec(line);
      if (input !== null) writeInput(input[0], size);
      return `${size.toLocaleString("en-US")} | ${median(line)}`;
    });
    console.log(`| \`${job}\` | ${cells.join(" | ")} |`);
  }
  if (process.env.BEARINGS_DATA) {
    const png = resolve(process.env.BEARINGS_DATA, "mazes/mikepound-perfect2k.png");
    console.log(`| \`solve --json\`, a published PNG | | | 2,001 | ${median("solve --json", png)} |`);
  }
} finally {
  rmSync(cwd, { recursive: true, force: true });
}
