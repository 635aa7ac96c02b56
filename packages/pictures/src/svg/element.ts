import { pastLimit } from "../facts.ts";

/** A parsed XML element. */
export interface Element {
  /** Without any namespace prefix. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly parent: Element | undefined;
  readonly children: Element[];
  text: string;
}

/** Counted as they are drawn, since `use` can repeat a part, and a part that repeats another. */
export const MOST_SHAPES: number = 2 ** 18;

export const tooIntricate = (): Error => pastLimit("intricate-svg", { limit: MOST_SHAPES });
