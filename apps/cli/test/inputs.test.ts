import { spawnSync } from "node:child_process";
import { copyFileSync, openSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { entry, runCli, scratchFolder } from "./run-cli.ts";

const FILES = {
  "c.csv": "1,5,1\n1,9,1\n",
  "notes.txt": "My first maze\n#####\n#S E#\n#####\n",
  "heart.txt": "#####\n#####\n#####\n",
  "m.json": JSON.stringify({
    ...{ format: "bearings-maze", version: 1, shape: "blocks", width: 3, height: 1 },
    ...{ start: { x: 0, y: 0 }, goals: [{ x: 2, y: 0 }], rows: ["..."] },
  }),
};

function folderOfInputs() {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);
  for (const name of ["yard.tmx", "yard-tiles.xml"])
    copyFileSync(new URL(`../../../docs/examples/${name}`, import.meta.url), join(cwd, name));
  symlinkSync("c.csv", join(cwd, "link.csv"));
  return cwd;
}

test.each([
  "solve c.csv --costs -o c.csv",
  "convert c.csv --costs -o link.csv",
  "solve m.json --json -o m.json",
  "convert m.json --format csv -o ./m.json",
  "solve notes.txt -o notes.txt",
  "generate --shape square --mask heart.txt -o heart.txt",
  "convert yard.tmx --format json -o yard-tiles.xml",
])("%s leaves its input as it was", (command) => {
  const cwd = folderOfInputs();
  const target = join(cwd, command.split(" ").at(-1));
  const before = readFileSync(target, "utf8");
  expect(runCli(command, { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining("is an input") });
  expect(readFileSync(target, "utf8")).toBe(before);
});

test("the file behind standard input is an input too", () => {
  const file = join(folderOfInputs(), "c.csv");
  const stdio = [openSync(file, "r"), "ignore", "ignore"];
  expect(spawnSync(process.execPath, [entry, "solve", "-", "--costs", "-o", file], { stdio }).status).toBe(2);
  expect(readFileSync(file, "utf8")).toBe(FILES["c.csv"]);
});

test("a file is replaced in place where nothing is lost", () => {
  const cwd = folderOfInputs();
  expect(runCli("convert m.json --from 1,0 -o m.json", { cwd }).status).toBe(0);
  expect(JSON.parse(readFileSync(join(cwd, "m.json"), "utf8")).start).toEqual({ x: 1, y: 0 });
  runCli("generate --size 9 --seed 1 -o own.txt", { cwd });
  expect(runCli("solve own.txt -o own.txt", { cwd }).status).toBe(0);
  expect(readFileSync(join(cwd, "own.txt"), "utf8")).toContain("*");
});

test("a file that is replaced in place keeps the doors of the playground's sandbox", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "m.json"), JSON.stringify({ ...JSON.parse(FILES["m.json"]), sandbox: "doors:1" }));
  expect(runCli("convert m.json --to 1,0 -o m.json", { cwd }).status).toBe(0);
  expect(JSON.parse(readFileSync(join(cwd, "m.json"), "utf8")).sandbox).toBe("doors:1");
});
