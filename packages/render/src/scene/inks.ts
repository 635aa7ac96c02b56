import { css, PAPER, type Palette } from "./palette.ts";

/** The colours of a printed page, as `#rrggbb`, and the palette of its mazes. */
export interface Ink extends Readonly<Record<"wall" | "tile" | "edge" | "route" | "start" | "goal" | "text", string>> {
  readonly palette: Palette;
  readonly hasTints: boolean;
  /** Text of less weight, such as a code. */
  readonly note: string;
}

export type InkName = "colour" | "black";

function inkOf(palette: Palette, text: string, note: string): Ink {
  const { thinWall, hasTints } = palette;
  const colours = [thinWall, palette.wall, palette.edge, palette.route, palette.start, palette.goal];
  const [wall, tile, edge, route, start, goal] = colours.map(css);
  return { palette, hasTints, wall, tile, edge, route, start, goal, text, note };
}

const ALL_BLACK = { wall: 0, thinWall: 0, edge: 0, route: 0, sign: 0, start: 0, goal: 0, ink: 0, keys: [0] };

export const INKS: Readonly<Record<InkName, Ink>> = {
  // Wall tiles cover half the page, so they are lighter and take less ink.
  colour: /* @__PURE__ */ inkOf({ ...PAPER, wall: 0x66728a }, "#1a1a1a", "#4d4d4d"),
  black: /* @__PURE__ */ inkOf({ ...PAPER, ...ALL_BLACK, hasTints: false }, "#000000", "#000000"),
};

export const INK_NAMES: readonly InkName[] = ["colour", "black"];
