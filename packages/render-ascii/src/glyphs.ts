export type Charset = "utf8" | "ascii";

/** What a piece of text shows. Each app maps these to its own colours. */
export type Style =
  | "wall"
  | "floor"
  | "costly"
  | "sign"
  | "stairs"
  | "key"
  | "door"
  | "start"
  | "exit"
  | "player"
  | "route"
  | "visited"
  | "frontier"
  | "abandoned"
  | "current"
  | "ghost"
  | "moving"
  | "arrived"
  | "stuck"
  | "fog";

/**
 * The character of each style. A `sign` is a one-way position or the end of a link, and usually gets a more specific
 * character. Every style has its own, so nothing depends on colour. All are ASCII, which is one column wide in every
 * terminal. The text reader reads those of `solve` (route and visited) as floor.
 */
export const MARKS: Readonly<Record<Exclude<Style, "wall">, string>> = {
  floor: " ",
  costly: "~",
  sign: "%",
  stairs: "^",
  key: "a",
  door: "A",
  start: "S",
  exit: "E",
  player: "P",
  route: "*",
  visited: ".",
  frontier: ":",
  abandoned: "x",
  current: "@",
  ghost: "G",
  moving: "o",
  arrived: "O",
  stuck: "!",
  fog: "/",
};

/** Stairs by the ways that they lead: UP, DOWN or both. */
export const STAIRS: readonly string[] = ["", "^", "v", "%"];

/** A door whose key is held. */
export const OPEN_DOOR = "'";

export interface WallGlyphs {
  readonly tile: string;
  readonly across: string;
  readonly down: string;
  /** The walls of a passage that another goes under. */
  readonly bridgeAcross: string;
  readonly bridgeDown: string;
  /** The post where thin walls meet, by the set of directions in which one leaves it. */
  readonly posts: string;
}

export const WALLS: Readonly<Record<Charset, WallGlyphs>> = {
  utf8: { tile: "█", across: "─", down: "│", bridgeAcross: "═", bridgeDown: "║", posts: "·╵╶└╷│┌├╴┘─┴┐┤┬┼" },
  ascii: { tile: "#", across: "-", down: "|", bridgeAcross: "=", bridgeDown: "H", posts: "+".repeat(16) },
};
