import { existsSync, readdirSync, readFileSync } from "node:fs";
import { ALL_GENERATOR_NAMES } from "@bearings/core/internal/generate";
import { DIAGONAL_RULES, SHAPE_NAMES } from "@bearings/core/internal/maze";
import { SET_DIFFICULTIES } from "@bearings/core/internal/puzzle";
import { SOLVER_NAMES } from "@bearings/core/internal/solve";
import { TYPE } from "@formatjs/icu-messageformat-parser";
import { describe, expect, it } from "vitest";
import { englishPatterns } from "../src/catalogue.ts";
import { parsePattern } from "../src/format.ts";
import { REASON_CATALOGUES } from "../src/refusals.ts";
import * as translations from "../src/zh/index.ts";

const chinese = { ...translations };
const files = readdirSync(new URL("../src/en", import.meta.url));
const english = Object.assign(
  {},
  ...(await Promise.all(files.map((file) => import(`../src/en/${file.slice(0, -3)}.ts`)))),
);

const partsOf = (elements) =>
  elements.flatMap((element) => [
    element,
    ...Object.values(element.options ?? {}).flatMap(({ value }) => partsOf(value)),
  ]);

function placeholdersOf(pattern) {
  const named = partsOf(parsePattern(pattern)).filter(({ type }) => type !== TYPE.literal && type !== TYPE.pound);
  return [...new Set(named.map(({ value }) => value))].filter((name) => name !== "app").sort();
}

const wordsOf = (pattern) =>
  partsOf(parsePattern(pattern))
    .flatMap(({ type, value }) => (type === TYPE.literal ? value : []))
    .join(" ");

it("each catalogue has one name, in English and in Chinese", () => {
  expect([...englishPatterns.keys()].sort()).toEqual(Object.keys(english).sort());
  expect(Object.keys(chinese).sort()).toEqual(Object.keys(english).sort());
});

describe.each([...englishPatterns])("%s", (name, patterns) => {
  const keys = Object.keys(patterns);
  const translation = chinese[name] ?? {};

  it("has every message in Chinese", () => {
    expect(Object.keys(translation).sort()).toEqual(keys.toSorted());
    const isSentence = (pattern) => /[a-z]{2,} [a-z]{2,} [a-z]{2,}/.test(wordsOf(pattern));
    expect(keys.filter((key) => isSentence(translation[key]) && !/\p{Script=Han}/u.test(translation[key]))).toEqual([]);
  });

  // A refusal may carry values that only one language uses, so its values are checked wherever a test causes it.
  it.skipIf(REASON_CATALOGUES.includes(english[name]))("has the same placeholders in both languages", () => {
    const listing = (table) => Object.fromEntries(keys.map((key) => [key, placeholdersOf(table[key])]));
    expect(listing(translation)).toEqual(listing(patterns));
  });

  it("has sound patterns, in which no apostrophe hides a placeholder", () => {
    const all = [...Object.values(patterns), ...Object.values(translation)];
    expect(all.filter((pattern) => /[{}]/.test(wordsOf(pattern)))).toEqual([]);
  });
});

describe("reasons", () => {
  const sources = ["packages", "apps"]
    .flatMap((group) => readdirSync(group).map((name) => `${group}/${name}/src`))
    .filter((folder) => existsSync(folder) && folder !== "packages/messages/src")
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path}`))
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path))
    .map((path) => readFileSync(path, "utf8"))
    .join("\n");
  const worded = REASON_CATALOGUES.flatMap(Object.keys);

  it("are all worded: those of a notice, and of a reason field", () => {
    const reasons = sources.match(/(?<=\b(?:notice|[a-z]+Notice)\(\s*"|\breason: ")[a-z0-9-]+(?=")/g);
    expect(reasons).toContain("mistyped-code");
    expect(reasons.filter((reason) => !worded.includes(reason))).toEqual([]);
  });

  it("are each worded once, and each still used", () => {
    expect(worded.filter((reason, index) => worded.indexOf(reason) !== index)).toEqual([]);
    expect(worded.filter((reason) => !sources.includes(`"${reason}"`))).toEqual([]);
  });
});

it("every name in core's registries has a title", () => {
  const names = [SHAPE_NAMES, ALL_GENERATOR_NAMES, SOLVER_NAMES, DIAGONAL_RULES, SET_DIFFICULTIES].flat();
  expect(names.filter((name) => !(name in english.nameText))).toEqual([]);
});
