import type { Maze } from "@bearings/core";

/** What is known of a maze before it is made, and decides whether a format can hold it. */
export type Dimensions = Pick<Maze, "shape" | "width" | "height">;

export const OUTPUT_FORMATS = ["text", "json", "matrix", "csv", "c", "movingai", "png", "layout"] as const;

/** The name of a writer. */
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

/** The usual extension of each format. */
export const EXTENSIONS: Readonly<Record<OutputFormat, string>> = {
  text: "txt",
  json: "json",
  matrix: "json",
  csv: "csv",
  c: "h",
  movingai: "map",
  png: "png",
  layout: "in",
};
