import { afterEach, expect, it } from "vitest";
import { captionOf } from "../src/facts/caption.ts";
import { setLanguage } from "../src/language.ts";

afterEach(() => setLanguage("en"));

it("words a GIF's caption in the language, or in English if the fonts lack its letters", async () => {
  const facts = { name: "bfs", state: "found", work: 9, moves: 4, cost: 4 };
  const english = captionOf(facts);
  await setLanguage("zh");
  expect(captionOf(facts, () => true).status).toMatch(/\p{sc=Han}/u);
  expect(captionOf(facts, (text) => !/\p{sc=Han}/u.test(text))).toEqual(english);
});
