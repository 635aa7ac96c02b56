import { addKey, addLink, fromCosts, fromMatrix, generate, setOneWay, solve } from "@bearings/core";
import { boardOf } from "@bearings/core/internal/maze";
import { INKS } from "@bearings/render";
import fc from "fast-check";
import { PDFDocument } from "pdf-lib";
import { describe, expect, it } from "vitest";
import { marksIn } from "../src/booklet/marks.ts";
import { makeBooklet } from "../src/pdf/index.ts";
import { BOOK_WORDS } from "../src/words.ts";

const textOf = ({ line }) => line.glyphs.map(({ text }) => text).join("");
const textsOn = ({ labels }) => labels.map(textOf);
const isBlank = ({ labels, drawings }) => labels.length + drawings.length === 0;
const tiny = generate({ shape: "square", width: 2 });
const copies = (count) => ({ mazes: Array(count).fill(tiny) });

/** The box round a label's type, in inches. */
function boxOf({ origin: { x, y }, line: { width, ascent, descent }, size, runsDown }) {
  const [left, top, right, bottom] = runsDown ? [-descent, 0, ascent, width] : [0, -ascent, width, descent];
  const inches = (start, ems) => (start + ems * size) / 72;
  return { left: inches(x, left), top: inches(y, top), right: inches(x, right), bottom: inches(y, bottom) };
}

it("has a title page, its back, the guide, and then the first maze on the right", async () => {
  const credits = { title: "Owls", subtitle: "For night", author: "Ann Lee", copyright: "© Ann Lee\r\n\nISBN 1" };
  const [title, copyright, guide, blank, first] = (await makeBooklet(copies(2), credits)).layout.map(textsOn);
  expect([title, copyright, blank]).toEqual([["Owls", "For night", "2 mazes", "Ann Lee"], ["© Ann Lee", "ISBN 1"], []]);
  expect(guide[0]).toBe("How to solve these mazes");
  expect(first).toEqual(["Owls", "Page 5", "1", "Answer on page 7", tiny.code]);
});

it("names the true page of each answer, and keeps the backs that it should, under any mix of options", async () => {
  const options = fc.record(
    {
      perPage: fc.constantFrom(1, 2, 4, 6),
      answers: fc.constantFrom("back", "apart"),
      firstPage: fc.integer({ min: 1, max: 4 }),
      paper: fc.constantFrom("6x9in", "letter", "9x6in"),
      oneSided: fc.boolean(),
      titlePage: fc.boolean(),
      guide: fc.boolean(),
      copyright: fc.constant("©"),
      fillPage: fc.boolean(),
      floors: fc.constantFrom(2, 3),
    },
    { requiredKeys: ["firstPage"] },
  );
  const check = async (count, { fillPage, floors, ...given }) => {
    const { layout, puzzles } = await makeBooklet({ count, difficulty: "easy", fillPage, floors }, given);
    for (const { maze } of puzzles) {
      const [puzzle, answer] = layout.filter((page) => textsOn(page).includes(maze.code));
      const texts = textsOn(puzzle);
      const [, number] = /^Answer.* page (\d+)$/.exec(texts[texts.indexOf(maze.code) - 1]);
      expect(textsOn(answer)).toContain(`Page ${number}`);
      const index = layout.indexOf(puzzle);
      const isOnRight = (given.firstPage + index) % 2 === 1;
      if (given.oneSided) expect([isOnRight, isBlank(layout[index + 1])]).toEqual([true, true]);
      if ((given.titlePage ?? given.copyright) && maze === puzzles[0].maze) expect(isOnRight).toBe(true);
    }
    for (const { size } of layout.flatMap(({ labels }) => labels)) expect(size).toBeGreaterThanOrEqual(7);
  };
  await fc.assert(fc.asyncProperty(fc.integer({ min: 1, max: 9 }), options, check), { numRuns: 12 });
});

