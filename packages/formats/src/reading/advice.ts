import type { Point } from "@bearings/core";
import type { Crop, Place, ReadOptions } from "./options.ts";

/** Options to add to a reading, each as a person would type its value: `wall=0`, `from=1,2`, or `costs` alone. */
export type Advice = readonly string[];

export const setting = (option: keyof ReadOptions, text: string | number): string => `${option}=${text}`;

export const textOfPoint = ({ x, y }: Point): string => `${x},${y}`;

// PowerShell passes `1,2` to a program as `1 2`, so each of these forms accepts a space for a comma.

/** A column and a row, or else a name. */
export function placeOfText(text: string): Place {
  const [, x, y] = /^\s*(\d+)(?:\s*[,，]\s*|\s+)(\d+)\s*$/.exec(text) ?? [];
  return x === undefined ? text : { x: Number(x), y: Number(y) };
}

/** Parses `X,Y,WxH`. Returns undefined if the text has another form. */
export function cropOfText(text: string): Crop | undefined {
  const [x, y, width, height] =
    /^\s*(\d+)[,，\s]+(\d+)[,，\s]+(\d+)[x×,\s]+(\d+)\s*$/i.exec(text)?.slice(1).map(Number) ?? [];
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

export const textOfCrop = ({ x, y, width, height }: Crop): string => `${x},${y},${width}x${height}`;

/** The fields, ids or colours of `wall` or `floor`. An empty field needs a comma beside it. */
export const itemsOfText = (text: string): string[] => text.trim().split(/\s*,\s*|\s+/);

/**
 * Parses `S=3,W=5`. A comma or an equals sign may itself be given a cost, as in `,=2`. Returns undefined for another
 * form.
 */
export function tileCostsOfText(text: string): Record<string, number> | undefined {
  const entries = [...text.matchAll(/(.[^=,]*)=\s*(\d*\.?\d+)(?:\s*,|\s|$)/guy)];
  if (entries.length === 0 || entries.map(([entry]) => entry).join("") !== text) return undefined;
  return Object.fromEntries(entries.map(([, tile, cost]) => [tile.trim() || tile, Number(cost)]));
}

const LISTS: readonly string[] = ["to", "layer", "wallLayer", "wallProperty", "floorProperty", "wallObject"];

/** How each option that is not text is read from its setting. */
const VALUES: Readonly<Record<string, (text: string) => unknown>> = {
  from: placeOfText,
  to: placeOfText,
  base: Number,
  unitSize: Number,
  costs: (): boolean => true,
};

export function optionsOfAdvice(advice: Advice): ReadOptions {
  const options: Record<string, unknown> = {};
  for (const entry of advice) {
    const [option] = entry.split("=", 1);
    const value = (VALUES[option] ?? String)(entry.slice(option.length + 1));
    options[option] = LISTS.includes(option) ? [...((options[option] as unknown[]) ?? []), value] : value;
  }
  return options;
}
