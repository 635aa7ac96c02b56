import type { Maze } from "@bearings/core";
import { endsOf } from "@bearings/core/internal/maze";
import { ABANDONED, FRONTIER, VISITED } from "@bearings/core/internal/run";
import type { Style } from "./glyphs.ts";

export type MarkStyle = Exclude<Style, "wall">;

/** What to draw on a floor position, if anything. It is asked only about positions that are on screen. */
export type Overlay = (position: number) => MarkStyle | undefined;

/** The first overlay that has something to show wins. */
export function stack(...overlays: Overlay[]): Overlay {
  return (position: number): MarkStyle | undefined => {
    for (const overlay of overlays) {
      const style = overlay(position);
      if (style !== undefined) return style;
    }
    return undefined;
  };
}

/** The start and the goals. */
export function endsOverlay(maze: Maze): Overlay {
  const { start, goals } = endsOf(maze);
  const exits = new Set(goals);
  return (position: number): MarkStyle | undefined => {
    if (position === start) return "start";
    return exits.has(position) ? "exit" : undefined;
  };
}

/** One style on some positions. */
export function positionsOverlay(positions: Iterable<number>, style: MarkStyle): Overlay {
  const members = new Set(positions);
  return (position: number): MarkStyle | undefined => (members.has(position) ? style : undefined);
}

const STYLE_OF_MARK: (MarkStyle | undefined)[] = [];
STYLE_OF_MARK[FRONTIER] = "frontier";
STYLE_OF_MARK[VISITED] = "visited";
STYLE_OF_MARK[ABANDONED] = "abandoned";

/** A search as it stands, from a Playback's `marks`. */
export function searchOverlay(marks: Uint8Array): Overlay {
  return (position: number): MarkStyle | undefined => STYLE_OF_MARK[marks[position]];
}
