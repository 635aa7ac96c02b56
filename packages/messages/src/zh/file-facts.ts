import type { Translation } from "../catalogue.ts";
import type { fileFacts as english } from "../en/file-facts.ts";
import { DOCUMENT_SENTENCES } from "./file-facts/document.ts";
import { LEVEL_SENTENCES } from "./file-facts/level.ts";
import { LISTED_SENTENCES } from "./file-facts/listed.ts";
import { PICTURE_SENTENCES } from "./file-facts/picture.ts";
import { READING_SENTENCES } from "./file-facts/reading.ts";
import { TEXT_SENTENCES } from "./file-facts/text.ts";
import { WRITING_SENTENCES } from "./file-facts/writing.ts";

export const fileFacts: Translation<typeof english> = {
  ...READING_SENTENCES,
  ...TEXT_SENTENCES,
  ...LISTED_SENTENCES,
  ...PICTURE_SENTENCES,
  ...DOCUMENT_SENTENCES,
  ...WRITING_SENTENCES,
  ...LEVEL_SENTENCES,
};
