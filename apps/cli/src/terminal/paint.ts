import { KEY_LETTERS } from "@bearings/core/internal/maze";
import { plainText, type Row, type Style } from "@bearings/render-ascii";
import chalk from "chalk";

/**
 * Uses Node's own check, which respects FORCE_COLOR and TERM. Node treats an empty NO_COLOR as set, against the
 * convention, so that is handled here.
 */
function colourLevel(): 0 | 1 | 2 {
  const { NO_COLOR, ...env } = process.env;
  if (NO_COLOR || !process.stdout.isTTY || !process.stdout.hasColors(env)) return 0;
  return process.stdout.hasColors(256, env) ? 2 : 1;
}

// Ink draws with this same instance, so the one setting holds for every screen.
chalk.level = colourLevel();

export const hasColour = (): boolean => chalk.level > 0;

type Paint = (text: string) => string;

const asItIs: Paint = (text: string): string => text;

/** The colours of the keys, by index. */
const KEY_NAMES = ["yellow", "blueBright", "magentaBright", "cyan", "gray", "magenta", "green", "red"] as const;
const KEY_NUMBERS = [178, 33, 169, 37, 137, 105, 106, 167];

/** Paints each key or door in a span, with the spaces beside it, in the colour of its letter. */
const byLetter =
  (paintOf: (index: number) => Paint): Paint =>
  (text: string): string =>
    text.replace(/ ?([a-z]) ?/gi, (cell, letter) => paintOf(KEY_LETTERS.indexOf(letter.toUpperCase()))(cell));

/** The standard colours, which each terminal theme tunes for its own background, light or dark. */
const SIXTEEN_COLOURS: Readonly<Record<Style, Paint>> = {
  wall: chalk.bgBlue,
  floor: asItIs,
  costly: chalk.yellow,
  sign: chalk.magentaBright,
  stairs: chalk.bold.inverse,
  key: byLetter((index) => chalk.bold[KEY_NAMES[index]]),
  door: byLetter((index) => chalk.inverse[KEY_NAMES[index]]),
  start: chalk.black.bgGreen,
  exit: chalk.whiteBright.bgRed,
  player: chalk.black.bgYellowBright,
  route: chalk.black.bgYellow,
  visited: chalk.cyan,
  frontier: chalk.black.bgCyan,
  abandoned: chalk.red,
  current: chalk.whiteBright.bgMagenta,
  ghost: chalk.whiteBright.bgMagenta,
  moving: chalk.black.bgYellowBright,
  arrived: chalk.black.bgGreen,
  stuck: chalk.whiteBright.bgRed,
  fog: chalk.dim,
};

const on = (background: number, foreground: number): Paint => chalk.bgAnsi256(background).ansi256(foreground);

/** Fixed colours. Each sets its own background or is a middle tone, so it reads on a light theme and on a dark one. */
const MANY_COLOURS: Readonly<Record<Style, Paint>> = {
  wall: chalk.bgAnsi256(60),
  floor: asItIs,
  costly: chalk.ansi256(136),
  sign: chalk.bold.ansi256(134),
  stairs: on(252, 16),
  key: byLetter((index) => chalk.bold.ansi256(KEY_NUMBERS[index])),
  door: byLetter((index) => on(KEY_NUMBERS[index], 16)),
  start: on(35, 16),
  exit: on(160, 231),
  player: on(208, 16),
  route: on(221, 94),
  visited: on(110, 24),
  frontier: on(50, 16),
  abandoned: on(174, 88),
  current: on(163, 231),
  ghost: on(163, 231),
  moving: on(208, 16),
  arrived: on(35, 16),
  stuck: on(160, 231),
  fog: chalk.ansi256(243),
};

/** A row with colour, if there is any. Wall tiles that were drawn blank get their background here. */
export function paint(row: Row): string {
  if (!hasColour()) return plainText(row);
  const paints = chalk.level === 1 ? SIXTEEN_COLOURS : MANY_COLOURS;
  return row.map(({ text, style }) => (style === "wall" && text[0] !== " " ? text : paints[style](text))).join("");
}
