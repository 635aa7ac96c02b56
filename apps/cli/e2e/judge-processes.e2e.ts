import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { EXERCISE_NAMES } from "@bearings/formats";
import { describe, expect, it, vi } from "vitest";
import { entry, runCli, scratchFolder } from "../test/run-cli.ts";
import { inJavaScript, judge, node, source, verdictOf } from "../test/run-judge.ts";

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
    expect(stdout).toMatch(/acwing-844 mute 'it'\\''s.in'\nTo watch its steps:/);
    expect(readFileSync(join(cwd, "it's.in"), "utf8")).toBe("1 1\n0\n");
  });
});

describe("a program from its source", () => {
  const ONE_TILE = "--exercise acwing-844 --size 1";

  function judgeSource(flags, code, env) {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "my maze.cjs"), code);
    const args = ["judge", "--source", "my maze.cjs", ...`${ONE_TILE} ${flags}`.trim().split(" ")];
    return { cwd, ...runCli(args, { cwd, env }) };
  }

  it("reads and writes its files in a folder of its own, in its own encoding", () => {
    const code = `const fs = require("fs");
      if (fs.readFileSync("in/maze.txt", "utf8") === "1 1\\n0\\n" && fs.readFileSync(0, "utf8") === "1\\nin/maze.txt\\n")
        fs.writeFileSync("out.txt", Buffer.from("7 \\xb2\\xbd\\xca\\xfd 0 8", "latin1"));`;
    const flags =
      "--input-file in/maze.txt --stdin 1\\n{file} --output-file out.txt --encoding gbk --answer-after 步数";
    const { cwd, stdout } = judgeSource(flags, code);
    expect([stdout, readdirSync(cwd)]).toEqual(["pass: 1 of 1 case passed.\n", ["my maze.cjs"]]);
  });

  it.skipIf(process.platform === "win32")("has a stack for a recursion 300,000 deep", () => {
    const code = "const depth = (n) => n && depth(n - 1) + 1; console.log(depth(3e5) - 3e5);";
    expect(judgeSource("", code).stdout).toMatch(/^pass/);
  });

  it("is shown what it printed, with its answer marked", () => {
    const { stdout } = judgeSource(
      "--answer-after 步数:",
      "console.log('Hello\\n@visit 0 0\\n步数: 12, seen 0\\nBye')",
    );
    expect(stdout).toContain("marked:\n  Hello\n  步数: 12, seen 0\n        ^^\n  Bye\n");
  });

  it.each([
    [{}, /\n {2}node 'my maze.cjs' < bearings-failure.in\nTo watch/],
    [{ PSModulePath: "any" }, /\n {2}type bearings-failure.in \| node 'my maze.cjs'\nTo watch/],
  ])("with the environment %j, is told how to run it again in that shell", (env, line) => {
    expect(judgeSource("", "console.log(5)", env).stdout).toMatch(line);
  });

  it.skipIf(process.platform === "win32").each([
    ["no-such-compiler>{program}", 2, /not installed: .*no-such-compiler/],
    ["./no-such-script>{program}", 1, /^compile-error.*no-such-script/s],
  ])("with the build %s ends with status %i", (line, expected, message) => {
    const { status, stdout, stderr } = judgeSource(`--build ${line}`, "");
    expect([status, stdout + stderr]).toEqual([expected, expect.stringMatching(message)]);
  });

  it("is told which compiler is missing", () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "maze.c"), "");
    for (const flag of ["--source", "--each"]) {
      const { status, stderr } = runCli(`judge ${ONE_TILE} ${flag} maze.c`, { cwd, env: { PATH: cwd } });
      expect([status, stderr]).toEqual([2, "bearings: C is not installed: the PATH has none of cc, gcc, clang\n"]);
    }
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
    expect(judge(ONE_CASE, ["yes"]).stdout).toMatch(/^timeout.*more than 64 MiB/s);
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
    expect(stdout.split("\n")[1]).toBe(`"9,wrong.cjs",unreadable,1,2,0,1,1,0,1,one-tile,1,1,1 1 / 0,0,'=cmd(),,`);
  });

  it("goes on past a program that is missing", () => {
    const { status, stdout, stderr } = judge(`${FLAGS} --json --each class/*`, ["{each}/a.out"], classFolder());
    expect([status, ...JSON.parse(stdout).map(({ verdict }) => verdict)]).toEqual([1, "crash", "crash"]);
    expect(stderr.match(/cannot run/g)).toHaveLength(2);
  });

  it("is marked from its source files, with a row for each that cannot be built", () => {
    const cwd = classFolder();
    writeFileSync(join(cwd, "class", "broken.js"), "console.log(1 +);");
    writeFileSync(join(cwd, "class", "essay.docx"), "");
    const { status, stdout } = judge(`${FLAGS} --each class`, [], cwd);
    expect(status).toBe(1);
    expect(stdout).toMatch(/10 right.cjs +pass +2\/2/);
    expect(stdout).toMatch(/broken.js +compile-error +0\/2 .* SyntaxError.*\n.*essay.docx +compile-error/);
    expect(stdout).toMatch(/broken.js was not built:\n.*broken.js:1\n {2}console.log\(1 \+\);/);
  });

  it.each([
    ["{h}_{w}\\n{grid}", "2x3: 2_3"],
    ["{w}_{h}\\n{grid}", "3x2: 3_2"],
  ])("with the layout %s is given its sizes in that order", (layout, cell) => {
    const flags = `--layout ${layout} --answer moves --size 3x2 --cases 1 --each class/9*`;
    expect(judge(flags, [], classFolder()).stdout).toContain(cell);
  });

  /** Each is right only while no other writes the file that it keeps its answer in. */
  function sharingClass(file) {
    const cwd = scratchFolder();
    const code = `const fs = require("fs"); fs.writeFileSync(${JSON.stringify(file)}, String(process.pid));
      setTimeout(() => console.log(fs.readFileSync(${JSON.stringify(file)}, "utf8") == process.pid ? 0 : 9), 150);`;
    for (const name of ["a", "b", "c", "d"]) writeFileSync(join(cwd, `${name}.cjs`), code);
    return cwd;
  }

  it.each([
    ["from source", "", []],
    ["with --input-file", " --input-file maze.txt", [node, "{each}"]],
    ["in the current folder", "", [node, "{each}"]],
  ])("whose programs all use maze.txt passes %s", (_, more, command) => {
    const flags = `--exercise acwing-844 --size 1 --jobs 4${more} --each *.cjs`;
    expect(judge(flags, command, sharingClass("maze.txt")).stdout).toContain("4 of 4 submissions");
  });

  it.skipIf(process.platform === "win32")("has a timeout confirmed while no other program runs", () => {
    const cwd = scratchFolder();
    // Each hangs in its first run, and later whenever it finds that another is running.
    const code = `if mkdir "$0.tried"; then sleep 9; fi; mkdir busy || sleep 9; sleep 0.05; rmdir busy; echo 0`;
    for (const name of ["a", "b", "c", "d"]) writeFileSync(join(cwd, `${name}.sh`), code);
    const flags = "--exercise acwing-844 --size 1 --timeout 1 --jobs 4 --each *.sh";
    expect(judge(flags, ["sh", "{each}"], cwd).stdout).toContain("4 of 4 submissions");
  });
});
