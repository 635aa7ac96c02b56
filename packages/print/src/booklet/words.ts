/** All that a booklet says, apart from its title. */
export interface BookWords {
  /** For a title page without a title. */
  untitled(): string;
  easy(): string;
  medium(): string;
  hard(): string;
  answers(): string;
  noRoute(): string;
  diagonalSteps(): string;
  start(): string;
  goal(): string;
  page(values: { number: number }): string;
  mazes(values: { count: number }): string;
}

/** The built-in font can always set these. */
export const ENGLISH_WORDS: BookWords = {
  untitled: () => "Mazes",
  easy: () => "Easy",
  medium: () => "Medium",
  hard: () => "Hard",
  answers: () => "Answers",
  noRoute: () => "No way through",
  diagonalSteps: () => "Diagonal steps allowed",
  start: () => "Start",
  goal: () => "Goal",
  page: ({ number }) => `Page ${number}`,
  mazes: ({ count }) => `${count} ${count === 1 ? "maze" : "mazes"}`,
};

/** Every letter that the words can need. */
export const sampleOf = (words: BookWords): string =>
  Object.values(words)
    .map((word) => word({ number: 2, count: 2 }))
    .join(" ");
