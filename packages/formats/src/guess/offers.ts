import { solve } from "@bearings/core";
import { boardOf } from "@bearings/core/internal/maze";
import { compete, likenessOf } from "@bearings/pictures";
import { type Advice, optionsOfAdvice, setting } from "../reading/advice.ts";
import { readingOf } from "../reading/ends.ts";
import type { ReadOptions } from "../reading/options.ts";
import type { Reading } from "../reading/reader.ts";
import type { Tally } from "../reading/symbol-grid.ts";
import { canBeMark } from "./marks.ts";
import { type Census, FLOOR_SYMBOLS, type GuessedRoles, guessRoles, pointOfTally, WALL_SYMBOLS } from "./roles.ts";

/** Trying other walls on a larger maze would make its refusal slow. */
const LARGEST_TRIAL = 2 ** 19;
/** With more unknown numbers than this, a matrix holds costs or tile ids, and its walls cannot be guessed. */
const MOST_KINDS = 4;
/** With more unknown symbols than this, there is writing in the picture or beside it. */
const MOST_UNKNOWN = 6;
const [MOST_OFFERS, MARGIN] = [3, 0.75];

const LINE_SYMBOL = /^[-|+_\u2500-\u257f]$/;

/** The setting that names these walls. */
export const wallAdvice = ({ isMatrix }: Census, walls: readonly string[]): Advice => [
  setting("wall", walls.toSorted().join(isMatrix ? "," : "") || ","),
];

/** The reading that other options would give. */
export const trial = (census: Census, options: ReadOptions): Reading =>
  readingOf({ format: "tiles", ...census.grid.read(guessRoles(census, options)), notices: [] }, options);

export const hasRoute = ({ maze, doubt }: Reading): boolean =>
  doubt === undefined && solve(maze, { path: "none" }).moves > 0;

/** Complete readings of a grid that has unknown symbols, the likeliest first. */
export function offersFor(census: Census, roles: GuessedRoles, options: ReadOptions): Advice[] {
  const { grid, isMatrix } = census;
  const numbers = roles.unknown.filter(({ symbol }) => isMatrix && symbol !== "" && Number(symbol) > 0);
  // Among costs, one other symbol, such as -1, is the wall.
  const others = roles.unknown.filter((tally) => !(Number(tally.symbol) > 0)).map(({ symbol }) => symbol);
  const areCosts = numbers.length > 0 && !options.floor && others.length <= (numbers.length > 1 ? 1 : 0);
  const asCosts = areCosts ? [["costs", ...(others.length > 0 ? wallAdvice(census, others) : [])]] : [];
  if (roles.unknown.length > MOST_UNKNOWN || numbers.length > MOST_KINDS || grid.ids.length > LARGEST_TRIAL)
    return asCosts;

  // A symbol that appears once may be an end that nothing else gives.
  const [lone] = roles.unknown.filter(canBeMark);
  const open = (["to", "from"] as const).filter(
    (option) => options[option] === undefined && ![...roles.ends.values()].includes(option === "to" ? "goal" : "start"),
  );
  // The usual wall symbol may also appear once, and then the two symbols are the ends.
  const hasLoneWall = grid.tallies().some(({ symbol, count }) => count === 1 && roles.walls.includes(symbol));
  const hasTwoKinds = grid.tallies().filter(({ count }) => count > 1).length > 1;
  const isPair = lone !== undefined && hasLoneWall && hasTwoKinds && open.length === 2;
  const ends =
    lone === undefined || open.length === 0 || isPair
      ? [[]]
      : open.map((option) => [setting(option, pointOfTally(grid, lone))]);
  const candidates = wallSets(census, isPair ? { ...roles, walls: [] } : roles).flatMap((walls) =>
    ends.map((end) => ({ walls, advice: [...wallAdvice(census, walls), ...end] })),
  );
  const evidenceOf = ({ walls, advice }: (typeof candidates)[number]): number =>
    likelihoodOf(census, walls, trial(census, { ...options, floor: undefined, ...optionsOfAdvice(advice) }));
  return [
    ...compete(candidates, evidenceOf, MARGIN)
      .slice(0, MOST_OFFERS)
      .map(({ advice }) => advice),
    ...asCosts,
  ];
}

/** The ways to split the symbols into wall and floor that are worth a trial: one kind of either, or the usual and one more. */
function wallSets({ grid }: Census, { walls, unknown, ends, costs }: GuessedRoles): string[][] {
  const symbolsWhere = (holds: (tally: Tally) => boolean): string[] =>
    grid
      .tallies()
      .filter(holds)
      .map(({ symbol }) => symbol);
  const kinds = symbolsWhere((tally) => tally.count > 1 && !ends.has(tally.symbol) && !costs.has(tally.symbol));
  const usual = symbolsWhere(({ symbol }) => walls.includes(symbol));
  const strangers = symbolsWhere((tally) => unknown.includes(tally) && !canBeMark(tally));
  const sets = [
    usual,
    [...usual, ...strangers],
    symbolsWhere(({ symbol }) => LINE_SYMBOL.test(symbol)),
    ...kinds
      .slice(0, MOST_KINDS)
      .flatMap((kind) => [[kind], [...usual, kind], kinds.filter((other) => other !== kind)]),
  ].map((set) => [...new Set(set)].sort());
  const drawn = sets.filter((set) => set.length > 0 && !set.includes(" "));
  return [...new Map((drawn.length > 0 ? drawn : [[...walls]]).map((set) => [JSON.stringify(set), set])).values()];
}

/** How much a reading looks like a maze, and keeps to the usual meanings of its symbols. */
function likelihoodOf({ grid }: Census, walls: readonly string[], reading: Reading): number {
  const { width, height } = grid;
  const { outerWall, whole, narrow } = likenessOf({ width, height, data: boardOf(reading.maze).kinds });
  const floors = reading.legend.filter(({ role }) => role === "floor").map(({ count }) => count);
  /** The share of the floor that has its commonest symbol. */
  const plain = floors.length === 0 ? 0 : floors[0] / floors.reduce((sum, count) => sum + count);
  const isUnusual = ({ symbol }: Tally): boolean =>
    (walls.includes(symbol) ? FLOOR_SYMBOLS : [...WALL_SYMBOLS.slice(0, -1), "|"]).includes(symbol);
  const signs = [outerWall, whole, narrow, plain].reduce((product, sign) => (product * (1 + sign)) / 2, 1);
  return signs * (hasRoute(reading) ? 1 : 0.2) * 0.5 ** grid.tallies().filter(isUnusual).length;
}
