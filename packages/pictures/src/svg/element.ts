import { pastLimit } from "../facts.ts";

/** A parsed XML element. */
export interface Element {
  /** The tag name, without any namespace prefix. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly parent: Element | undefined;
  readonly children: Element[];
  text: string;
}

/** Shapes are counted as they are drawn, since `use` can repeat a part that itself repeats another. */
export const MOST_SHAPES: number = 2 ** 18;

export const tooIntricate = (): Error => pastLimit("intricate-svg", { limit: MOST_SHAPES });