describe("the guide", () => {
  const open = () => fromMatrix([[0, 0, 0, 0]]);
  const [oneWay, linked] = [open(), open()];
  setOneWay(oneWay, { x: 1, y: 0 }, { enter: ["east"] });
  addLink(linked, { from: { x: 0, y: 0 }, to: { x: 3, y: 0 } });
  const MAZES = {
    crossings: generate({ width: 8, weave: 1 }),
    stairs: generate({ floors: 2 }),
    keys: generate({ keys: 1 }),
    oneWays: oneWay,
    links: linked,
    terrain: fromCosts([[1, 5, 1]]),
    seams: fromMatrix([[0, 0, 0]], { wrap: "x" }),
  };
  const explained = async (mazes, options) => {
    const texts = (await makeBooklet({ mazes }, { guide: true, answers: "none", ...options })).layout.flatMap(textsOn);
    return Object.keys(BOOK_WORDS).filter((name) => `${name}Rule` in BOOK_WORDS && texts.includes(BOOK_WORDS[name]));
  };

  it.each(Object.entries(MAZES))("explains %s only in a book that has them", async (name, maze) => {
    expect(await explained([tiny, maze])).toEqual(["ends", name]);
  });

  it("explains diagonal steps only where some maze has them", async () => {
    expect(await explained([tiny], { diagonals: "always" })).toEqual(["ends"]);
    expect(await explained([open()], { diagonals: "always" })).toEqual(["ends", "diagonals"]);
  });

  it("comes unasked for floors and keys, but not for crossings", async () => {
    const unasked = (name) => explained([MAZES[name]], { guide: undefined });
    expect(await Promise.all(["stairs", "keys", "crossings"].map(unasked))).toEqual([
      ["ends", "stairs"],
      ["ends", "keys"],
      [],
    ]);
  });

  it("goes on to more pages when it must", async () => {
    expect(await explained(Object.values(MAZES), { paper: "4x4in" })).toEqual(["ends", ...Object.keys(MAZES)]);
  });

  it("shows each mark in an example that has it, and that has an answer", () => {
    const marksOf = (mazes) => marksIn({ puzzles: mazes.map((maze) => ({ maze })), diagonals: "never" });
    for (const { name, example } of marksOf(Object.values(MAZES))) {
      expect(marksOf([example]).at(-1).name).toBe(name);
      const { status, linksAt = [] } = solve(example);
      expect(status).toBe("found");
      if (["crossings", "stairs", "links"].includes(name)) expect(linksAt).not.toEqual([]);
    }
  });
});

describe("floors and keys", () => {
  /** The points of some drawings' lines, on the page. */
  const pointsOf = (drawings, keep = () => true) =>
    drawings.flatMap(({ figures, origin, scale }) => {
      const points = [];
      const add = (x, y) => points.push({ x: origin.x + x * scale, y: origin.y + y * scale });
      const pen = { moveTo: add, lineTo: add, arc() {}, closePath() {} };
      for (const draw of figures.filter(keep).flatMap(({ parts }) => parts)) draw(pen);
      return points;
    });
  const rangeOf = (points, axis) => [Math.min, Math.max].map((pick) => pick(...points.map((point) => point[axis])));

  it("stand apart and inside the margins, answer included", async () => {
    const contents = fc.record({
      shape: fc.constantFrom("square", "hex", "triangle", "blocks"),
      floors: fc.integer({ min: 2, max: 6 }),
      keys: fc.integer({ min: 0, max: 2 }),
      ends: fc.constantFrom("corners", "farthest"),
      fillPage: fc.boolean(),
      seed: fc.nat(),
    });
    const check = async (given) => {
      const { layout } = await makeBooklet({ ...given, count: 1 }, { paper: "6x9in", guide: false });
      const { drawings } = layout[1];
      const boxes = drawings.map((drawing) => ["x", "y"].map((axis) => rangeOf(pointsOf([drawing]), axis)));
      expect(boxes).toHaveLength(given.floors);
      for (const [index, [across, down]] of boxes.entries()) {
        expect(Math.min(across[0], 432 - across[1], down[0], 648 - down[1])).toBeGreaterThan(40);
        const overlaps = (other) =>
          [across, down].every(([from, to], axis) => from < other[axis][1] && other[axis][0] < to);
        expect(boxes.slice(index + 1).filter(overlaps)).toEqual([]);
      }
      expect(pointsOf(drawings, ({ colour }) => colour === INKS.colour.route)).not.toEqual([]);
    };
    await fc.assert(fc.asyncProperty(contents, check), { numRuns: 8 });
  });

  it("are stacked where that makes them larger", async () => {
    const { layout } = await makeBooklet({ mazes: [generate({ shape: "square", width: 12, floors: 2 })] });
    const [first, second] = layout[1].drawings.map((drawing) => rangeOf(pointsOf([drawing]), "y"));
    expect(second[0]).toBeGreaterThan(first[1]);
  });

  it("list the keys in the order of the answer", async () => {
    const maze = fromMatrix([[0, 0, 0, 0, 0, 0]], { start: { x: 1, y: 0 } });
    addKey(maze, { at: { x: 3, y: 0 }, doors: [{ x: 4, y: 0 }] });
    addKey(maze, { at: { x: 0, y: 0 }, doors: [{ x: 2, y: 0 }] });
    expect(textsOn((await makeBooklet({ mazes: [maze] })).layout.at(-1))).toContain("Keys: B A");
  });
});

describe("filling the page", () => {
  it.each(["square", "hex", "triangle", "blocks"])(
    "makes a %s maze take most of a 6x9 page's height",
    async (shape) => {
      const shareOf = async (fillPage) => {
        const { layout, puzzles } = await makeBooklet(
          { count: 1, shape, fillPage },
          { paper: "6x9in", answers: "none" },
        );
        const { width, height } = boardOf(puzzles[0].maze).grid.extent;
        return [(width * layout[0].drawings[0].scale) / 432, (height * layout[0].drawings[0].scale) / 648];
      };
      const [[, plain], [across, down]] = [await shareOf(false), await shareOf(true)];
      expect(down).toBeGreaterThan(Math.max(0.6, 1.3 * plain));
      expect(across).toBeGreaterThan(0.7);
    },
  );

  // People keep seeds to print a book again, so these sizes must never change.
  it.each([
    [{ paper: "6x9in" }, "19x26"],
    [{ paper: "6x9in", title: "A title changes nothing", cover: {} }, "19x26"],
    [{ paper: "letter", perPage: 2 }, "37x19"],
    [{ paper: "a4", perPage: 4, gutter: "1in" }, "19x26"],
    [{ paper: "9x6in", perPage: 2 }, "20x19"],
  ])("with %j gives mazes of %s", async (options, size) => {
    const [{ maze }] = (await makeBooklet({ count: 1, fillPage: true }, options)).puzzles;
    expect(`${maze.width}x${maze.height}`).toBe(size);
  });
});

