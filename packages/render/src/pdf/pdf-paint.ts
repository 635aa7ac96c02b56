import type { Figure } from "../scene/figure.ts";
import { short } from "../scene/text-pen.ts";

/** The operators that paint a path, which a `PdfPen` wrote, as its figure asks. */
export function painted(path: string, { colour, lineWidth, dashes = [] }: Figure): string {
  if (path === "") return "";
  if (lineWidth === undefined) return `${fillColour(colour)}\n${path}f*\n`;
  // Rounded up, so that a line of the least width that prints does not fall below it.
  const width = Math.ceil(1000 * lineWidth) / 1000;
  return `${fillColour(colour).toUpperCase()} ${width} w [${dashes.map(short).join(" ")}] 0 d\n${path}S\n`;
}

/** The same in capitals sets the stroke's colour. A press prints a grey with black ink alone, and RGB with all four. */
export function fillColour(colour: string): string {
  const [red, green, blue] = [1, 3, 5].map((at) => short(Number.parseInt(colour.slice(at, at + 2), 16) / 255));
  return red === green && green === blue ? `${red} g` : `${red} ${green} ${blue} rg`;
}
