import { type Maze, type Point, solve } from "@bearings/core";
import { boardOf, MASKED } from "@bearings/core/internal/maze";
import { type Box, grown, INKS, type Pen, sizeOf } from "@bearings/render";
import { type Manuscript, ruleFor } from "../booklet/manuscript.ts";
import type { Book } from "../page/book.ts";
import { fitMaze } from "../page/fit-maze.ts";
import type { Drawing, Page } from "../page/page.ts";
import { noRoomFor, type Paragraph, type TextColumn, textColumn } from "../page/text-column.ts";
import { countOf } from "../words.ts";
import { BARCODE_CORNER } from "./kdp.ts";

/** A cover is printed in colour, whatever the ink of the pages. */
export const COLOURS = { ground: "#17375e", text: "#ffffff", accent: "#ffc83d", card: "#ffffff" };

/** The maze on the front shows this share of its answer, as if someone had begun it. */
const SHARE_SOLVED = 0.3;
/** In points. A smaller card would show nothing of its maze, and is left out. */
const SMALLEST_CARD = 60;
const CARD_GAP = 16;

/** The title and the subtitle, one of the book's mazes, and then the number of mazes and the author. */
export function placeFront(book: Book, page: Page, area: Box, title: string, manuscript: Manuscript): void {
  const { puzzles, credits, words, diagonals } = manuscript;
  const { width, height } = sizeOf(area);
  const x = area.left + width / 2;
  const unit = Math.min(width, height) / 24;
  const column = (paragraphs: Paragraph[], share: number): TextColumn =>
    textColumn(book.type, paragraphs, { width, height: share * height });
  const heading = column([{ text: title, size: 3.6 * unit, role: "heading" }], 0.24);
  const subtitle = column([{ text: credits.subtitle, size: 1.25 * unit }], 0.1);
  const count = column([{ text: countOf(words, puzzles.length), size: 1.5 * unit, role: "heading" }], 0.06);
  const author = column([{ text: credits.author, size: 1.3 * unit }], 0.08);

  const subtitleTop = area.top + heading.height + 0.4 * unit;
  const countTop = area.bottom - author.height - 0.4 * unit - count.height;
  const card = { ...area, top: subtitleTop + subtitle.height + unit, bottom: countTop - unit };
  if (card.top > card.bottom) throw noRoomFor("title");
  page.labels.push(
    ...heading.labelsAt({ x, y: area.top }, COLOURS.accent),
    ...subtitle.labelsAt({ x, y: subtitleTop }, COLOURS.text),
    ...count.labelsAt({ x, y: countTop }, COLOURS.accent),
    ...author.labelsAt({ x, y: area.bottom - author.height }, COLOURS.text),
  );
  const maze = showpieceOf(puzzles.map((puzzle) => puzzle.maze));
  const { path } = solve(maze, { diagonals: ruleFor(maze, diagonals) });
  page.drawings.push(...cardsOf([maze], card, path.slice(0, Math.round(SHARE_SOLVED * path.length))));
}

/** The title, the publisher's text, what the book holds, and its first and last mazes. The barcode's place stays free. */
export function placeBack(
  book: Book,
  page: Page,
  area: Box,
  title: string,
  { puzzles, credits, words }: Manuscript,
  hasAnswers: boolean,
): void {
  const { width, height } = sizeOf(area);
  const x = area.left + width / 2;
  const unit = Math.min(width, height) / 24;
  const levels = [...new Set(puzzles.flatMap(({ level }) => level ?? []))];
  const facts = [
    countOf(words, puzzles.length),
    ...(levels.length > 1 ? [words.rising()] : levels.map((level) => words.level({ level: words[level]() }))),
    ...(hasAnswers ? [words.answersAtBack()] : []),
  ];
  const free = height - BARCODE_CORNER.height;
  const heading = textColumn(book.type, [{ text: title, size: 1.7 * unit, role: "heading" }], {
    width,
    height: free / 6,
  });
  const paragraphs: Paragraph[] = [
    ...credits.blurb.map((text) => ({ text, size: 0.85 * unit })),
    ...facts.map((text) => ({ text, size: unit, role: "heading" as const })),
  ];
  const text = textColumn(book.type, paragraphs, { width, height: 0.75 * free });
  const textTop = area.top + heading.height + unit;
  const samplesTop = textTop + text.height + 1.5 * unit;
  if (textTop + text.height > area.top + free) throw noRoomFor(credits.blurb.length > 0 ? "blurb" : "title");
  page.labels.push(
    ...heading.labelsAt({ x, y: area.top }, COLOURS.accent),
    ...text.labelsAt({ x, y: textTop }, COLOURS.text),
  );

  const samples = new Set([puzzles[0].maze, puzzles[puzzles.length - 1].maze]);
  page.drawings.push(...cardsOf([...samples], { ...area, top: samplesTop, bottom: area.top + free }));
}

/** A picture maze if there is one, and else a circle. Of several, the middle one. */
function showpieceOf(mazes: readonly Maze[]): Maze {
  const groups = [
    mazes.filter((maze) => boardOf(maze).kinds.includes(MASKED)),
    mazes.filter(({ shape }) => shape === "circle"),
  ];
  const best = groups.find((group) => group.length > 0) ?? mazes;
  return best[Math.floor(best.length / 2)];
}

/** Mazes side by side in the middle of an area, on white cards of one size. `route` is for a maze that stands alone. */
function cardsOf(mazes: readonly Maze[], area: Box, route?: readonly Point[]): Drawing[] {
  const { width, height } = sizeOf(area);
  const pitch = (width + CARD_GAP) / mazes.length;
  const shorterSide = Math.min(pitch - CARD_GAP, height);
  if (shorterSide < SMALLEST_CARD) return [];
  const padding = shorterSide / 25;
  const room = { width: pitch - CARD_GAP - 2 * padding, height: height - 2 * padding };
  const fitted = mazes.map((maze) => fitMaze(maze, room, { ink: INKS.colour }, route));
  const across = Math.max(...fitted.map((maze) => maze.width)) / 2 + padding;
  const down = Math.max(...fitted.map((maze) => maze.height)) / 2 + padding;
  return fitted.flatMap(({ drawingsAround }, index) => {
    const [x, y] = [area.left + (index + 0.5) * pitch - CARD_GAP / 2, area.top + height / 2];
    const card = { left: x - across, top: y - down, right: x + across, bottom: y + down };
    return [filledBox(card, COLOURS.card, padding), ...drawingsAround({ x, y })];
  });
}

/** `radius` rounds its corners. */
export function filledBox(box: Box, colour: string, radius: number = 0): Drawing {
  const { left, top, right, bottom } = grown(box, -radius);
  const corners = [
    [right, bottom],
    [left, bottom],
    [left, top],
    [right, top],
  ];
  const outline = (pen: Pen): void => {
    pen.moveTo(right + radius, top);
    for (const [quarter, [x, y]] of corners.entries()) {
      const angle = (quarter * Math.PI) / 2;
      pen.lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
      if (radius > 0) pen.arc(x, y, radius, angle, angle + Math.PI / 2, false);
    }
    pen.closePath();
  };
  return { figures: [{ colour, parts: [outline] }], origin: { x: 0, y: 0 }, scale: 1 };
}
