import { codeText } from "@bearings/messages/code";

/** What a learner's `maze` has, as it is written after `maze.`, and what that does. */
export const MEMBERS: readonly { readonly forms: readonly string[]; readonly about: () => string }[] = [
  { forms: ["start", "goal", "rows", "columns"], about: codeText.aboutEnds },
  { forms: ["neighbours(cell)"], about: codeText.aboutNeighbours },
  { forms: ["isGoal(cell)"], about: codeText.aboutIsGoal },
  { forms: ["mark(cell, from)", "isMarked(cell)"], about: codeText.aboutMark },
  { forms: ["routeTo(cell)"], about: codeText.aboutRouteTo },
  { forms: ["cost(from, to)"], about: codeText.aboutCost },
  { forms: ["cell(row, column)", "isWall(cell)"], about: codeText.aboutCell },
  { forms: ["carve(cell)"], about: codeText.aboutCarve },
];
