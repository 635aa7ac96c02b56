import { noticesFrom } from "@bearings/core/internal/errors";

/** Descriptions of an exercise that the judge cannot use, by reason. */
export const JUDGE_SENTENCES = {
  "judge-needs-answer": "say what the program is to do: give --exercise NAME, or --layout and --answer ({choices})",
  "judge-needs-route": "{option} is for the answers path, letters and grid; {answer} shows no route to check",
  "judge-blank-none": "{option} must hold the text that is printed without a route",
  "judge-blank-marker": "{option} must hold the text that comes just before the answer",
  "judge-one-end": "{option} must give both the start and the goal, or neither",
  "judge-no-size": "no maze of that {option} has room for the layout's start, goal and any border",
  "judge-too-large": "{option} allows sides of at most {limit, number}",
  "judge-generator-part": "a generator is given no maze, so its {option} can hold only {parts}, not {part}",
  "judge-needs-layout": "say what the program reads: give --exercise NAME, or --layout",
  "judge-maze-has-keys": "a program is not told of keys and doors, so it needs a maze without them",
  "judge-unfit-maze":
    "a program can be given only a maze of squares with one goal, and no costs, links, crossings or one-way tiles",
  "judge-ends-are-corners":
    "this exercise goes from the top left corner to the bottom right one, but the ends of this maze are elsewhere",
  "judge-hydro-files": "Hydro takes {option} and {otherOption} only together, as NAME.in and NAME.out",
  "judge-kattis-files":
    "the Kattis format has only standard input and output, so it takes no {option} or {otherOption}",
} as const;

export const notice = /* @__PURE__ */ noticesFrom(JUDGE_SENTENCES);
