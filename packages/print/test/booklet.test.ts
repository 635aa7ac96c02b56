import { fromCosts, fromMatrix, generate } from "@bearings/core";
import { PDFDocument } from "pdf-lib";
import { expect, it } from "vitest";
import { pdfPages, textsOf } from "../../render/test/paths.ts";
import { lengthInPoints, paperSize } from "../src/index.ts";
import { makeBooklet, pageToSvg } from "../src/pdf/index.ts";
import { ENGLISH_WORDS } from "../src/words.ts";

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
    const captionsOn = (some) => some.flatMap(textsOf).filter((text) => !/^(Page|Answer)/.test(text));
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
  expect([apart.pages, (await pdfPages(none.pdf)).flatMap(textsOf).join()]).toEqual([
    7,
    expect.not.stringMatching(/Answer/),
  ]);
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
  expect(notices).toMatchObject([
    { reason: "maze-without-route", values: { number: 2 } },
    { reason: "mazes-too-fine", values: { mazes: ["1"], millimetres: 1.7 } },
  ]);
  expect(textsOf((await pdfPages(pdf)).at(-1))).toContain("No way through");
});

it("refuses too much before it makes any maze", async () => {
  const onProgress = () => expect.unreachable();
  await expect(makeBooklet({ count: 1000, width: 100 }, { onProgress })).rejects.toThrow(/1000 mazes.*past the limit/);
  await expect(makeBooklet(SMALL, { title: "미로", onProgress })).rejects.toThrow(/cannot show "미로"/);
  await expect(makeBooklet(SMALL, { perPage: 3, onProgress })).rejects.toThrow(/1, 2, 4, 6/);
});

it("names the mazes that are too fine, in ranges", async () => {
  const mazes = [90, 90, 90, 10, 90].map((width) => generate({ shape: "square", width }));
  const { notices } = await makeBooklet({ mazes }, { perPage: 4, answers: "none" });
  expect(notices).toMatchObject([{ reason: "mazes-too-fine", values: { mazes: ["1-3", "5"], count: 4 } }]);
});

it.each([
  ["6x9in", 432, 648],
  ["8.5 x 11 inches", 612, 792],
  ['6" × 9"', 432, 648],
  ["127X254MM", 360, 720],
  ["12,7x25,4cm", 360, 720],
  ["Letter", 612, 792],
])("reads the paper %s", (text, width, height) => {
  expect(paperSize(text)).toEqual({ width: expect.closeTo(width), height: expect.closeTo(height) });
});

it("refuses sizes without a unit, and pages without room", async () => {
  expect(() => paperSize("6x9")).toThrow(/as in 6x9in/);
  expect(() => paperSize("6x9mm")).toThrow(/from 2 to 200 inches/);
  expect(() => lengthInPoints("margin", "0.5")).toThrow(/as in 0.5in/);
  expect(() => lengthInPoints("margin", "1 2in")).toThrow(/as in 0.5in/);
  await expect(makeBooklet(SMALL, { paper: "6x9in", margin: "2in", gutter: "1in" })).rejects.toThrow(/no room/);
  await expect(makeBooklet(SMALL, { paper: "3x3in", perPage: 6 })).rejects.toThrow(/no room for 6/);
});

it("counts pages from the first, the title page included, and binds odd pages on the left", async () => {
  const options = {
    paper: "6x9in",
    gutter: "1in",
    firstPage: 4,
    titlePage: true,
    title: "Owls",
    codes: false,
    guide: false,
  };
  const { pdf, layout } = await makeBooklet({ ...SMALL, count: 2 }, { ...options, answers: "none" });
  expect((await pdfPages(pdf)).map(textsOf)).toEqual([
    ["Owls", "2 mazes"],
    ["Owls", "Page 5", "1"],
    ["Owls", "Page 6", "2"],
  ]);
  const middles = layout.map(({ labels: [{ origin, line, size }] }) => Math.round(origin.x + (line.width * size) / 2));
  expect(middles).toEqual([180, 252, 180]);
});

