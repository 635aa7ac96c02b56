export { fromMazeDocument, type MazeDocument, toMazeDocument } from "./json/maze-document.ts";
export { parseDocument, parseJson } from "./json/parse-document.ts";
export * from "./link/index.ts";
export * from "./mask/index.ts";
export * from "./recording/index.ts";
