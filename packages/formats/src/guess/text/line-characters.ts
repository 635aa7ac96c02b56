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

const ARMS = new Map<string, number>([
  ["-", ACROSS],
  ["|", DOWN],
]);
for (const [side, characters] of BOX_ARMS) {
  for (const character of characters) ARMS.set(character, (ARMS.get(character) ?? 0) | only(side));
}

/** The set of directions in which a line leaves a character. Past the end of a row there is none. */
export const armsOf = (character: string | undefined): number =>
  character === " " ? 0 : (ARMS.get(character ?? "") ?? 0);

export const BOX_CHARACTER: RegExp = /[\u2500-\u257f]/;
