import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { blocksOf } from "../../../test/manual.ts";
import { helps } from "../test/helps.ts";
import { entry } from "../test/run-cli.ts";

describe.skipIf(process.platform === "win32")("examples in the manual and the help", () => {
  const lines = [...blocksOf("sh").map(({ code }) => code), ...helps.map(([, help]) => help.split("Examples:")[1])]
    .flatMap((text) => text.replace(/(npx -y )?pnpm(@\S+)? cli/g, "bearings").split("\n"))
    .map((line) => line.replace(/ +# .*/, "").trim())
    .filter((line) => line.startsWith("bearings"));
  const needsProgram = (line) => /^bearings (judge|watch|compare) .*--( |source|each)/.test(line);

  const cwd = mkdtempSync(join(tmpdir(), "bearings-"));
  const shell = (line) =>
    spawnSync("/bin/sh", ["-c", `bearings() { "$NODE" "$ENTRY" "$@"; }; ${line}`], {
      cwd,
      env: { NODE: process.execPath, ENTRY: entry, BEARINGS_HOME: cwd, PATH: cwd },
      encoding: "utf8",
      stdio: ["ignore", "pipe", "pipe"],
      detached: true,
    });

  beforeAll(() => {
    mkdirSync(join(cwd, "mazes"));
    for (const file of ["maze.txt", "maze.png", "castle.txt", "dragon.json", "mazes/a.txt"]) {
      shell(`bearings generate --seed 1 -o ${file}`);
    }
    writeFileSync(join(cwd, "level.csv"), "0,0,0\n1,2,1\n0,0,0\n");
    writeFileSync(join(cwd, "arena.map"), `type octile\nheight 49\nwidth 49\nmap\n${`${".".repeat(49)}\n`.repeat(49)}`);
    writeFileSync(join(cwd, "arena.map.scen"), "version 1\n0 arena.map 49 49 1 1 5 1 4\n");
    cpSync("docs/examples", join(cwd, "docs/examples"), { recursive: true });
    cpSync("apps/cli/test/fixtures/data-v1", cwd, { recursive: true });
    cpSync(join(cwd, "replays/sample.json"), join(cwd, "run.json"));
  });
  afterAll(() => rmSync(cwd, { recursive: true }));

  it.each([...new Set(lines)])("%s", (line) => {
    const { status, stderr } = shell(line);
    // With no PATH and no submissions, these get as far as looking for the reader's own program.
    if (needsProgram(line)) return expect(stderr).toMatch(/cannot run|nothing matches|does not exist/);
    // Without a terminal, these get as far as having their flags accepted.
    const isInteractive = /bearings( play| watch(?!.* -o )| replay(?!.*--json)|( --lang zh)?$)/.test(line);
    expect({ status, stderr }).toMatchObject(
      isInteractive ? { status: 2, stderr: expect.stringMatching(/terminal|终端/) } : { status: 0 },
    );
  });
});
