import { catalogue } from "../catalogue.ts";

/** The playground's label for each option that has a field. A refusal names the option by it. */
export const fieldText = catalogue("fieldText", {
  shape: "Shape",
  generator: "Generator",
  width: "Width",
  height: "Height",
  rings: "Rings",
  seed: "Seed",
  braid: "Loops",
  ends: "Ends",
  difficulty: "Difficulty",
  mask: "Mask",
  solver: "Solver",
  diagonals: "Diagonal moves",
  from: "Start",
  to: "Goals",
  wall: "Walls",
  costs: "The numbers are costs",
  inputFormat: "Reader",
  count: "How many",
  title: "Title",
  paper: "Paper",
  font: "Font",
});
