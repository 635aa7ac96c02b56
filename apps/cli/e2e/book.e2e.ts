// Books as a print shop's tools see them. It needs poppler, and Debian's fonts-noto-cjk and fonts-wqy-microhei.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { runCli } from "../test/run-cli.ts";

const DPI = 100;
const cwd = mkdtempSync(join(tmpdir(), "bearings-book-"));
afterAll(() => rmSync(cwd, { recursive: true }));
const poppler = (line) => execFileSync(line.split(" ")[0], line.split(" ").slice(1), { cwd, encoding: "utf8" });

/** Each font's name without its subset's tag, after checking that it is embedded, subset and searchable. */
function fontsOf(pdf) {
  const rows = poppler(`pdffonts ${pdf}`).trim().split("\n").slice(2);
  for (const row of rows) expect(row).toMatch(/ yes yes yes /);
  return rows.map((row) => /\+(\S+)/.exec(row)[1]);
}

/** For each page, the box round its ink in inches, and whether any of it is coloured. */
function inkOf(pdf) {
  poppler(`pdftoppm -r ${DPI} ${pdf} ${pdf}-page`);
  const names = readdirSync(cwd).filter((name) => name.startsWith(`${pdf}-page`));
  return names.sort().map((name) => {
    const file = readFileSync(join(cwd, name));
    const [header, width] = /^P6\s(\d+) \d+\s255\s/.exec(file.toString("latin1", 0, 30));
    const ink = { left: Infinity, top: Infinity, right: 0, bottom: 0, isColoured: false };
    for (let at = header.length, pixel = 0; at < file.length; at += 3, pixel++) {
      if ((file[at] & file[at + 1] & file[at + 2]) === 255) continue;
      const [x, y] = [pixel % width, Math.floor(pixel / width)];
      ink.left = Math.min(ink.left, x / DPI);
      ink.top = Math.min(ink.top, y / DPI);
      ink.right = Math.max(ink.right, (x + 1) / DPI);
      ink.bottom = Math.max(ink.bottom, (y + 1) / DPI);
      ink.isColoured ||= file[at] !== file[at + 1] || file[at] !== file[at + 2];
    }
    return ink;
  });
}

describe.each([
  [1, 1],
  [4, 6],
])("a 6x9 inch book of 60 mixed mazes, %i to a page, from page %i", (perPage, firstPage) => {
  const pdf = `book-${perPage}.pdf`;
  beforeAll(() => {
    writeFileSync(join(cwd, "heart.txt"), " ##   ##\n#### ####\n#########\n #######\n  #####\n   ###\n    #\n");
    const flags = [
      "--count 60 --seed 1 --difficulty rising --mask none --mask heart.txt",
      "--shape square --shape hex --shape triangle --shape circle --shape blocks",
      `--paper 6x9in --margin 0.5in --gutter 0.25in --ink black --per-page ${perPage} --first-page ${firstPage}`,
      `--title-page --title ${"jAVAWToΛЖ".repeat(12)}f`,
    ];
    expect(runCli(`print ${flags.join(" ")} -o ${pdf}`, { cwd }).status).toBe(0);
  });

  it("has every font embedded, and every page of that size", () => {
    expect(fontsOf(pdf)).toEqual(["DejaVuSans-Bold", "DejaVuSans"]);
    const sizes = poppler(`pdfinfo -l 999 ${pdf}`).match(/(?<=size: +)\d.* pts/g);
    expect(sizes.length).toBeGreaterThan(60 / perPage);
    expect(new Set(sizes)).toEqual(new Set(["432 x 648 pts"]));
  });

  it("has no ink in its margins or gutter, and no colour", () => {
    const pages = inkOf(pdf);
    expect(pages.length).toBeGreaterThan(60 / perPage);
    for (const [index, { left, top, right, bottom, isColoured }] of pages.entries()) {
      // From an even first page, a blank page after the title and the guide puts maze 1 on the right.
      expect(left === Infinity, `page ${index + 1}`).toBe(firstPage % 2 === 0 && index === 2);
      if (left === Infinity) continue;
      const [inner, outer] = (firstPage + index) % 2 === 1 ? [left, 6 - right] : [6 - right, left];
      const clear = Math.min(inner - 0.25, outer, top, 9 - bottom);
      expect(clear, `page ${index + 1}`).toBeGreaterThanOrEqual(0.5);
      expect(clear, `page ${index + 1}`).toBeLessThan(0.8);
      expect(isColoured).toBe(false);
    }
  });
});

it("prints a Chinese book of floors and keys with its cover, and needs no font file", () => {
  const flags =
    "--count 2 --seed 1 --floors 2 --keys 1 --paper 6x9in --title 迷宫 --author Ann --one-sided --first-page 191";
  const { status, stderr } = runCli(`print ${flags} --cover cover.pdf -o tower.pdf`, { cwd });
  expect([status, stderr]).toEqual([0, expect.stringContaining("a spine of 0.446 in for 198 pages")]);
  for (const pdf of ["tower.pdf", "cover.pdf"])
    expect(fontsOf(pdf)).toContainEqual(expect.stringMatching(/^NotoSansSC/));
  const pages = poppler("pdftotext tower.pdf -").split("\f");
  expect(pages.slice(0, 4)).toEqual([
    expect.stringMatching(/^迷宫\n.*Ann/s),
    expect.stringMatching(/Floors and stairs.*Keys and doors/s),
    expect.stringContaining("Answer on page 197"),
    "",
  ]);
  // The colour runs to every edge of the bleed.
  const edges = { left: 0, top: 0, right: expect.closeTo(12.696, 1), bottom: expect.closeTo(9.25, 1) };
  expect(inkOf("cover.pdf")).toEqual([{ ...edges, isColoured: true }]);
});

it.each([
  ["opentype/noto/NotoSansCJK-Regular.ttc", "NotoSansCJKsc-Regular"],
  ["truetype/wqy/wqy-microhei.ttc", "WenQuanYiMicroHei"],
])("sets a Chinese book in %s alone", (file, name) => {
  const { status } = runCli(`print --count 1 --title 三年级迷宫 --font /usr/share/fonts/${file} -o ${name}.pdf`, {
    cwd,
  });
  expect([status, fontsOf(`${name}.pdf`)]).toEqual([0, [name]]);
  expect(poppler(`pdftotext ${name}.pdf -`)).toMatch(/^三年级迷宫\n/);
  // Only the title is this near the top, so its glyphs were drawn.
  expect(inkOf(`${name}.pdf`)[0].top).toBeLessThan(0.7);
});
