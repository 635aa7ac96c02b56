import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fromMatrix, generate } from "@bearings/core";
import { PDFDocument } from "pdf-lib";
import { describe, expect, it } from "vitest";
import { makeBooklet, mazeToPdf } from "../src/pdf/index.ts";
import { forOneDirection } from "../src/pdf/right-to-left.ts";
import { pdfPages, textsOf } from "./paths.ts";

const SMALL = { count: 7, width: 6, seed: 1 };
const strokeCount = (page) => page.match(/^S$/gm)?.length ?? 0;

it.each([
  [1, 7, 2],
  [2, 4, 2],
  [4, 2, 2],
  [6, 2, 2],
])(
  "with %i to a page, numbers each maze and gives its code, and again with its answer",
  async (perPage, front, back) => {
    const { pdf, puzzles, pages } = await makeBooklet(SMALL, { perPage });
    const contents = await pdfPages(pdf);
    expect([pages, contents.length]).toEqual([front + back, front + back]);
    const captions = puzzles.flatMap(({ maze }, index) => [String(index + 1), maze.code]);
    const captionsOn = (some) => some.flatMap(textsOf).filter((text) => !/^(Page|Answers)/.test(text));
    expect(captionsOn(contents.slice(0, front))).toEqual(captions);
    expect(captionsOn(contents.slice(front))).toEqual(captions);
    // The walls are one stroked figure, and a solution is another.
    expect([contents.slice(0, front), contents.slice(front)].map((some) => strokeCount(some.join("\n")))).toEqual([
      7, 14,
    ]);
  },
);

it("leaves the answers out, or gives them apart, on the paper asked for", async () => {
  const none = await makeBooklet(SMALL, { answers: "none", paper: "letter" });
  const apart = await makeBooklet(SMALL, { answers: "apart", paper: "letter" });
  expect([none.pages, none.answers]).toEqual([7, undefined]);
  expect(Buffer.compare(apart.pdf, none.pdf)).toBe(0);
  expect((await pdfPages(apart.answers)).map((page) => textsOf(page)[0])).toEqual(["Answers", "Answers"]);
  expect((await PDFDocument.load(apart.answers)).getPage(0).getSize()).toEqual({ width: 612, height: 792 });
});

it("reports progress while it makes and draws one large maze", async () => {
  const reports = [];
  await makeBooklet({ count: 1, width: 520 }, { answers: "none", onProgress: (done) => void reports.push(done) });
  expect(reports).toEqual(reports.toSorted((a, b) => a - b));
  expect(new Set(reports.filter((done) => done % 1 > 0).map(Math.floor))).toEqual(new Set([0, 1]));
});

it("stacks wide mazes in one column, where they are larger", async () => {
  const { notices } = await makeBooklet({ count: 6, width: 48, height: 4 }, { perPage: 6, answers: "none" });
  expect(notices).toEqual([]);
});

it("reports progress to the end, and stops when the report throws", async () => {
  const reports = [];
  await makeBooklet({ ...SMALL, count: 2 }, { onProgress: (done, total) => void reports.push(`${done}/${total}`) });
  expect(reports).toEqual(["1/6", "2/6", "3/6", "4/6", "5/6", "6/6"]);
  await expect(makeBooklet(SMALL, { onProgress: () => Promise.reject(new Error("stop")) })).rejects.toThrow("stop");
});

it("warns of a maze without a route and of passages too fine for a pencil", async () => {
  const { notices, pdf } = await makeBooklet({ mazes: [generate({ width: 101 }), fromMatrix([[0, 1, 0]])] });
  expect(notices).toEqual([expect.stringMatching(/maze 2 has no route/), expect.stringMatching(/1\.8 mm/)]);
  expect(textsOf((await pdfPages(pdf)).at(-1))).toContain("No way through");
});

it("refuses too much before it makes any maze", async () => {
  const onProgress = () => expect.unreachable();
  await expect(makeBooklet({ count: 1000, width: 100 }, { onProgress })).rejects.toThrow(/1000 mazes.*past the limit/);
  await expect(makeBooklet(SMALL, { title: "迷路", onProgress })).rejects.toThrow(/cannot show "迷路"/);
  await expect(makeBooklet(SMALL, { perPage: 3, onProgress })).rejects.toThrow(/1, 2, 4, 6/);
});

describe("a title", () => {
  const maze = generate();
  const font = readFileSync(createRequire(import.meta.url).resolve("dejavu-fonts-ttf/ttf/DejaVuSans.ttf"));

  it("stays text", async () => {
    const title = "Zoë) Tj \\ (";
    expect(textsOf((await pdfPages(await mazeToPdf(maze, { title })))[0])[0]).toBe(title);
  });

  it("is set in a font that is given, of which only the letters used are embedded", async () => {
    const pdf = await mazeToPdf(maze, { title: "Λαβύρινθοι", font });
    expect(Buffer.from(pdf).toString("latin1")).toMatch(/\/FontName \/DejaVuSans.*\/FontFile2/s);
    expect(pdf.length).toBeLessThan(font.length / 10);
    await expect(mazeToPdf(maze, { title: "迷路", font })).rejects.toThrow(/that font cannot show/);
    await expect(mazeToPdf(maze, { title: "a", font: font.subarray(0, 9999) })).rejects.toThrow(/font is damaged/);
  });

  it("may be set in the first font of a collection", async () => {
    const header = Buffer.from("74746366000100000000000100000010", "hex");
    const collection = Buffer.concat([header, font]);
    // A collection counts each table's offset from its own start.
    for (let table = 0, at = header.length + 20; table < font.readUInt16BE(4); table++, at += 16) {
      collection.writeUInt32BE(collection.readUInt32BE(at) + header.length, at);
    }
    const [one, other] = await Promise.all([font, collection].map((font) => mazeToPdf(maze, { title: "Łódź", font })));
    expect(Buffer.compare(one, other)).toBe(0);
  });

  it("keeps its numbers and brackets the right way round when it runs right to left", () => {
    expect([...forOneDirection("כיתה (12)")].reverse().join("")).toBe("(12) התיכ");
    expect(() => forOneDirection("כיתה B")).toThrow(/cannot mix/);
  });
});
