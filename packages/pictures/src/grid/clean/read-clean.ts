import type { Levels } from "../../ink/levels.ts";
import type { FoundGrid } from "../grid.ts";
import type { Placement } from "../placement.ts";
import { weighCells } from "../rough/weigh-cells.ts";
import { fitGrid } from "./fit-grid.ts";
import { findPixelGrid, isNarrow } from "./pixel-grid.ts";
import { probeGrid } from "./probe-grid.ts";
import { boxOfWalls, profileOf } from "./profile.ts";

export interface CleanGrid extends FoundGrid {
  /**
   * Whether it has one pixel a tile but no passages a pixel wide. Any line drawing can be read this way, so it is the
   * last resort.
   */
  readonly isWeak: boolean;
}

/** Finer cells are too small to measure, and more cells would take too long. */
const [LEAST_WEIGHED_PITCH, MOST_WEIGHED_CELLS] = [6, 2 ** 18];

/** The grid of a picture that holds a maze and nothing else, as a program draws it. */
export function readClean(levels: Levels): CleanGrid | undefined {
  const box = boxOfWalls(levels, levels.edge);
  const [across, down] = [profileOf(levels, box, "x"), profileOf(levels, box, "y")];
  const layout = fitGrid(levels, across, down) ?? findPixelGrid(levels, across, down);
  if (layout === undefined || layout.columns.count < 1) return undefined;
  const walls = mayBeFaint(layout) ? weighCells(levels, layout) : probeGrid(levels, layout);
  const isWeak = layout.columns.pitch === 1 && !(isNarrow(across.floorRuns) && isNarrow(down.floorRuns));
  return walls && { layout, walls, isWeak };
}

/** Scaling spreads some thin walls over two pixels, and leaves them half as dark as the rest. */
const mayBeFaint = ({ shape, columns, rows }: Placement): boolean =>
  shape === "square" && columns.pitch >= LEAST_WEIGHED_PITCH && columns.count * rows.count <= MOST_WEIGHED_CELLS;
