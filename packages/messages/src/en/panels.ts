import { catalogue } from "../catalogue.ts";

/** The playground's settings. */
export const panelText = catalogue("panelText", {
  maze: "Maze",
  newMaze: "New maze",
  anyDifficulty: "Any",
  sentence: "{text}.",
  onScreen: "On screen",
  size: "{width, number} × {height, number}",
  rings: "{count, plural, one {# ring} other {# rings}}",
  sizeAndOrigin: "{origin}, {size}",
  masked: "Masked",
  edited: "Edited",
  empty: "Empty map",
  linked: "From a link",
  code: "Code",
  noCode: "none",
  rating: "{score, number}, with {decisions, plural, one {# decision} other {# decisions}}",
  ratingFailed: "The difficulty could not be measured",

  search: "Search",
  standIn: "{wanted} cannot solve this kind of map, so {solver} is used instead.",
  always: "Always finds a cheapest route.",
  "equal-steps": "Finds a shortest route when every step costs the same.",
  no: "Its route may not be the shortest.",
  solvers: "Solvers",
  chooseRacers: "choose two to four",
  displaced: "A race has at most {most, number} solvers, so {entrant} replaced {displaced}.",
  undo: "Undo",
});
