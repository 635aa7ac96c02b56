export const MAX_FILE_BYTES: number = 256 * 2 ** 20;
export const MAX_LINES: number = 2 ** 20;
/** The longest row, in characters. A line may be longer if it holds many rows in brackets. */
export const MAX_ROW_LENGTH: number = 2 ** 22;
/**
 * The limit on a JSON file's lists, objects and strings, and on the entries of one list. The longest recording has
 * fewer.
 */
export const MAX_JSON_PARTS = 3_000_000;
/** The longest level or SVG, in characters. Each is parsed whole before any of it can be checked. */
export const MAX_STRUCTURED_LENGTH: number = 32 * 2 ** 20;
