/* Many course projects print the whole maze after each step. What changes from one copy to the next is what they did. */
import type { Point } from "@bearings/core";
import { pointOf } from "@bearings/core/internal/maze";
import { firstBadStep } from "../answers/check-answer.ts";
import { type Copy, type CopyStyle, findCopies, withoutOverlaps } from "../answers/maze-copies.ts";
import type { Case } from "../cases/case.ts";
import { Ways } from "../cases/ways.ts";
import { byFrequency } from "../output/plain-text.ts";
import type { Step } from "./program-run.ts";

export interface Grids {
  readonly steps: Step[];
  /** The route in the last grid, if one is drawn there. */
  readonly route: Point[] | undefined;
  /** The output after the last grid. */
  readonly rest: string;
}

/** The symbol of each tile, row by row. */
type Frame = readonly string[];

/** Returns undefined unless the output has a copy of the maze in one of the styles. */
export function readGrids(text: string, given: Case, styles: readonly CopyStyle[]): Grids | undefined {
  const ways = new Ways(given.maze);
  // A program may echo its input in one style, and show its steps in another.
  const [copies = []] = styles
    .map((style) => withoutOverlaps(findCopies(text, given, [style])))
    .sort((a, b) => b.length - a.length);
  if (copies.length === 0) return undefined;
  const { frames, blank } = framesOf(copies, ways);
  if (frames.length === 0) return undefined;

  const steps = frames.length > 1 ? changesIn(frames, blank, copies[0].style.wall, ways) : [];
  const route = routeIn(frames[frames.length - 1], blank, steps, ways);
  // Two grids, the maze and then its route, do not show a search.
  const isSearch = frames.length > 2 || steps.length > (route?.length ?? 0);
  const lastVisit = route === undefined ? steps.length : steps.findLastIndex(({ kind }) => kind === "visit") + 1;
  return { steps: isSearch ? steps.slice(0, lastVisit) : [], route, rest: text.slice(copies[copies.length - 1].end) };
}

/** The copies that show this maze, and the symbol of the floor that the search has yet to reach. */
function framesOf(copies: readonly Copy[], ways: Ways): { frames: Frame[]; blank: string } {
  const { wall } = copies[0].style;
  const all = copies.map(({ rows }) => rows.flat());
  const isEnd = (tile: number): boolean => tile === ways.start || ways.goals.includes(tile);
  const farthestFirst = [...ways.depthsFrom(ways.start).keys()].filter((tile) => !isEnd(tile)).reverse();
  const blankOf = (frame: Frame): string => byFrequency(farthestFirst.map((tile) => frame[tile]))[0] ?? "";
  // An echo of the input may have another symbol for floor than the steps have.
  const isEcho = all.length > 2 && farthestFirst.length > 4 && !all[1].includes(blankOf(all[0]));
  const blank = blankOf(all[Number(isEcho)]);
  // A table of the tiles that were visited may look like the maze, but has other walls.
  const showsMaze = (frame: Frame): boolean =>
    frame.every((symbol, tile) => symbol !== (ways.isFloor(tile) ? wall : blank));
  return { frames: all.slice(Number(isEcho)).filter(showsMaze), blank };
}

/** A tile is visited when it gets a mark, and left when it loses it. */
function changesIn(frames: readonly Frame[], blank: string, wall: string, ways: Ways): Step[] {
  const { start, goals, board } = ways;
  const depths = ways.depthsFrom(start);
  // An end may have its own letter. A letter that stays on the start hides the first visit.
  const unmarked = frames[0].map((symbol, tile) => (goals.includes(tile) ? symbol : ways.isFloor(tile) ? blank : wall));
  const [marked, reached] = [new Set<number>(), new Set([start])];
  const stepAt = (kind: Step["kind"], tile: number): Step => ({ kind, ...pointOf(board.grid, tile) });
  return frames.flatMap((frame) => {
    const changed = [...frame.keys()].filter((tile) => (frame[tile] !== unmarked[tile]) !== marked.has(tile));
    const [left, entered] = [true, false].map((was) => changed.filter((tile) => marked.has(tile) === was));
    for (const tile of changed) if (!marked.delete(tile)) marked.add(tile);
    entered.sort((a, b) => (depths.get(a) ?? board.grid.size) - (depths.get(b) ?? board.grid.size));
    // If only a walker is drawn, its old tile is cleared as it moves on, which is not backtracking.
    const backedOut = entered.length > 0 ? [] : left;
    return [
      ...inReachOrder(entered, reached, ways).map((tile) => stepAt("visit", tile)),
      ...backedOut.map((tile) => stepAt("leave", tile)),
    ];
  });
}

/** One grid does not show the order of its new marks. Each is put after a tile that leads to it, and added to `reached`. */
function inReachOrder(tiles: readonly number[], reached: Set<number>, ways: Ways): number[] {
  const [ordered, waiting] = [[] as number[], new Set<number>()];
  for (const tile of tiles) {
    const isReachable = reached.has(tile) || ways.after(tile).some((other) => reached.has(other));
    if (!isReachable) waiting.add(tile);
    const released = isReachable ? [tile] : [];
    for (const each of released) {
      reached.add(each);
      ordered.push(each);
      released.push(...ways.after(each).filter((other) => waiting.delete(other)));
    }
  }
  for (const tile of waiting) reached.add(tile);
  return [...ordered, ...waiting];
}

const MOST_SYMBOLS = 8;

/** The tiles of one symbol, or all that have a mark, if they join the ends and do nothing else. */
function routeIn(frame: Frame, blank: string, steps: readonly Step[], ways: Ways): Point[] | undefined {
  const { start, goals, board } = ways;
  const marked = [...frame.keys()].filter(
    (tile) => ways.isFloor(tile) && frame[tile] !== blank && tile !== start && tile !== goals[0],
  );
  const symbols = byFrequency(marked.map((tile) => frame[tile])).slice(0, MOST_SYMBOLS);
  const lastVisits = new Map(steps.map((step, index) => [ways.positionOf(step), index]));
  // A long route may touch itself. Then only the order of the visits tells the order of its tiles.
  const asVisited = (tiles: readonly number[]): number[] =>
    tiles.toSorted((a, b) => (lastVisits.get(a) ?? 0) - (lastVisits.get(b) ?? 0));
  const asJoined = (tiles: readonly number[]): number[] => inReachOrder(tiles, new Set([start]), ways);
  return [...symbols.map((symbol) => marked.filter((tile) => frame[tile] === symbol)), marked]
    .flatMap((tiles) => (tiles.length > 0 ? [asJoined(tiles), asVisited(tiles)] : []))
    .map((tiles) => [start, ...tiles, goals[0]].map((tile) => pointOf(board.grid, tile)))
    .find((route) => firstBadStep(route, ways) === undefined);
}
