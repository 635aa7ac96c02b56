import { catalogue } from "../catalogue.ts";

/** What is going on, beside a progress bar. */
export const progressText = catalogue("progressText", {
  generating: "Generating",
  choosing: "Choosing",
  solving: "Solving",
  carving: "Carving",
  measuring: "Measuring",
  rating: "Rating",
  comparing: "Comparing",
  judging: "Judging",
  shrinking: "Shrinking",
  reading: "Reading",
  opening: "Opening",
  clearing: "Clearing",
  saving: "Saving",
  printing: "Printing",
  running: "Running {name}",
  steps: "{done, number} steps",
  share: "{done, number} of {total, number}",
});
