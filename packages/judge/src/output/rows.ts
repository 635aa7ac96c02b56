/** An outer wall may have an entrance and an exit. */
export const MOST_OPENINGS = 2;

/** A way to cut a printed row of a maze into one symbol for each tile. A blank tile is the empty string. */
export interface Cutter {
  readonly name: string;
  /** How much may come before the first tile, such as a frame or the row's number, in the units that `cut` skips. */
  readonly mostSkipped: number;
  /** Whether a tile can be blank. */
  readonly hasBlanks: boolean;
  /** Blanks at the end of the line are left out. */
  cut(line: string, skipped: number): string[];
}

const fields: Cutter = {
  name: "fields",
  mostSkipped: 2,
  hasBlanks: false,
  cut: (line: string, skipped: number): string[] => (line.match(/[^\s,[\]'"|]+/g) ?? []).slice(skipped),
};

/** With `isWide`, a character beyond ASCII takes two columns, as ■ does in a Chinese terminal. */
function columns(pitch: number, isWide: boolean = false): Cutter {
  const cut = (line: string, skipped: number): string[] => {
    const text = (isWide ? line.replace(/\P{ASCII}/gu, "$& ") : line).trimEnd();
    // An emoji is two units of a string, and must not be cut in half.
    const characters = /[\ud800-\udfff]/.test(text) ? [...text] : undefined;
    const symbols: string[] = [];
    for (let at = skipped; at < (characters ?? text).length; at += pitch) {
      symbols.push((characters?.slice(at, at + pitch).join("") ?? text.slice(at, at + pitch)).trim());
    }
    return symbols;
  };
  return { name: `${isWide ? "wide" : "columns"}-${pitch}`, mostSkipped: 10, hasBlanks: true, cut };
}

/** The cutters, simplest first. */
export const CUTTERS: readonly Cutter[] = [
  columns(1),
  fields,
  ...[2, 3, 4].map((pitch) => columns(pitch)),
  ...[2, 3].map((pitch) => columns(pitch, true)),
];

/** The columns at which a first row may begin. A prompt has no line end, so the row can follow one on its line. */
export function rowStarts(line: string, nextLine: string = ""): number[] {
  if (!/\p{L}|\ufffc/u.test(line)) return [0];
  const afterSign = Math.max(...[":", "?", ">", ")", "\ufffc"].map((sign) => line.lastIndexOf(sign))) + 1;
  const afterSpace = afterSign + Number(line[afterSign] === " ");
  const aligned = nextLine === "" ? 0 : Math.max(line.length - nextLine.length, 0);
  return [...new Set([0, afterSpace, afterSign, aligned])];
}
