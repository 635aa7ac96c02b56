import { show } from "@bearings/core/internal/errors";
import { type Notice, notice } from "../facts/fact.ts";
import type { ReadOptions } from "../reading/options.ts";
import type { End } from "../reading/sketch.ts";
import type { Tally } from "../reading/symbol-grid.ts";

export const START_LETTERS = "SAPsap";
export const GOAL_LETTERS = "EGFBegfb";

/** Of two symbols that are the ends, one of these is the start. */
const START_SIGNS = "Bb@Oo○●◎☻☺入起始";
const GOAL_SIGNS = "TtDdXx$*.★☆⚑🏁出终終";

export function endOfLetter(text: string): End | undefined {
  if (text.length !== 1) return undefined;
  if (START_LETTERS.includes(text)) return "start";
  return GOAL_LETTERS.includes(text) ? "goal" : undefined;
}

export interface MarkChoice {
  readonly ends: ReadonlyMap<string, End>;
  readonly notices: readonly Notice[];
}

/**
 * Which symbols mark the ends: the usual letters, or else two symbols that each appear once. `tallies` must not include
 * walls. A symbol that `isFloor` is an end only if the others leave an end unmarked.
 */
export function chooseMarks(
  tallies: readonly Tally[],
  isFloor: (symbol: string) => boolean,
  { from, to }: ReadOptions,
): MarkChoice {
  const letters = tallies.filter(({ symbol }) => endOfLetter(symbol) !== undefined);
  const isLoneLetter = ({ symbol }: Tally): boolean =>
    letters.every((other) => other.symbol.toUpperCase() !== symbol.toUpperCase() || isLone(other, symbol));
  const loneLetters = letters.filter(isLoneLetter);
  // If 0 is not floor, the maze is not made of numbers, and a single 1 is a symbol like any other.
  const isLoneOne = (tally: Tally): boolean => isLone(tally, "1") && !isFloor("0");
  const loneOthers = tallies.filter((tally) => (canBeMark(tally) || isLoneOne(tally)) && !letters.includes(tally));
  const lone = [...loneLetters, ...loneOthers.filter(({ symbol }) => !isFloor(symbol))];
  const has = (end: End, among: readonly Tally[]): boolean => among.some(({ symbol }) => endOfLetter(symbol) === end);

  const areLettersEnough = (among: readonly Tally[]): boolean =>
    (from !== undefined || has("start", among)) && (to !== undefined || has("goal", among));
  const hasGoals = letters.some((letter) => !isLoneLetter(letter) && /[EG]/i.test(letter.symbol));
  const pair = lone.length === 2 ? lone : [...loneLetters, ...loneOthers];
  if (pair.length === 2 && !areLettersEnough(loneLetters) && !hasGoals) {
    const [start, goal] = pair.sort(byLikenessToStart).map(({ symbol }) => symbol);
    return {
      ends: new Map([
        [start, "start"],
        [goal, "goal"],
      ]),
      notices: [notice("lone-symbols", { start: show(start), goal: show(goal) })],
    };
  }
  // If other letters stand for a game's items, a B next to an E is one more item, not a goal.
  const hasThings = tallies.some(
    (tally) => /^[a-z]$/i.test(tally.symbol) && tally.count > 1 && !isFloor(tally.symbol) && !letters.includes(tally),
  );
  const hasExit = loneLetters.some(({ symbol }) => symbol === "E");
  const isThing = ({ symbol }: Tally): boolean =>
    hasThings && hasExit && symbol !== "E" && endOfLetter(symbol) === "goal";
  // A letter that appears many times marks nothing if another letter for the same end appears once.
  const isOutvoted = (tally: Tally): boolean =>
    !isLoneLetter(tally) && has(endOfLetter(tally.symbol) as End, loneLetters);
  const marks = letters.filter((letter) => !isThing(letter) && !isOutvoted(letter));
  return { ends: new Map(marks.map(({ symbol }) => [symbol, endOfLetter(symbol) as End])), notices: [] };
}

const isLone = (tally: Tally, symbol: string): boolean => tally.count === 1 && tally.symbol === symbol;

export const canBeMark = ({ symbol, count }: Tally): boolean =>
  count === 1 && /^(-?\d+|[^\s\p{C}\ufffd])$/u.test(symbol) && symbol !== "0" && symbol !== "1";

function byLikenessToStart(a: Tally, b: Tally): number {
  const ranks = [START_LETTERS, START_SIGNS, undefined, GOAL_SIGNS, GOAL_LETTERS];
  const rankOf = ({ symbol }: Tally): number => {
    const rank = ranks.findIndex((signs) => signs?.includes(symbol));
    return rank === -1 ? ranks.indexOf(undefined) : rank;
  };
  const startFirst = (tally: Tally): number => START_LETTERS.indexOf(tally.symbol);
  return (
    rankOf(a) - rankOf(b) || Number(a.symbol) - Number(b.symbol) || startFirst(a) - startFirst(b) || a.first - b.first
  );
}
