import { noticesFrom } from "@bearings/core/internal/errors";

/** What a GIF or a worksheet cannot hold, by reason. */
export const LESSON_SENTENCES = {
  "gif-too-large":
    "this GIF would be {width, number} by {height, number} pixels, past the limit of {limit, number} in all; use a smaller maze or fewer lanes",
  "unfit-for-worksheet":
    "a worksheet takes square or blocks mazes with sides of at most {most}, one goal, and no links, crossings, keys or one-way tiles",
} as const;

export const notice = /* @__PURE__ */ noticesFrom(LESSON_SENTENCES);
