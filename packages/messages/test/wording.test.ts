import { fromCode, generate } from "@bearings/core";
import { afterEach, expect, it } from "vitest";
import { currentApp } from "../src/app.ts";
import { catalogue } from "../src/catalogue.ts";
import { progressText } from "../src/en/progress.ts";
import { inEnglish, languageOf, setApp, setLanguage } from "../src/index.ts";
import { wordError } from "../src/refusals.ts";
import { errorOf } from "./error-of.ts";

const usualApp = currentApp();

afterEach(() => {
  setApp(usualApp);
  return setLanguage("en");
});

it("words plurals, numbers, lists and options, and leaves a user's braces as they are", () => {
  const text = catalogue("sample", {
    moves: "{count, plural, one {# move} other {# moves}} to {x}, at cost {cost, number}",
    advice: "{file}: {app, select, terminal {add {option}} other {fill in {option}}}, or one of {otherOptions}",
  });
  expect(text.moves({ count: 1, x: 1, cost: 1 })).toBe("1 move to 1, at cost 1");
  expect(text.moves({ count: 12000, x: 12000, cost: 1234.567 })).toBe("12,000 moves to 12000, at cost 1,234.57");

  const values = { file: "{x}'s.txt", option: "wall", otherOptions: ["from", "to"] };
  setApp({ name: "terminal", nameOption: (option) => `--${option}` });
  expect(text.advice(values)).toBe("{x}'s.txt: add --wall, or one of --from, --to");
  setApp({ name: "playground", nameOption: (option) => option.toUpperCase() });
  expect(text.advice(values)).toBe("{x}'s.txt: fill in WALL, or one of FROM, TO");
});

it("speaks the language that was set, but for what must be English", async () => {
  await setLanguage("zh");
  expect(inEnglish(() => progressText.steps({ done: 1500 }))).toBe("1,500 steps");
  expect(progressText.steps({ done: 1500 })).toBe("1,500 步");
});

it.each([
  [["zh_CN.UTF-8"], "zh"],
  [["ZH-Hans"], "zh"],
  [["fr-FR", "zh-TW", "en"], "zh"],
  [["en-GB", "zh-CN"], "en"],
  [[undefined, "", "C.UTF-8", "zhx"], undefined],
])("%j asks for %s", (tags, language) => {
  expect(languageOf(tags)).toBe(language);
});

it.each([
  () => generate({ width: 10 }),
  () => generate({ width: 1 }),
  () => generate({ shape: "circle", width: 4, height: 5 }),
  () => generate({ shape: "hexx" }),
  () => generate({ shape: "hex", generator: "eller" }),
  () => generate({ braid: 2 }),
  () => generate({ width: 99_999 }),
  () => generate({ mask: [[1, 0, 1]] }),
  () => generate({ mask: [[0]] }),
  () => fromCode("bz1-b21-kr-2-b25-dd"),
  () => fromCode("bz1-b21"),
  () => fromCode("bz9-b21"),
])("%s is refused in the library's words in English, and in Chinese too", async (act) => {
  const error = errorOf(act);
  expect(wordError(error)).toBe(error.message);
  await setLanguage("zh");
  expect(wordError(error)).toMatch(/\p{Script=Han}/u);
  expect(errorOf(act).message).toBe(error.message);
});
