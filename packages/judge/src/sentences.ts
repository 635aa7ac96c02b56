import { noticesFrom } from "@bearings/core/internal/errors";

/** Descriptions of an exercise that the judge cannot use, by reason. */
export const JUDGE_SENTENCES = {
  "judge-needs-answer": "say what the program is to do: give --exercise NAME, or --layout and --answer ({choices})",
  "judge-needs-route": "{option} is for the answers path and letters; {answer} shows no route to check",
  "judge-blank-none": "{option} must hold the text that is printed without a route",
  "judge-one-end": "{option} must give both the start and the goal, or neither",
  "judge-no-size": "no maze of that {option} fits the layout, with its ends and any border",
  "judge-too-large": "{option} allows sides of at most {limit, number}",
} as const;

export const notice = /* @__PURE__ */ noticesFrom(JUDGE_SENTENCES);
