import { catalogue } from "../catalogue.ts";

/** What the pages of a booklet say. */
export const bookText = catalogue("bookText", {
  untitled: "Mazes",
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  answers: "Answers",
  noRoute: "No way through",
  diagonalSteps: "Diagonal steps allowed",
  start: "Start",
  goal: "Goal",
  page: "Page {number}",
  mazes: "{count, plural, one {# maze} other {# mazes}}",
});
