import { IMAGE_SENTENCES } from "@bearings/pictures/sentences";
import { DOCUMENT_SENTENCES } from "./sentences/document.ts";
import { LEVEL_SENTENCES } from "./sentences/level.ts";
import { LISTED_SENTENCES } from "./sentences/listed.ts";
import { PICTURE_SENTENCES } from "./sentences/picture.ts";
import { READING_SENTENCES } from "./sentences/reading.ts";
import { TEXT_SENTENCES } from "./sentences/text.ts";
import { WRITING_SENTENCES } from "./sentences/writing.ts";

/**
 * The English of every refusal and notice about a file, by its reason. `{advice}` holds some options with their values,
 * in the terms of whoever shows it.
 */
export const SENTENCES = {
  ...READING_SENTENCES,
  ...TEXT_SENTENCES,
  ...LISTED_SENTENCES,
  ...IMAGE_SENTENCES,
  ...PICTURE_SENTENCES,
  ...DOCUMENT_SENTENCES,
  ...WRITING_SENTENCES,
  ...LEVEL_SENTENCES,
} as const;
