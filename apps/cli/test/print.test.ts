import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fromCode, generate, generatePuzzle } from "@bearings/core";
import { describe, expect, it } from "vitest";
import { runCli, scratchFolder } from "./run-cli.ts";

describe("print", () => {
  it("reports a seed that prints the same bytes again", () => {
    const cwd = scratchFolder();
    const first = runCli("print --count 3 --difficulty rising -o a.pdf", { cwd });
    expect(first).toMatchObject({
      status: 0,
      stdout: "",
      stderr: expect.stringMatching(/3 mazes on 4 pages to a.pdf/),
    });
    runCli(`print --count 3 --difficulty rising -o b.pdf --seed ${/Seed: (\d+)/.exec(first.stderr)[1]}`, { cwd });
    const [a, b] = ["a.pdf", "b.pdf"].map((name) => readFileSync(join(cwd, name), "latin1"));
    expect(a).toMatch(/^%PDF-/);
    expect(b).toBe(a);
  });

  it("prints codes and files, with the answers in a file of their own", () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "own.txt"), "#####\n#S E#\n#####\n");
    const { code } = generate({ shape: "hex" });
    const { status, stderr } = runCli(`print ${code} own.txt --per-page 2 --answers key.pdf -o own.pdf`, { cwd });
    expect([status, stderr]).toEqual([0, "Wrote 2 mazes on 1 page to own.pdf\nWrote the answers to key.pdf\n"]);
    expect(readdirSync(cwd).sort()).toEqual(["key.pdf", "own.pdf", "own.txt"]);
  });

  it.each([
    ["--count 0", /--count must be .* 1 to 1000/],
    ["--count 900 --size 900", /past the limit/],
    ["--per-page 3", /1, 2, 4, 6/],
    ["--paper leter", /did you mean letter/],
    ["--difficulty risng", /did you mean rising/],
    ["--answers key.txt", /print writes PDF/],
    ["--answers nome", /did you mean none/],
    ["--answers ./book.pdf", /--answers names the same file as -o/],
    ["--answers key.pdf --cover key.pdf", /--cover names the same file as --answers/],
    ["--cover cover.png", /print writes PDF/],
    ["--stock cream", /--stock is for a cover/],
    ["--fill-page --size 9", /--fill-page chooses the size/],
    ["--mask-once", /--mask-once is for masks/],
    [`--author ${"a".repeat(121)}`, /--author must be at most 120/],
    ["--worksheet bfs --cover cover.pdf", /--cover/],
    ["--title 미로", /cannot show "미로".*--font/],
    ["--paper 6x9", /as in 6x9in/],
    ["--gutter 3", /--gutter must be a length/],
    ["--ink blak", /did you mean black/],
    ["--mask none --mask missing.png", /cannot read missing.png/],
    ["--font missing.ttf", /cannot read missing.ttf/],
    ["--size 1 --count 2", /only 1 of 2 different mazes/],
    ["--shape circle --generator eller", /whole rows/],
    ["--from 1,1", /--from is for mazes that are given/],
    [`${generate().code} --count 3`, /--count is for new mazes/],
    [`${generate().code} --difficulty hard`, /can only be sorted/],
  ])("refuses %s, and writes nothing", (flags, message) => {
    const cwd = scratchFolder();
    expect(runCli(`print -o book.pdf ${flags}`, { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
    expect(readdirSync(cwd)).toEqual([]);
  });
});

describe("the flags that make a maze", () => {
  it("give with --difficulty and --ends the library's maze, and a code for it", () => {
    const { stderr } = runCli("generate --seed 5 --difficulty hard --ends farthest");
    const expected = generatePuzzle({ seed: 5, difficulty: "hard", ends: "farthest" });
    expect(fromCode(/bz1-\S+/.exec(stderr)[0])).toEqual(expected);
  });

  it("take a small mask a cell a character, and name a mask's file when it is in pieces", () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "step.txt"), "#\n##\n");
    writeFileSync(join(cwd, "two.txt"), "## #\n");
    const { stdout } = runCli("generate --mask step.txt --charset ascii", { cwd });
    expect(
      stdout
        .trimEnd()
        .split("\n")
        .map((line) => line.trimEnd().length),
    ).toEqual([3, 3, 5, 5, 5]);
    expect(runCli("generate --mask two.txt", { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/two.txt: the mask is in 2 pieces/),
    });
  });
});
