/*
 * Many programs print the maze again, in symbols of their own and perhaps with the route drawn in. How they do so is
 * learnt on mazes with enough walls to be told from anything else, and then serves on the tiny and the empty ones.
 */
import type { Case } from "../cases/case.ts";
import { areaOf, wallCount } from "../cases/plan.ts";
import { byFrequency, countEach } from "../output/plain-text.ts";
import { CUTTERS, type Cutter, MOST_OPENINGS, rowStarts } from "../output/rows.ts";
import type { Run } from "../runs.ts";
import { type CopyStyle, padded, wallPatterns } from "./maze-copies.ts";

/** One copy that was found before its style was known. */
interface Sighting extends Omit<CopyStyle, "symbols" | "grounds"> {
  readonly run: Run<Case>;
  readonly line: number;
  readonly rows: readonly (readonly string[])[];
  /** The walls that it shows as something else. */
  readonly covered: number;
}

const MOST_SAMPLES = 16;
const MOST_TILES = 2500;
/** With this many walls, even a single match is not chance. */
const MANY_WALLS = 8;
/** A copy needs at most this many symbols: wall, floor, route, dead end, start and goal. */
const FEW_SYMBOLS = 6;

/** Whether a case has enough walls that other text is seldom mistaken for it. */
export const isDistinctive = ({ plan }: Case): boolean => Math.min(plan.width, plan.height, wallCount(plan)) >= 3;

/** The styles in which these runs, all of them on distinctive cases, print the maze. */
export function learnCopyStyles(runs: readonly Run<Case>[]): CopyStyle[] {
  const tall = runs.filter(
    ({ outcome, case: { size } }) => outcome.stdout.split("\n", size.height).length === size.height,
  );
  const small = tall.filter((run, index) => index === 0 || areaOf(run.case.size) <= MOST_TILES);
  const samples = small.filter((_, index) => index % Math.ceil(small.length / MOST_SAMPLES) === 0);
  const keyOf = ({ cutter, skipped, wall, isSpaced }: Sighting): string =>
    `${cutter.name} ${skipped} ${wall} ${isSpaced}`;
  const styles: CopyStyle[] = [];
  // One copy can fit several cutters. The one that explains the most copies takes them all.
  for (let left = samples.flatMap(sightingsIn); left.length > 0; ) {
    const [key] = byFrequency([...left, ...left.filter(({ covered }) => covered === 0)].map(keyOf));
    const taken = withoutShifts(left.filter((sighting) => keyOf(sighting) === key));
    left = left.filter((sighting) => !taken.some((other) => shareLines(sighting, other)));
    if (!isConvincing(taken, samples.length)) continue;
    const { cutter, skipped, wall, isSpaced } = taken[0];
    styles.push({
      ...{ cutter, skipped, wall, isSpaced },
      trailing: Math.max(...taken.map(({ trailing }) => trailing)),
      isFramed: taken.every(({ isFramed }) => isFramed),
      isTrimmed: taken.some(({ isTrimmed }) => isTrimmed),
      ...symbolsIn(taken),
      prompts: [...new Set(taken.flatMap(({ prompts }) => prompts))],
    });
  }
  return styles;
}

/** Other text can match a few walls by chance, and more easily if some of them may be covered. */
function isConvincing(sightings: readonly Sighting[], samples: number): boolean {
  const countRuns = (some: readonly Sighting[]): number => new Set(some.map(({ run }) => run)).size;
  const exact = sightings.filter(({ covered }) => covered === 0);
  const isSure = ({ run, rows }: Sighting): boolean =>
    wallCount(run.case.plan) >= MANY_WALLS && new Set(rows.flat()).size <= FEW_SYMBOLS;
  const enough = Math.min(2 * samples, Math.max(3, samples / 2));
  return exact.some(isSure) || countRuns(exact) + countRuns(sightings) >= enough;
}

/** A symbol below this share, such as a step's number, is too rare to tell whether it follows the route. */
const COMMON_SHARE = 1 / 25;

/** The symbols on the floor of a copy, except at its ends: those on a shortest route, and the others. */
function sidesOfRoute({ rows, wall, run }: Sighting): { on: string[]; off: string[] } {
  const { maze, route = [] } = run.case;
  const rest = rows.map((row) => [...row]);
  for (const { x, y } of [maze.start, ...maze.goals, ...route]) rest[y][x] = wall;
  return { on: route.slice(1, -1).map(({ x, y }) => rows[y][x]), off: rest.flat().filter((symbol) => symbol !== wall) };
}

function symbolsIn(sightings: readonly Sighting[]): Pick<CopyStyle, "symbols" | "grounds"> {
  const symbols = byFrequency(sightings.flatMap(({ rows, wall }) => rows.flat().filter((symbol) => symbol !== wall)));
  const sides = sightings.map(sidesOfRoute);
  const [on, off] = [sides.flatMap((each) => each.on), sides.flatMap((each) => each.off)];
  const [onShare, offShare] = [on, off].map((some) => {
    const counts = countEach(some);
    return (symbol: string): number => (counts.get(symbol) ?? 0) / Math.max(some.length, 1);
  });
  const fillsMaze = (symbol: string): boolean =>
    sides.some(
      (each) => each.off.length > each.on.length && [...each.on, ...each.off].every((other) => other === symbol),
    );
  const isGround = (symbol: string): boolean =>
    offShare(symbol) > COMMON_SHARE && (offShare(symbol) >= onShare(symbol) || fillsMaze(symbol));
  return { symbols, grounds: symbols.filter(isGround) };
}

