import { openMazeDocument } from "../documents/maze-document.ts";
import { namesOwnFormat, parseJson } from "../documents/parse-document.ts";
import { readingOfMaze } from "../reading/ends.ts";
import type { Input } from "../reading/input.ts";
import type { ReadOptions } from "../reading/options.ts";
import type { Reader, Reading } from "../reading/reader.ts";

export const bearingsJsonReader: Reader = {
  formats: ["json"],
  takes: [],
  hasSignature: (input: Input): boolean => !input.head.includes("\0") && namesOwnFormat(input.text),
  read({ text }: Input, options: ReadOptions): Reading {
    // A document that was pasted may have a title or a code fence around it.
    const document = parseJson(text.slice(Math.max(text.indexOf("{"), 0)).replace(/\n`{3}\s*$/, ""));
    const { maze, ...rules } = openMazeDocument(document, options.maxPositions);
    return { ...readingOfMaze(maze, "json", options), ...rules };
  },
};
