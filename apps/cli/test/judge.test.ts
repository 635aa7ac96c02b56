import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { EXERCISE_NAMES } from "@bearings/formats";
import { describe, expect, it, vi } from "vitest";
import { entry, scratchFolder } from "./run-cli.ts";
import { judge, source, verdictOf } from "./run-judge.ts";

const node = process.execPath;
const inJavaScript = (...args) => [node, source("solver.cjs"), ...args];

describe("a program in JavaScript", () => {
  it.each(EXERCISE_NAMES)("passes %s", (exercise) => {
    const flags = `--exercise ${exercise} --cases 6${exercise === "poj-3984" ? "" : " --size 4..30"}`;
    expect(verdictOf(flags, inJavaScript(exercise))).toMatchObject({
      status: 0,
      verdict: "pass",
      cases: 6,
      failure: null,
    });
  });

  it.each([
    ["no-walls", "wrong", { expected: "NO", got: expect.stringMatching(/^YES/) }],
    ["throws", "crash", { width: 1, height: 3, stderr: expect.stringContaining("RangeError") }],
    ["endless", "timeout", { width: 3, got: "" }],
    ["mute", "unreadable", { got: "Solved!" }],
  ])("with the mistake %s gets the verdict %s", (mistake, verdict, failure) => {
    const flags = "--exercise cses-1193 --cases 5 --timeout 1.5";
    expect(verdictOf(flags, inJavaScript("cses-1193", mistake))).toMatchObject({ status: 1, verdict, failure });
  });

  it("can take the maze as a file, and is told how to run the saved failure", () => {
    const cwd = scratchFolder();
    const { stdout } = judge(
      "--exercise acwing-844 --cases 2 -o it's.in",
      inJavaScript("acwing-844", "mute", "{file}"),
      cwd,
    );
    expect(stdout).toContain("It should print the number of moves.");
    expect(stdout).toMatch(/acwing-844 mute 'it'\\''s.in'\n$/);
    expect(readFileSync(join(cwd, "it's.in"), "utf8")).toBe("1 1\n0\n");
  });
});

describe.skipIf(process.platform === "win32")("a program that misbehaves", () => {
  const ONE_CASE = "--exercise acwing-844 --size 1";
  /** Its child holds the output open, and touches a file for as long as it lives. */
  const parent = (rest) => [
    "sh",
    "-c",
    `(while :; do : > alive; sleep 0.05; done) & until [ -e alive ]; do sleep 0.01; done; ${rest}`,
  ];

  async function expectNoChild(cwd) {
    rmSync(join(cwd, "alive"));
    await new Promise((resolve) => setTimeout(resolve, 400));
    expect(existsSync(join(cwd, "alive"))).toBe(false);
  }

  it.each([
    ["echo 0", /^pass/],
    ["wait", /^timeout/],
  ])("leaves no child behind after %s", async (rest, verdict) => {
    const cwd = scratchFolder();
    expect(judge(`${ONE_CASE} --timeout 1`, parent(rest), cwd).stdout).toMatch(verdict);
    await expectNoChild(cwd);
  });

  it("ends with its children on Ctrl-C, and no input file is left", async () => {
    const [cwd, temporary] = [scratchFolder(), scratchFolder()];
    const args = [entry, "judge", ...ONE_CASE.split(" "), "--timeout", "50", "--", ...parent("wait")];
    const bearings = spawn(node, args, { cwd, env: { ...process.env, TMPDIR: temporary } });
    await vi.waitUntil(() => existsSync(join(cwd, "alive")), 20_000);
    bearings.kill("SIGINT");
    expect(await once(bearings, "exit")).toEqual([null, "SIGINT"]);
    await expectNoChild(cwd);
    expect(readdirSync(temporary)).toEqual([]);
  });

  it("is stopped when it prints without end", () => {
    expect(judge(ONE_CASE, ["yes"]).stdout).toMatch(/^timeout.*more than 4 MiB/s);
  });

  it("cannot write to the terminal through the report", () => {
    const noisy = [
      node,
      "-e",
      "for (const log of [console.log, console.error]) log('\\x1b]0;title\\x07\\x1b[2J\\x9bhello\\b')",
    ];
    for (const flags of [ONE_CASE, `${ONE_CASE} --json`])
      expect(judge(flags, noisy).stdout).not.toMatch(/[^\P{Cc}\n]/u);
  });
});

describe("a class", () => {
  function classFolder() {
    const cwd = scratchFolder();
    mkdirSync(join(cwd, "class"));
    const solver = JSON.stringify(source("solver.cjs"));
    const submit = (name, code) => writeFileSync(join(cwd, "class", name), code);
    submit("10 right.cjs", `process.argv[2] = "acwing-844"; require(${solver});`);
    submit(
      "9,wrong.cjs",
      `if (require("fs").readFileSync(0, "utf8").startsWith("1 1")) console.log("=cmd()"); else console.log(5);`,
    );
    return cwd;
  }
  const FLAGS = "--exercise acwing-844 --cases 2";

  it("gets a table, with edge cases apart", () => {
    const { status, stdout } = judge(`${FLAGS} --each class`, [node, "{each}"], classFolder());
    expect(status).toBe(1);
    expect(
      stdout
        .split("\n")
        .slice(1, 5)
        .map((line) => line.split(/ {2,}/)),
    ).toEqual([
      [join("class", "9,wrong.cjs"), "unreadable", "1/2", "1/1", "0/1", "1x1", "1x1: 1 1 / 0"],
      [join("class", "10 right.cjs"), "pass", "2/2", "1/1", "1/1"],
      [""],
      ["1 of 2 submissions passed every case."],
    ]);
  });

  it("gets CSV in which names and output stay text", () => {
    const { stdout } = judge(`${FLAGS} --csv --each 9*`, [node, "{each}"], join(classFolder(), "class"));
    expect(stdout.split("\n")[1]).toBe(`"9,wrong.cjs",unreadable,1,2,0,1,1,0,1,one-tile,1,1,1 1 / 0,0,'=cmd(),`);
  });

  it("goes on past a submission that did not compile", () => {
    const { status, stdout, stderr } = judge(`${FLAGS} --json --each class/*`, ["{each}/a.out"], classFolder());
    expect([status, ...JSON.parse(stdout).map(({ verdict }) => verdict)]).toEqual([1, "crash", "crash"]);
    expect(stderr.match(/cannot run/g)).toHaveLength(2);
  });
});

it("writes numbered cases that a right program agrees with, and never over others", () => {
  const cwd = scratchFolder();
  const write = () => judge("--exercise abc007-c --cases 10 --write-cases out", [], cwd);
  expect(write().status).toBe(0);
  expect(readdirSync(join(cwd, "out"))).toHaveLength(20);
  for (const stem of ["01", "10"].map((number) => join(cwd, "out", number))) {
    const [program, ...args] = inJavaScript("abc007-c", "", `${stem}.in`);
    expect(execFileSync(program, args, { encoding: "utf8" })).toBe(readFileSync(`${stem}.out`, "utf8"));
  }
  expect(write()).toMatchObject({ status: 2, stderr: expect.stringContaining("already holds") });
});

it.each([
  ["--cases 1", ["x"], /--exercise NAME, or --layout and --answer/],
  ["--exercise poj-3984", [], /after two dashes/],
  ["--exercise poj-3984", ["./missing"], /cannot run .\/missing: no such file/],
  ["--exercise poj-3984", ["python3 maze.py"], /leave out the quotes/],
  ["--exercise poj-3984", ["x", "{each}"], /go together/],
  ["--exercise poj-3984 --each nobody/*", ["x", "{each}"], /nothing matches/],
  ["--exercise poj-3984 --csv", ["x"], /needs --each/],
  ["--exercise poj-3984 --timeout 2000", ["x"], /up to 300 seconds/],
  ["--answer moves --size 9..3", ["x"], /from the least to the largest/],
  ["--answer moves --size 1..9999", ["x"], /at most 2,000/],
  ["--answer moves --size 2 --border", ["x"], /no maze of that --size/],
  ["--answer moves --any-route", ["x"], /--any-route is for/],
  ["--answer moves --none=", ["x"], /--none must hold/],
  ["--answer moves --layout {sr},{sc}\\n{grid}", ["x"], /both the start and the goal/],
])("judge %s -- %s is a mistake in the call", (flags, command, message) => {
  expect(judge(flags, command)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});
