import { badArgument, checkOptions } from "../../errors/checks.ts";
import { refuseKeys } from "../../maze/keys.ts";
import { boardOf, endIn, type Maze, positionAt, positionsAt } from "../../maze/maze.ts";
import type { Point } from "../../maze/shapes/grid.ts";
import { MoveGraph } from "../../movement/move-graph.ts";
import { MOVE_OPTIONS, type MoveOptions, rulesFor } from "../../movement/rules.ts";
import { type Area, goalsIn, tilesOf } from "../../search/goals.ts";
import { CutFinder } from "./cut-finder.ts";

/** The options of `wouldCut`. A `blocked` tile on an end counts as a cut, so leave moving units out of that set. */
export interface CutOptions extends MoveOptions {
  /** The ways in. Each must keep a route. Default: the map's start. */
  readonly from?: Point | readonly Point[];
  /** The ways out. Any of them will do. Default: the map's goals. */
  readonly to?: Area | readonly Area[];
}

/**
 * Whether walls on the tiles of `tower` would leave a way in without a route to a way out. It is also true if the tower
 * covers any of those ends, or if there is no route as it is. The map is not changed.
 *
 * Until the next edit, questions with the same options share their work: asking of every tile takes a few floods in all.
 */
export function wouldCut(map: Maze, tower: Point | readonly Point[], options: CutOptions = {}): boolean {
  const board = boardOf(map);
  const { grid } = board;
  checkOptions(options, ["from", "to", ...MOVE_OPTIONS]);
  refuseKeys(board, "wouldCut");
  const tiles = (Array.isArray(tower) ? tower : [tower]).map((tile) => positionAt(grid, tile, "the tower"));
  const entrances = positionsAt(grid, endIn(options, "from", map.start), "from");
  const exits = goalsIn(grid, endIn(options, "to", map.goals), "to").flatMap((goal) => tilesOf(grid, goal));
  if (exits.length === 0) throw badArgument("to", "at least one point", options.to);
  const graph = new MoveGraph(board, rulesFor(board, options));
  // Changes to extra costs cannot be detected, so these queries cannot share work.
  if (graph.extraCost !== null) return new CutFinder(graph, entrances, exits).isCutBy(tiles);
  return board.cache(RecentFinders).finderFor(graph, entrances, exits).isCutBy(tiles);
}

/** A game may ask about each of its lanes in turn for one tile, before it goes on to the next tile. */
const MOST_FINDERS = 8;

export class RecentFinders {
  finders: { readonly question: readonly unknown[]; readonly finder: CutFinder }[] = [];
  private revision = 0;

  finderFor(graph: MoveGraph, entrances: readonly number[], exits: readonly number[]): CutFinder {
    const { board, movement, blocked } = graph;
    if (this.revision !== board.revision) this.finders = [];
    this.revision = board.revision;
    const question = [movement, blocked, blocked?.edits.mark(), entrances.length, ...entrances, ...exits];
    for (const known of this.finders) {
      if (known.question.length === question.length && known.question.every((part, at) => part === question[at])) {
        return known.finder;
      }
    }
    const finder = new CutFinder(graph, entrances, exits);
    this.finders = [{ question, finder }, ...this.finders].slice(0, MOST_FINDERS);
    return finder;
  }
}
