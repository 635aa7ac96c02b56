import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { generate } from "@bearings/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { pdfPages, textsOf } from "../../render/test/paths.ts";
import { makeBooklet, mazeToPdf } from "../src/pdf/index.ts";
import { fitBlock } from "../src/text/fit-block.ts";
import { Typesetter } from "../src/text/typesetter.ts";

const maze = generate();
const serif = readFileSync(createRequire(import.meta.url).resolve("dejavu-fonts-ttf/ttf/DejaVuSerif.ttf"));
const type = await Typesetter.open(undefined, "");

const fontsOf = (pdf) =>
  [
    ...Buffer.from(pdf)
      .toString("latin1")
      .matchAll(/\/FontName \/[A-Z]{6}\+(\S+)/g),
  ].map(([, name]) => name);
const titleOf = async (options) => textsOf((await pdfPages(await mazeToPdf(maze, options)))[0])[0];

function withTableRenamed(from, to) {
  const font = Buffer.from(serif);
  font.write(to, font.indexOf(from));
  return font;
}

it.each(["Zoë) Tj \\ (", "Λαβύρινθοι Лабиринты", "é e office"])("keeps %s as text", async (title) => {
  expect(await titleOf({ title })).toBe(title);
});

it.each([
  ["כיתה (12)", "(12) התיכ"],
  ["כיתה 3-4 50%", "50% 3-4 התיכ"],
  ["Class כיתה 3 B", "Class 3 התיכ B"],
])("shows %s in the order of the bidirectional algorithm", async (title, leftToRight) => {
  expect(await titleOf({ title })).toBe(leftToRight);
});

it("kerns, and puts marks on their letters", () => {
  const widthOf = (text) => type.line(text, "text").width;
  expect(widthOf("AV")).toBeLessThan(widthOf("A") + widthOf("V") - 0.03);
  const [low, high] = ["q\u0301", "Q\u0301"].map((text) => type.line(text, "text").glyphs[1].y);
  expect(high).toBeGreaterThan(low + 0.1);
});

it("fits any title in its box, whole, at 7 points or more", () => {
  const letter = fc.constantFrom(..."AVWTj f   яשל1%", "e\u0323\u030a");
  fc.assert(
    fc.property(fc.string({ unit: letter, minLength: 1, maxLength: 120, size: "max" }), (text) => {
      const { lines, size } = fitBlock(type, text, "heading", { width: 200, height: 40 }, 22);
      const inkOf = ({ face, id, x }) => x + face.outlines.getGlyph(id).bbox.maxX / face.outlines.unitsPerEm;
      const glyphs = lines.flatMap((line) => line.glyphs);
      expect(size).toBeGreaterThanOrEqual(7);
      expect(Math.max(...glyphs.map(inkOf)) * size).toBeLessThan(200.001);
      const lettersOf = (all) => [...all.replaceAll(" ", "")].sort();
      expect(lettersOf(glyphs.map((glyph) => glyph.text).join(""))).toEqual(lettersOf(text));
    }),
    { numRuns: 15 },
  );
});

it("sets all the text in a font that is given, and embeds only the letters used", async () => {
  const { pdf, notices } = await makeBooklet({ mazes: [maze] }, { title: "Λαβύρινθοι", font: serif });
  expect([fontsOf(pdf), notices]).toEqual([["DejaVuSerif"], []]);
  expect(pdf.length).toBeLessThan(serif.length / 10);
});

it("borrows what that font lacks from the built-in one, and says so", async () => {
  const { pdf, notices } = await makeBooklet({ mazes: [maze] }, { title: "A של", font: serif });
  expect(fontsOf(pdf)).toEqual(["DejaVuSerif", "DejaVuSans-Bold"]);
  expect(notices).toMatchObject([{ reason: "letters-borrowed", values: { letters: ["ל", "ש"] } }]);
});

it("sets Chinese in a built-in font, and embeds only the characters used", async () => {
  const title = "《三年级》迷宫，Class 3";
  const pdf = await mazeToPdf(maze, { title });
  expect(textsOf((await pdfPages(pdf))[0])[0]).toBe(title);
  expect(fontsOf(pdf)).toEqual([expect.stringMatching(/^NotoSansSC/), "DejaVuSans-Bold", "DejaVuSans"]);
  expect(pdf.length).toBeLessThan(20_000);
});

it("does not break a line inside a Chinese word", async () => {
  const title = "三年级迷宫大冒险";
  const { lines } = fitBlock(await Typesetter.open(undefined, title), title, "heading", { width: 120, height: 60 }, 20);
  expect(lines.map(({ glyphs }) => glyphs.map(({ text }) => text).join(""))).toEqual([
    expect.stringMatching(/^三年级(迷宫)?$/),
    expect.stringMatching(/大冒险$/),
  ]);
});

it("loads the Chinese font only for text that needs it", async () => {
  const canSetChineseAfter = async (sample) => (await Typesetter.open(undefined, sample)).canSet("宫");
  expect(await Promise.all(["Mazes “Λ”…", "미로", "迷", "！"].map(canSetChineseAfter))).toEqual([
    false,
    false,
    true,
    true,
  ]);
});

it("quotes the title whole when a letter is missing", async () => {
  await expect(mazeToPdf(maze, { title: "미로미로 2", font: serif })).rejects.toThrow(
    'that font cannot show "미로미로 2": it lacks 미, 로;',
  );
});

it.each([
  ["font-damaged", serif.subarray(0, 9999)],
  ["font-damaged", Buffer.from("not a font")],
  ["font-in-colour", withTableRenamed("glyf", "CBDT")],
  ["font-not-embeddable", withTableRenamed("glyf", "CFF2")],
])("refuses a font as %s", async (reason, font) => {
  await expect(mazeToPdf(maze, { title: "a", font })).rejects.toMatchObject({ reason });
});

it("takes a font from a collection", async () => {
  const header = Buffer.from("74746366000100000000000100000010", "hex");
  const collection = Buffer.concat([header, serif]);
  // A collection counts each table's offset from its own start.
  for (let table = 0, at = header.length + 20; table < serif.readUInt16BE(4); table++, at += 16) {
    collection.writeUInt32BE(collection.readUInt32BE(at) + header.length, at);
  }
  const [one, other] = await Promise.all([serif, collection].map((font) => mazeToPdf(maze, { title: "Łódź", font })));
  expect(Buffer.compare(one, other)).toBe(0);
});
