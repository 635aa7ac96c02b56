import { BearingsError } from "@bearings/core";
import type { Size } from "@bearings/core/internal/maze";
import { hasPart, type Layout, type LayoutOptions, layoutOf, statesEnds } from "@bearings/formats";
import { ANSWER_KINDS, type AnswerKind } from "./choices.ts";
import { plainOutput } from "./output/plain-text.ts";
import { notice } from "./sentences.ts";

export interface Sizes {
  readonly least: Size;
  readonly most: Size;
}

/** Any option that is given overrides the `exercise`. */
export interface TaskOptions extends LayoutOptions {
  readonly answer?: AnswerKind;
  /** The answer is what follows the last such text. By default, its place is learnt from the runs. */
  readonly answerAfter?: string;
  /** What is printed if there is no route. Without this option, every case has a route. */
  readonly none?: string;
  /** Whether the grid has a wall all round it. */
  readonly border?: boolean;
  /** Whether a route need not be a shortest one. */
  readonly anyRoute?: boolean;
  /** The sizes of the grid, including any border. */
  readonly size?: Sizes;
}

type Symbols = NonNullable<Layout["tiles"]>;

/** What a program is given, and what it must print. */
export interface Task {
  readonly layout: Layout;
  /** The layout's tile symbols, or the default ones. */
  readonly tiles: Symbols;
  readonly answer: AnswerKind;
  readonly answerAfter: string | undefined;
  readonly none: string | undefined;
  readonly anyRoute: boolean;
  /** The thickness of the wall round the grid. */
  readonly border: 0 | 1;
  /** The sizes of what lies inside the border. */
  readonly sizes: Sizes;
  readonly isSquare: boolean;
  /** Whether the input says where the ends are. If it does not, they are the corners. */
  readonly hasFreeEnds: boolean;
  /** Whether one tile can be both ends. It cannot show two marks, and its route has no letters. */
  readonly allowsOneTile: boolean;
  /** Whether every maze has just one shortest route. */
  readonly hasOneRoute: boolean;
}

const DEFAULT_SIDES = [1, 40] as const;
const LONGEST_SIDE = 2000;

export function taskOf(options: TaskOptions): Task {
  const layout = layoutOf(options);
  const { exercise } = layout;
  const { answer = exercise?.answer, anyRoute = false, border = exercise?.border ?? false } = options;
  if (answer === undefined) {
    throw new BearingsError("bad-argument", notice("judge-needs-answer", { choices: ANSWER_KINDS }));
  }
  if (anyRoute && !showsRoute(answer)) {
    throw new BearingsError("bad-argument", notice("judge-needs-route", { option: "anyRoute", answer }));
  }
  const none = options.none?.trim() ?? exercise?.none ?? (answer === "yesno" ? "NO" : undefined);
  if (none === "") throw new BearingsError("bad-argument", notice("judge-blank-none", { option: "none" }));
  const hasFreeEnds = statesEnds(layout);
  if (!hasFreeEnds && (hasPart(layout, "sr") || hasPart(layout, "gr"))) {
    throw new BearingsError("bad-argument", notice("judge-one-end", { option: "layout" }));
  }

  const isSquare = hasPart(layout, "n");
  const allowsOneTile = layout.tiles?.ends === undefined && answer !== "letters" && !exercise?.endsDiffer;
  const [least, most] = (exercise?.sides ?? DEFAULT_SIDES).map((side) => ({ width: side, height: side }));
  const sizes = innerSizes(options.size ?? { least, most }, border, isSquare);
  const isEmpty = sizes.least.width > sizes.most.width || sizes.least.height > sizes.most.height;
  if (isEmpty || (!allowsOneTile && sizes.most.width * sizes.most.height === 1)) {
    throw new BearingsError("bad-argument", notice("judge-no-size", { option: "size" }));
  }
  return {
    ...{ layout, answer, none, anyRoute, sizes, isSquare, hasFreeEnds, allowsOneTile },
    tiles: layout.tiles ?? (layoutOf({ tiles: "#." }).tiles as Symbols),
    answerAfter: markerOf(options),
    border: border ? 1 : 0,
    hasOneRoute: exercise?.hasOneRoute ?? false,
  };
}

export const showsRoute = (answer: AnswerKind): boolean => ["path", "letters", "grid"].includes(answer);

export function markerOf({ answerAfter }: Pick<TaskOptions, "answerAfter">): string | undefined {
  const marker = answerAfter === undefined ? undefined : plainOutput(answerAfter).trim();
  if (marker !== "") return marker;
  throw new BearingsError("bad-argument", notice("judge-blank-marker", { option: "answerAfter" }));
}

/** The sizes of what lies inside any border. */
export function innerSizes({ least, most }: Sizes, hasBorder: boolean, isSquare: boolean): Sizes {
  if (Math.max(most.width, most.height) > LONGEST_SIDE) {
    throw new BearingsError("bad-argument", notice("judge-too-large", { option: "size", limit: LONGEST_SIDE }));
  }
  const inside = ({ width, height }: Size, shortest: number, common: typeof Math.max): Size => {
    const [across, down] = [width, height].map((side) => Math.max(side - (hasBorder ? 2 : 0), shortest));
    return isSquare ? { width: common(across, down), height: common(across, down) } : { width: across, height: down };
  };
  return { least: inside(least, 1, Math.max), most: inside(most, 0, Math.min) };
}