const shareLines = (a: Sighting, b: Sighting): boolean =>
  a.run === b.run && Math.abs(a.line - b.line) < a.run.case.size.height;

/** A copy may nearly fit one line higher or lower too. */
const withoutShifts = (sightings: readonly Sighting[]): Sighting[] =>
  sightings.filter((each) => !sightings.some((other) => other.covered < each.covered && shareLines(each, other)));

const LINES_AT_EACH_END = 150;

function sightingsIn(run: Run<Case>): Sighting[] {
  const all = run.outcome.stdout.split("\n");
  const reach = LINES_AT_EACH_END + run.case.size.height;
  const lines = all.length > 2 * reach ? [...all.slice(0, reach), ...all.slice(-reach)] : all;
  const patterns = wallPatterns(run.case);
  const among = (numbers: readonly number[], isSpaced: boolean): Sighting[] => {
    const texts = numbers.map((number) => lines[number]);
    const found = CUTTERS.flatMap((cutter) =>
      Array.from({ length: cutter.mostSkipped + 1 }, (_, skipped) => [
        ...sightingsBy(cutter, skipped, texts, patterns, run),
      ]),
    );
    return found.flat().map((sighting) => ({ ...sighting, line: numbers[sighting.line], isSpaced }));
  };
  const filled = [...lines.keys()].filter((number) => lines[number].trim() !== "");
  const maybeSpaced = lines.length - filled.length >= run.case.size.height;
  return [...among([...lines.keys()], false), ...(maybeSpaced ? among(filled, true) : [])];
}

const MOST_TRAILING = 3;
const PROMPT_END = 6;
/** A wrong route may be drawn over some of the walls. */
const COVERED_SHARE = 1 / 4;

function* sightingsBy(
  cutter: Cutter,
  skipped: number,
  lines: readonly string[],
  patterns: readonly string[],
  run: Run<Case>,
): Generator<Omit<Sighting, "isSpaced">> {
  const { width, height } = run.case.size;
  const cut = (line: string = ""): string[] => (line.length > 8 * width + 100 ? [] : cutter.cut(line, skipped));
  const cuts = lines.map(cut);
  const mostCovered = COVERED_SHARE * wallCount(run.case.plan);
  // The last row that has a wall tells the wall's symbol.
  const anchor = patterns.findLastIndex((pattern) => pattern.includes("#"));
  for (let line = 0; line + height <= lines.length; line++) {
    const wall = cuts[line + anchor][patterns[anchor].indexOf("#")];
    if (!wall) continue;
    const coveredIn = (row: readonly string[], y: number): number => {
      let count = row.length > width + MOST_TRAILING || (row.length < width && !cutter.hasBlanks) ? Infinity : 0;
      for (let x = 0; x < width && count <= mostCovered; x++) {
        if ((row[x] === wall) !== (patterns[y][x] === "#")) count += row[x] === wall ? Infinity : 1;
      }
      return count;
    };
    let covered = 0;
    for (let y = height - 1; y > 0 && covered <= mostCovered; y--) covered += coveredIn(cuts[line + y], y);
    if (covered > mostCovered) continue;
    // The start that leaves the row whole is the one with the fewest symbols that no other row has.
    const others = new Set(cuts.slice(line + 1, line + height).flatMap((row) => padded(row, width)));
    const [first] = rowStarts(lines[line], lines[line + 1])
      .map((start) => ({ start, row: cut(lines[line].slice(start)) }))
      .map((each) => ({
        ...each,
        covered: coveredIn(each.row, 0),
        novel: padded(each.row, width).filter((symbol) => !others.has(symbol)).length,
      }))
      .sort((a, b) => a.covered - b.covered || a.novel - b.novel);
    if (covered + first.covered > mostCovered) continue;

    const rows = [first.row, ...cuts.slice(line + 1, line + height)];
    const isWallRow = (row: readonly string[] = []): boolean =>
      row.length <= width + MOST_TRAILING &&
      padded(row, width).filter((each) => each !== wall).length <= Math.min(MOST_OPENINGS, width >> 1);
    const opened = (row: readonly string[]): number => padded(row, width + 1).filter((each) => each !== wall).length;
    const above = lines[line - 1] ?? "";
    const [frameStart] = rowStarts(above, lines[line])
      .filter((start) => isWallRow(cut(above.slice(start))))
      .sort((a, b) => opened(cut(above.slice(a))) - opened(cut(above.slice(b))));
    const isFramed = frameStart !== undefined && isWallRow(cuts[line + height]);
    const prompt = isFramed ? above.slice(0, frameStart) : lines[line].slice(0, first.start);
    yield {
      ...{ run, line, cutter, skipped, wall, isFramed },
      covered: covered + first.covered,
      isTrimmed: rows.some((row, y) => row.length < width && !/\s$/.test(lines[line + y])),
      trailing: Math.max(0, ...rows.map(({ length }) => length - width)),
      rows: rows.map((row) => padded(row, width)),
      prompts: prompt === "" ? [] : [prompt.slice(-PROMPT_END)],
    };
  }
}
