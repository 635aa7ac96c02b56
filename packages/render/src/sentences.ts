import { noticesFrom } from "@bearings/core/internal/errors";

/** What drawing refuses, by reason. */
export const DRAWING_SENTENCES = {
  "title-not-text": "{option} must be text without control characters, not {typed}",
  "title-too-long": "{option} must be at most {most} characters, not {length, number}",
} as const;

export const notice = /* @__PURE__ */ noticesFrom(DRAWING_SENTENCES);
