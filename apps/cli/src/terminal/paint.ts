import { plainText, type Row, type Style } from "@bearings/render-ascii";
import { Chalk, type ChalkInstance } from "chalk";

/** Node's own check, which heeds FORCE_COLOR and TERM. It takes an empty NO_COLOR as set, which the convention does not. */
export function hasColour(): boolean {
  const { NO_COLOR, ...env } = process.env;
  return !NO_COLOR && process.stdout.isTTY === true && process.stdout.hasColors(env);
}

/** The sixteen standard colours, which each terminal theme tunes for its own background, light or dark. */
export const ink: ChalkInstance = new Chalk({ level: hasColour() ? 1 : 0 });

const PAINTS: Readonly<Record<Style, (text: string) => string>> = {
  wall: (text: string): string => (text.startsWith(" ") ? ink.bgBlackBright(text) : text),
  floor: (text: string): string => text,
  costly: ink.yellow,
  start: ink.black.bgGreen,
  exit: ink.whiteBright.bgRed,
  player: ink.black.bgYellow,
  route: ink.black.bgYellow,
  visited: ink.blue,
  frontier: ink.black.bgCyan,
  abandoned: ink.red,
  current: ink.whiteBright.bgMagenta,
};

/** A row with colour, if there is any. Wall tiles that were drawn blank get their background here. */
export function paint(row: Row): string {
  return ink.level === 0 ? plainText(row) : row.map(({ text, style }) => PAINTS[style](text)).join("");
}