describe("the cover", () => {
  const book = (pages, options) =>
    makeBooklet(copies(1), { paper: "6x9in", firstPage: pages - 1, cover: {}, ...options });

  // The first two are examples that guides to KDP work out. An odd number of pages is rounded up.
  it.each([
    [200, "white", 12.7004],
    [100, "cream", 12.5],
    [199, "premium-colour", 12.7194],
  ])("of %i pages of %s paper is %d inches wide", async (pages, stock, inches) => {
    const { cover, notices } = await book(pages, { cover: { stock } });
    const [sheet, ...others] = (await PDFDocument.load(cover.pdf)).getPages();
    expect(sheet.getSize()).toEqual({ width: expect.closeTo(72 * inches, 2), height: 72 * 9.25 });
    expect(sheet.getTrimBox()).toMatchObject({ x: 9, y: 9, height: 72 * 9 });
    expect([others, notices]).toEqual([[], []]);
  });

  it("keeps any text clear of the cuts, the folds and the barcode, at 7 points or more", async () => {
    const words = (most) => fc.array(fc.constantFrom("Wide", "j", "迷宫", "Åg"), { maxLength: most, size: "max" });
    const check = async (pages, [width, height], ...texts) => {
      const [title, subtitle, author, blurb] = texts.map((text) => text.join(" "));
      const options = { paper: `${width}x${height}in`, title, subtitle, author, titlePage: false, cover: { blurb } };
      const { cover } = await book(2 * pages, options);
      const [back, front] = [0.125 + width, 0.125 + width + 2 * pages * 0.002252];
      for (const label of cover.page.labels) {
        const { left, top, right, bottom } = boxOf(label);
        const isOnSpine = left > back && right < front;
        const [from, to] = isOnSpine ? [back, front] : right < back ? [0.125, back] : [front, front + width];
        expect(Math.min(left - from, to - right)).toBeGreaterThan(isOnSpine ? 0.0624 : 0.25);
        expect(Math.min(top - 0.125, 0.125 + height - bottom - (right < back ? 1.45 : 0))).toBeGreaterThan(0.25);
        expect(label.size).toBeGreaterThanOrEqual(7);
        if (isOnSpine) expect(2 * pages).toBeGreaterThan(79);
      }
    };
    const trims = fc.constantFrom([4, 6], [6, 9], [8.25, 6], [8.5, 11]);
    const pages = fc.integer({ min: 12, max: 200 });
    await fc.assert(fc.asyncProperty(pages, trims, words(20), words(20), words(8), words(60), check), { numRuns: 6 });
  });

  it("has the title and the author on a spine that is wide enough", async () => {
    const spineOf = async (pages) =>
      (await book(pages, { title: "Owls", author: "Ann", titlePage: false })).cover.page.labels
        .filter(({ runsDown }) => runsDown)
        .map((label) => textOf(label).trim());
    expect([await spineOf(78), await spineOf(120)]).toEqual([[], ["Owls", "Ann"]]);
  });

  it.each([
    [22, {}, ["kdp-page-count"]],
    [778, { cover: { stock: "cream" } }, ["kdp-page-count"]],
    [24, { paper: "a4" }, []],
    [24, { paper: "9x9in" }, ["kdp-trim-size"]],
    [24, { margin: "5mm" }, ["kdp-outer-margin"]],
    [302, { gutter: "0" }, ["kdp-inner-margin"]],
    [828, { margin: "0.25in" }, []],
  ])("of %i pages with %j breaks the rules %j", async (pages, options, reasons) => {
    expect((await book(pages, options)).notices.map(({ reason }) => reason)).toEqual(reasons);
  });
});

it("refuses a text that it cannot set, and names its option", async () => {
  const onProgress = () => expect.unreachable();
  await expect(makeBooklet(copies(1), { author: "\u0007", onProgress })).rejects.toThrow(/`author` must be text/);
  await expect(makeBooklet(copies(1), { subtitle: "미로", onProgress })).rejects.toThrow(/cannot show "미로"/);
  await expect(makeBooklet(copies(1), { copyright: "a\n".repeat(200) })).rejects.toThrow(/`copyright` does not fit/);
  await expect(makeBooklet(copies(1), { cover: { blurb: "a\n".repeat(200) } })).rejects.toThrow(/`blurb` does not fit/);
});
