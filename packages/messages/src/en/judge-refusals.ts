import { catalogue } from "../catalogue.ts";

/** By reason: descriptions of an exercise that the judge cannot use. */
export const judgeRefusals = catalogue("judgeRefusals", {
  "judge-needs-answer": "say what the program is to do: give --exercise NAME, or --layout and --answer ({choices})",
  "judge-needs-route": "{option} is for the answers path and letters; {answer} shows no route to check",
  "judge-blank-none": "{option} must hold the text that is printed without a route",
  "judge-one-end": "{option} must give both the start and the goal, or neither",
  "judge-no-size": "no maze of that {option} fits the layout, with its ends and any border",
  "judge-too-large": "{option} allows sides of at most {limit, number}",
});
