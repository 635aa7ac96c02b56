// Times `generate` and `solve` on files, as whole processes: node apps/cli/scripts/time-files.js
// With BEARINGS_DATA set, it also solves the published 2001x2001 PNG.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { timeProcess } from "./time-process.js";

/** The larger has ten times the tiles. */
const SIDES = [1265, 4001];

const cwd = mkdtempSync(join(tmpdir(), "bearings-"));
const options = { cwd, env: { LANG: "C.UTF-8" }, stdio: ["ignore", "ignore", "pipe"] };
const figures = ({ ms, kib }) => `${(ms / 1000).toFixed(1)} s, ${Math.round(kib / 1024)} MiB`;

try {
  console.log(`| command | ${SIDES.map((side) => `${side}x${side}`).join(" | ")} | bytes a tile |\n|---|---|---|---|`);
  for (const extension of ["txt", "json", "csv", "png"]) {
    for (const line of [`generate --size N --seed 7 -o N.${extension}`, `solve N.${extension}`]) {
      const runs = SIDES.map((side) => timeProcess(line.replaceAll("N", side).split(" "), options));
      const perTile = (1024 * runs[1].kib) / SIDES[1] ** 2;
      console.log(`| \`${line}\` | ${runs.map(figures).join(" | ")} | ${perTile.toFixed(1)} |`);
    }
  }
  if (process.env.BEARINGS_DATA) {
    const png = resolve(process.env.BEARINGS_DATA, "mazes/mikepound-perfect2k.png");
    for (const flags of ["--json", "-o solved.png"]) {
      console.log(
        `2001x2001 PNG, solve ${flags}: ${figures(timeProcess(["solve", png, ...flags.split(" ")], options))}`,
      );
    }
  }
} finally {
  rmSync(cwd, { recursive: true });
}
