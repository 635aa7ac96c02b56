import { catalogue } from "../catalogue.ts";

/** By reason: what a GIF or a worksheet cannot hold. */
export const lessonRefusals = catalogue("lessonRefusals", {
  "gif-too-large":
    "this GIF would be {width, number} by {height, number} pixels, past the limit of {limit, number} in all; use a smaller maze or fewer lanes",
  "unfit-for-worksheet":
    "a worksheet takes square or blocks mazes with sides of at most {most}, one goal, and no links, crossings or one-way tiles",
});
