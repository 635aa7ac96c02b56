/** The colour of each part of a drawing or a page, as `#rrggbb`. */
export interface Ink {
  /** Without tints, a drawing tells its parts apart by weight, dashes and hatching. */
  readonly hasTints: boolean;
  readonly wall: string;
  readonly tile: string;
  readonly edge: string;
  readonly route: string;
  /** One-way tiles and links. */
  readonly sign: string;
  readonly start: string;
  readonly goal: string;
  readonly text: string;
  /** Text of less weight, such as a code. */
  readonly note: string;
}

export type InkName = "colour" | "black";

const BLACK = "#000000";

export const INKS: Readonly<Record<InkName, Ink>> = {
  colour: {
    hasTints: true,
    wall: "#1b1f27",
    // Tiles cover half the page, so they are lighter and take less ink.
    tile: "#66728a",
    edge: "#aab2c2",
    route: "#2a8fdc",
    sign: "#8e3fb0",
    start: "#00875f",
    goal: "#d55e00",
    text: "#1a1a1a",
    note: "#4d4d4d",
  },
  black: {
    hasTints: false,
    wall: BLACK,
    tile: BLACK,
    edge: BLACK,
    route: BLACK,
    sign: BLACK,
    start: BLACK,
    goal: BLACK,
    text: BLACK,
    note: BLACK,
  },
};

export const INK_NAMES = Object.keys(INKS) as readonly InkName[];
