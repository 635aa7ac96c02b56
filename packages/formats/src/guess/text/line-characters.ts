import { EAST, NORTH, only, SOUTH, WEST } from "@bearings/core/internal/maze";

/** Box-drawing characters (light, heavy, double and rounded) by the side on which a line leaves them. */
const BOX_ARMS: readonly (readonly [number, string])[] = [
  [NORTH, "│└┘├┤┴┼╵┃┗┛┣┫┻╋╹║╚╝╠╣╩╬╘╙╛╜╞╟╡╢╧╨╪╫╰╯┠┨┷"],
  [EAST, "─┌└├┬┴┼╶━┏┗┣┳┻╋╺═╔╚╠╦╩╬╒╓╘╙╞╟╤╥╧╨╪╫╭╰┠┯┷"],
  [SOUTH, "│┌┐├┤┬┼╷┃┏┓┣┫┳╋╻║╔╗╠╣╦╬╒╓╕╖╞╟╡╢╤╥╪╫╭╮┠┨┯"],
  [WEST, "─┐┘┤┬┴┼╴━┓┛┫┳┻╋╸═╗╝╣╦╩╬╕╖╛╜╡╢╤╥╧╨╪╫╮╯┨┯┷"],
];

export const ACROSS: number = only(EAST) | only(WEST);
export const DOWN: number = only(NORTH) | only(SOUTH);

/** The directions of each character's lines, by character code. */
const ARMS = new Uint8Array(2 ** 16);
ARMS["-".charCodeAt(0)] = ACROSS;
ARMS["|".charCodeAt(0)] = DOWN;
for (const [side, characters] of BOX_ARMS) {
  for (const character of characters) ARMS[character.charCodeAt(0)] |= only(side);
}

/** The set of directions in which a line leaves a character. Past the end of a row there is none. */
export const armsOf = (character: string | undefined): number => (character ? ARMS[character.charCodeAt(0)] : 0);

/** The columns of a row where a line runs in any of these directions. It makes no string of each character. */
export function columnsWithArms(text: string, directions: number): number[] {
  const columns: number[] = [];
  for (let column = 0; column < text.length; column++) {
    if ((ARMS[text.charCodeAt(column)] & directions) !== 0) columns.push(column);
  }
  return columns;
}

export const BOX_CHARACTER: RegExp = /[\u2500-\u257f]/;
