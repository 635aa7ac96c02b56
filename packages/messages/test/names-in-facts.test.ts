import { fromMatrix, generate, solve } from "@bearings/core";
import { checkWhole } from "@bearings/core/internal/errors";
import { INPUT_FORMATS, OUTPUT_FORMATS, readMaze, writeMaze } from "@bearings/formats";
import { afterEach, describe, expect, it } from "vitest";
import { currentApp } from "../src/app.ts";
import { englishPatterns } from "../src/catalogue.ts";
import { fieldText } from "../src/en/fields.ts";
import { setApp, setLanguage } from "../src/index.ts";
import { wordFact } from "../src/refusals.ts";
import * as translations from "../src/zh/index.ts";
import { errorOf } from "./error-of.ts";

const chinese = { ...translations };
const usualApp = currentApp();
const APPS = {
  terminal: { name: "terminal", nameOption: (option) => `--${option.replace(/[A-Z]/g, "-$&").toLowerCase()}` },
  playground: { name: "playground", nameOption: (option) => `“${fieldText[option]?.()}”` },
};

afterEach(() => {
  setApp(usualApp);
  return setLanguage("en");
});

async function worded(fact, app, language) {
  setApp(APPS[app]);
  await setLanguage(language);
  return wordFact(fact);
}

const ROOM = fromMatrix([
  [0, 0],
  [0, 0],
]);
const HEXES = generate({ shape: "hex", width: 3, seed: 1 });
const refusalOf = (text, options) => errorOf(() => readMaze(text, options));

const FACTS = {
  loss: writeMaze(ROOM, "movingai", { diagonals: "no-corners" }).notices[0],
  form: errorOf(() => writeMaze(HEXES, "text")),
  page: errorOf(() => checkWhole("firstPage", 0, 1)),
  width: errorOf(() => generate({ width: 1 })),
  generator: errorOf(() => generate({ shape: "hex", generator: "eller" })),
  weave: errorOf(() => generate({ shape: "hex", weave: 1 })),
  diagonals: errorOf(() => solve(HEXES, { diagonals: "always" })),
  solver: errorOf(() => solve(ROOM, { solver: "wall-follower", maxCost: 1 })),
  format: refusalOf("type octile\nheight 1\nwidth 1\nmap\n.", { inputFormat: "wide-tiles" }),
  jsonAtPosition: refusalOf('{"format": "bearings-maze",\n"version": 1\n"shape": 2}'),
  jsonAtToken: refusalOf('{"format": "bearings-maze",\n"version": 1,\n"some long name": oops, "another": 1}'),
  xml: refusalOf('\n<map orientation="orthogonal" tilewidth="1">\n<layer></map>'),
  yaml: refusalOf("image: a.pgm\nresolution: 1\nfree_thresh: 0.2\nimage: b.pgm\norigin: [0, 0, 0]"),
};

it.each([
  ["loss", "playground", "en", "“Moving AI map” cannot hold the diagonal rule, “Without cutting corners”; a Bearings"],
  ["loss", "playground", "zh", "“Moving AI 地图” 无法保存斜向规则 “不可擦过墙角”"],
  ["loss", "terminal", "en", "movingai cannot hold the diagonal rule, no-corners;"],
  ["loss", "terminal", "zh", "Moving AI 地图（movingai） 无法保存斜向规则 不可擦过墙角（no-corners）"],
  ["page", "playground", "en", "“First page” must be"],
  ["page", "terminal", "en", "--first-page must be"],
  ["width", "playground", "en", "“Width” must be"],
  ["width", "terminal", "en", "the width of a blocks maze must be"],
  ["generator", "playground", "en", "“Eller” needs whole rows of squares; for a “Hex” maze use “Backtracker”, "],
  ["solver", "terminal", "en", "does not take --partial, --within, --max-cost;"],
  ["format", "playground", "en", "this is a “Moving AI map” file, not “Text, two characters a tile”"],
  ["jsonAtPosition", "playground", "zh", "第 3 行"],
  ["jsonAtToken", "playground", "zh", "第 3 行"],
  ["xml", "playground", "zh", "第 3 行"],
  ["yaml", "terminal", "zh", "第 4 行"],
])("%s, in the %s in %s, says %s", async (name, app, language, words) => {
  expect(await worded(FACTS[name], app, language)).toContain(words);
});

it.each(Object.keys(FACTS))("%s has no English word in the Chinese playground", async (name) => {
  // Capitals begin the names of people, products and kinds of file.
  expect(await worded(FACTS[name], "playground", "zh")).not.toMatch(/\b[a-z]{2}/);
});

it.each([
  ...OUTPUT_FORMATS.filter((format) => format !== "layout").map((format) => ["lost-costs", format]),
  ...INPUT_FORMATS.map((format) => ["ignored-options", format]),
])("%s has a label for %s", async (reason, format) => {
  expect(await worded({ reason, values: { format, options: ["wall"] } }, "playground", "zh")).not.toMatch(/\b[a-z]{2}/);
});

describe.each(["coreRefusals", "fileFacts", "bookFacts"])("the sentences of %s", (catalogue) => {
  /** Without the names of placeholders and of their branches, and without what is quoted from a file. */
  const textOf = (pattern) => pattern.replace(/\{\w+(\}|, \w+)|\w+ (?=\{)|"\w+"|“\w+”|\.\w+|bearings-\w+/g, " ");
  const matching = (patterns, words) => Object.values(patterns).flatMap((text) => textOf(text).match(words) ?? []);

  it("hold no identifier or internal name of a format in English", () => {
    expect(matching(englishPatterns.get(catalogue), /\b(json|png|svg|pdf|csv|movingai|[a-z]+[A-Z]\w+)\b/g)).toEqual([]);
  });

  it("name only options that have a label in the playground", () => {
    const named = `${Object.values(englishPatterns.get(catalogue))}`.match(/(?<=\{)\w+(?=Option\})/g) ?? [];
    expect(named.filter((option) => !(option in fieldText))).toEqual([]);
  });

  it("hold only such English in Chinese as a user would type", () => {
    const typed = /^(gbk|big5|shift_jis|utf|black|orange|a4|letter|in|mm)$/;
    expect(matching(chinese[catalogue], /\b[a-z]\w+/g).filter((word) => !typed.test(word))).toEqual([]);
  });
});
