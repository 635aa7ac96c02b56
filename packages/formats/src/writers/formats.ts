import type { Maze } from "@bearings/core";

/** What is known of a maze before it is made, and decides whether a format can hold it. */
export type Dimensions = Pick<Maze, "shape" | "width" | "height">;

export const OUTPUT_FORMATS = ["text", "json", "matrix", "csv", "c", "movingai", "png", "layout", "svg"] as const;

/** The name of a writer. */
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

/** The apps also write PDF, whose fonts are too large for the library. */
export type FileFormat = OutputFormat | "pdf";

export interface FormatTraits {
  readonly extension: string;
  /** `rows` is `blocks` and `square`. With `tiles`, a `square` maze is widened. */
  readonly shapes: "all" | "rows" | "tiles";
  /** What it keeps or shows beside the walls. `layout` is the mask, the ends and every way to move. */
  readonly holds: readonly ("layout" | "costs" | "route" | "search")[];
  /** The options for its look. */
  readonly takes?: readonly ("title" | "paper" | "font" | "wallWidth")[];
  readonly mediaType?: string;
}

const TILES = { shapes: "tiles", holds: [] } as const;
const PICTURE = ["layout", "route", "search"] as const;

/** What each format can hold. Both apps and `writeMaze` read this table. */
export const FORMATS: Readonly<Record<FileFormat, FormatTraits>> = {
  text: { extension: "txt", shapes: "rows", holds: ["route", "search"] },
  json: { extension: "json", shapes: "all", holds: ["layout", "costs"] },
  matrix: { extension: "json", ...TILES },
  csv: { extension: "csv", ...TILES },
  c: { extension: "h", ...TILES },
  movingai: { extension: "map", ...TILES },
  png: { extension: "png", shapes: "all", holds: PICTURE, takes: ["wallWidth"], mediaType: "image/png" },
  layout: { extension: "in", ...TILES },
  svg: {
    extension: "svg",
    shapes: "all",
    holds: [...PICTURE, "costs"],
    takes: ["title", "wallWidth"],
    mediaType: "image/svg+xml",
  },
  pdf: {
    extension: "pdf",
    shapes: "all",
    holds: ["layout", "route"],
    takes: ["title", "paper", "font", "wallWidth"],
    mediaType: "application/pdf",
  },
};
