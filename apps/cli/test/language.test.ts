import { describe, expect, it } from "vitest";
import { columnsOf, fit, wrap } from "../src/terminal/columns.ts";
import { localeLanguage } from "../src/terminal/language.ts";
import { runCli } from "./run-cli.ts";

const CHINESE_LOCALE = { LANG: "zh_CN.UTF-8" };
const HAN = /\p{Script=Han}/u;

describe("the language", () => {
  it.each([
    [{ LANG: "zh_CN.UTF-8" }, "zh"],
    [{ LANG: "zh_CN.UTF-8", LC_ALL: "en_GB.UTF-8" }, "en"],
    [{ LANG: "en_US.UTF-8", LC_MESSAGES: "zh_SG.UTF-8" }, "zh"],
    [{ LANG: "en_US.UTF-8", LANGUAGE: "fr:zh_CN:en" }, "zh"],
    [{ LANG: "C.UTF-8", LANGUAGE: "zh_CN" }, "en"],
    [{ LANG: "de_DE.UTF-8" }, "en"],
    [{}, "en"],
  ])("of %j is %s", (env, language) => {
    expect(localeLanguage(env, "linux")).toBe(language);
  });

  it("follows --lang, wherever it stands, and otherwise the locale", () => {
    expect(runCli("--lang zh --help").stdout).toContain("用法：");
    expect(runCli("generate --help --lang=zh").stdout).toContain("示例：");
    expect(runCli("--help", { env: CHINESE_LOCALE }).stdout).toContain("命令：");
    expect(runCli("--help --lang en", { env: CHINESE_LOCALE }).stdout).not.toMatch(HAN);
    expect(runCli("--lang cn")).toMatchObject({ status: 2, stderr: expect.stringContaining("en, zh, auto") });
  });

  it("is English where only ASCII can be shown", () => {
    expect(runCli("--help", { env: { LANG: "zh_CN.GBK" } }).stdout).not.toMatch(HAN);
    const { stdout, stderr } = runCli("--help --lang zh --charset ascii");
    expect(stdout).not.toMatch(HAN);
    expect(stderr).toContain("Chinese needs UTF-8");
  });
});

it.each([
  ["solve", "missing required argument 'maze'", "缺少必需的参数 maze"],
  ["generate --size", "option '--size <WxH>' argument missing", "选项 --size <WxH> 缺少取值"],
  ["generate --sead 1", "unknown option '--sead' (Did you mean --seed?)", "（是想用 --seed 吗？）"],
  ["replay a b", "Expected 1 argument but got 2", "应有 1 个，实际给了 2 个"],
  ["replay a --json --speed 2", "option '--json' cannot be used with option '--speed <times>'", "不能与 --speed"],
  ["compare solver", "unknown command 'solver' (Did you mean solvers?)", "未知的命令 solver"],
  ["generate --size 1", "the width of a blocks maze must be a whole number of at least 3", "--size 必须是不小于 3"],
  ["watch --diagonals no", 'unknown diagonal rule "no"', '--diagonals 不能是 "no"'],
  ["replay missing.json", "missing.json: no such file or directory", "missing.json：没有这个文件或目录"],
])("bearings %s is refused in both languages", (line, english, chinese) => {
  expect(runCli(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(english) });
  expect(runCli(line, { env: CHINESE_LOCALE })).toMatchObject({ status: 2, stderr: expect.stringContaining(chinese) });
});

it("measures, cuts and wraps text in columns", () => {
  expect(["maze", "迷宫", "e\u0301", "🐻"].map(columnsOf)).toEqual([4, 4, 1, 2]);
  expect(fit("迷宫码", 5)).toBe("迷宫 ");
  expect(wrap("按 ctrl-c 保存，然后（可选）退出。", 13)).toEqual(["按 ctrl-c 保", "存，然后（可", "选）退出。"]);
});
