import { type FactValues, noticesFrom, type ValuesOf } from "@bearings/core/internal/errors";

/** All that a book says, apart from what its publisher wrote. The apps' English catalogue is this same table. */
export const BOOK_WORDS = {
  untitled: "Mazes",
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  answers: "Answers",
  noRoute: "No way through",
  diagonalSteps: "Diagonal steps allowed",
  page: "Page {number}",
  oneMaze: "1 maze",
  mazes: "{count} mazes",
  answerOnPage: "Answer on page {number}",
  answerInKey: "Answer key, page {number}",
  keyOrder: "Keys: {letters}",

  rising: "From easy to hard",
  level: "Level: {level}",
  answersAtBack: "Answers at the back",

  guide: "How to solve these mazes",
  ends: "Start and goal",
  endsRule: "Start at the dot, and find a way to the star. You cannot go through a wall.",
  diagonals: "Diagonal steps",
  diagonalsRule: "If a maze says that diagonal steps are allowed, you may also step from corner to corner.",
  crossings: "Crossings",
  crossingsRule:
    "One passage goes over another, like a bridge. Go straight on, over it or under it. You cannot turn at a crossing.",
  stairs: "Floors and stairs",
  stairsRule:
    "The number under a floor tells which floor it is. Stairs with an arrow up lead to the same place on the next floor. Stairs with an arrow down lead back. You may also walk past stairs.",
  keys: "Keys and doors",
  keysRule:
    "You can go through a door only after you have visited the key with the same letter. You keep every key. To fetch one, you may need to walk a passage twice.",
  oneWays: "Arrows",
  oneWaysRule: "You cannot walk against an arrow. If you step on a cross, you cannot leave it.",
  links: "Jumps",
  linksRule:
    "A dashed line joins two discs with the same letter. You may jump from one to the other. If one disc is hollow, you can jump only from that one.",
  terrain: "Rough ground",
  terrainRule:
    "Shaded or striped ground takes longer to cross. The darker it looks, the longer it takes. The answer shows the quickest way.",
  seams: "Open edges",
  seamsRule:
    "Where an arrow points off the edge of the maze, you may follow it. You come back in at the opposite edge.",
} as const;

type Table = typeof BOOK_WORDS;

export type BookWords = { readonly [Key in keyof Table]: (...values: ValuesOf<Table[Key]>) => string };

const inEnglish = /* @__PURE__ */ noticesFrom<Record<string, string>>(BOOK_WORDS);

/** The built-in font can always set these. */
export const ENGLISH_WORDS: BookWords = Object.fromEntries(
  Object.keys(BOOK_WORDS).map((key) => [key, (values?: FactValues): string => inEnglish(key, values).message]),
) as Record<keyof Table, (values?: FactValues) => string>;

/** Every letter that the words can need. */
export const sampleOf = (words: BookWords): string =>
  Object.values(words)
    .map((word) => word({ number: 2, count: 2, letters: "A", level: "" }))
    .join(" ");

export const countOf = (words: BookWords, count: number): string =>
  count === 1 ? words.oneMaze() : words.mazes({ count });