it("sets no colour but black with black ink, on terrain and round ends inside the maze too", async () => {
  const rows = Array.from({ length: 60 }, (_, y) => Array.from({ length: 60 }, (_, x) => 1 + ((x * y) % 5)));
  const mazes = [fromCosts(rows, { start: { x: 30, y: 30 } }), generate(), generate({ shape: "circle" })];
  const coloursIn = async (ink) => {
    const pages = await pdfPages((await makeBooklet({ mazes }, { ink, perPage: 4, titlePage: true })).pdf);
    return new Set(
      pages
        .join("\n")
        .toLowerCase()
        .match(/(?<=^|BT )[\d. ]+ r?g\b/gm),
    );
  };
  expect(await coloursIn("black")).toEqual(new Set(["0 g"]));
  expect((await coloursIn("colour")).size).toBeGreaterThan(9);
});

it("keeps lines at 0.75 points, and something of 3 mm at each end, at six to a page", async () => {
  const contents = { count: 5, shapes: ["square", "hex", "triangle", "circle", "blocks"], difficulty: "hard" };
  const { layout } = await makeBooklet(contents, { perPage: 6, ink: "black" });
  for (const { figures, scale } of layout.flatMap(({ drawings }) => drawings)) {
    expect(Math.min(...figures.map(({ lineWidth = Infinity }) => lineWidth * scale))).toBeGreaterThan(0.7499);
    const ys = [];
    const pen = { moveTo: (_, y) => ys.push(y), lineTo: (_, y) => ys.push(y), arc() {}, closePath() {} };
    figures.at(-2).parts[0](pen);
    expect((Math.max(...ys) - Math.min(...ys)) * scale).toBeGreaterThan(8.5);
  }
});

it("solves tiles by the diagonal rule, and says so on the page", async () => {
  const maze = fromMatrix(["..#..", ".#...", "#...."].map((row) => [...row].map((tile) => tile === "#")));
  const { pdf, notices } = await makeBooklet({ mazes: [maze, generate({ shape: "hex" })] }, { diagonals: "always" });
  const texts = (await pdfPages(pdf)).map((page) => textsOf(page).includes("Diagonal steps allowed"));
  expect([notices, texts]).toEqual([[], [true, false, true, false]]);
});

it("lets a given maze join new ones", async () => {
  const own = generate({ shape: "hex", width: 4 });
  const { puzzles } = await makeBooklet({ count: 2, joinedBy: [own] });
  expect(puzzles.map(({ maze, level }) => [maze === own, level])).toEqual([
    [true, undefined],
    [false, "medium"],
    [false, "medium"],
  ]);
});

it("speaks the caller's words if the font can set them, and else English", async () => {
  const footerFor = async (page) => {
    const { pdf, notices } = await makeBooklet({ ...SMALL, count: 1 }, { words: { ...ENGLISH_WORDS, page } });
    return [textsOf((await pdfPages(pdf))[0])[0], ...notices.map(({ reason }) => reason)];
  };
  expect(await footerFor(({ number }) => `Σελίδα ${number}`)).toEqual(["Σελίδα 1"]);
  expect(await footerFor(({ number }) => `第 ${number} 页`)).toEqual(["第 1 页"]);
  expect(await footerFor(({ number }) => `${number} 쪽`)).toEqual(["Page 1", "pages-in-english"]);
});

it("shows a page as SVG, with its letters as outlines", async () => {
  const { layout } = await makeBooklet({ ...SMALL, count: 1 }, { paper: "6x9in", title: "<script>" });
  const svg = pageToSvg(layout[0]);
  expect(svg).toContain('viewBox="0 0 432 648"');
  // The walls and two ends; the title, the page's number, the maze's number, the answer's page and the code.
  expect(svg.match(/<path .*? d="M/g)).toHaveLength(8);
  expect(svg).not.toMatch(/script|<text/);
});
