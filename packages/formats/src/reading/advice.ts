import type { Point } from "@bearings/core";
import type { Place, ReadOptions } from "./options.ts";

/** Options to add to a reading, each as a person would type its value: `wall=0`, `from=1,2`, or `costs` alone. */
export type Advice = readonly string[];

export const setting = (option: keyof ReadOptions, text: string | number): string => `${option}=${text}`;

export const textOfPoint = ({ x, y }: Point): string => `${x},${y}`;

/** A column and a row, or else the name of a level's object. */
export function placeOfText(text: string): Place {
  const [, x, y] = /^\s*(\d+)\s*[,，]\s*(\d+)\s*$/.exec(text) ?? [];
  return x === undefined ? text : { x: Number(x), y: Number(y) };
}

/** `S=3,W=5`. A comma or an equals sign may itself be given a cost, as in `,=2`. Undefined if it is not of this form. */
export function tileCostsOfText(text: string): Record<string, number> | undefined {
  const entries = [...text.matchAll(/(.[^=,]*)=\s*(\d*\.?\d+)\s*(?:,|$)/guy)];
  if (entries.length === 0 || entries.map(([entry]) => entry).join("") !== text) return undefined;
  return Object.fromEntries(entries.map(([, tile, cost]) => [tile.trim() || tile, Number(cost)]));
}

const LISTS: readonly string[] = ["to", "layer", "wallLayer"];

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
