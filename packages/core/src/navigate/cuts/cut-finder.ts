import { IntList } from "../../collections/int-list.ts";
import { firstDirection, NONE, STRAIGHT_DIRECTIONS, withoutFirst } from "../../maze/directions.ts";
import { Flood } from "../../maze/flood.ts";
import { squareAt } from "../../maze/shapes/grid.ts";
import { MoveGraph } from "../../movement/move-graph.ts";
import { movementOn } from "../../movement/movement.ts";
import { ObstacleSet } from "../../movement/obstacles.ts";
import { finish } from "../../run/run.ts";
import { Descent } from "./descent.ts";

/**
 * A descent takes 4 bytes a position. If all of them together would have more positions than this, each query uses a
 * flood fill instead.
 */
const MOST_STAGES = 2 ** 24;

/**
 * Answers whether towers would separate entrances from exits, on a map that does not change. The first query takes one
 * flood fill. The second makes a `Descent` for each entrance. From then on, a search covers only the stages that its
 * tower touches: it starts at the gates above the tower, and ends at any level below it.
 */
export class CutFinder {
  /** Positions expanded so far. */
  work = 0;
  private readonly graph: MoveGraph;
  private readonly entrances: readonly number[];
  private readonly exits: readonly number[];
  private readonly ends: ReadonlySet<number>;
  /** The graph's own obstacles and, during a query, the tower. */
  private readonly obstacles: ObstacleSet;
  private readonly withTower: MoveGraph;
  private questions = 0;
  private survey: Survey | null = null;
  private searches = 0;
  private readonly pending: IntList = new IntList();

  constructor(graph: MoveGraph, entrances: readonly number[], exits: readonly number[]) {
    const { board, grid, movement, blocked, extraCost } = graph;
    this.graph = graph;
    this.entrances = entrances;
    this.exits = exits.filter((exit) => graph.canStand(exit));
    this.ends = new Set([...entrances, ...exits]);
    this.obstacles = new ObstacleSet(grid, board.owner);
    for (const point of blocked ?? []) this.obstacles.add(point);
    this.withTower = new MoveGraph(board, { movement, extraCost, blocked: this.obstacles, turnCost: 0 });
  }

  isCutBy(tower: readonly number[]): boolean {
    const covered = this.positionsOver(tower);
    if (covered.some((position) => this.ends.has(position))) return true;
    if (++this.questions === 2) this.survey = this.makeSurvey();
    const { survey, obstacles } = this;
    const added = [...new Set(tower)].filter((tile) => !obstacles.counts.has(tile));
    for (const tile of added) obstacles.toggle(tile);
    const isCut =
      survey === null
        ? !this.allHaveLevels(this.levelsOn(this.withTower))
        : survey.isCut || survey.descents.some((descent) => !this.getsPast(covered, descent, survey));
    for (const tile of added) obstacles.toggle(tile);
    return isCut;
  }

  /** Where the unit's footprint would overlap the tower. */
  private positionsOver(tower: readonly number[]): readonly number[] {
    const { grid, unitSize } = this.graph.board;
    return unitSize === 1 ? tower : tower.flatMap((tile) => squareAt(grid, tile, -unitSize));
  }

  private getsPast(covered: readonly number[], descent: Descent, { levels, visits }: Survey): boolean {
    const { stages, gates, gatesEnd } = descent;
    const { withTower, pending } = this;
    let highest = NONE;
    let lowest = Infinity;
    for (const position of this.positionsChangedBy(covered)) {
      if (stages[position] === NONE) continue;
      highest = Math.max(highest, stages[position]);
      lowest = Math.min(lowest, levels[position]);
    }
    if (highest < lowest) return true;

    const search = ++this.searches;
    for (let gate = gatesEnd[highest + 1]; gate < gatesEnd[highest]; gate++) {
      pending.length = 0;
      if (withTower.canStand(gates.get(gate))) pending.push(gates.get(gate));
      while (pending.length > 0) {
        const position = pending.pop();
        if (levels[position] < lowest || levels[position] === 0) return true;
        if (visits[position] === search) continue;
        visits[position] = search;
        this.work++;
        const { nodes, count } = withTower.successors(position);
        for (let move = 0; move < count; move++) {
          const next = nodes[move];
          if (stages[next] === NONE || stages[next] > highest || visits[next] === search) continue;
          pending.push(next);
          // The lowest is tried first, so that on open ground the search runs straight past the tower.
          const top = pending.length - 1;
          if (top > 0 && levels[pending.get(top - 1)] < levels[next]) pending.push(pending.take(top - 1));
        }
      }
    }
    return false;
  }

  /** The covered positions, and their neighbours that may lose a diagonal move. */
  private positionsChangedBy(covered: readonly number[]): readonly number[] {
    const { board, grid, movement } = this.graph;
    if (movement.diagonals === "never" || movement.diagonals === "always") return covered;
    const changed = [...covered];
    for (const position of covered) {
      for (let rest = board.exits[position] & STRAIGHT_DIRECTIONS; rest !== 0; rest = withoutFirst(rest)) {
        changed.push(grid.step(position, firstDirection(rest)));
      }
    }
    return changed;
  }

  private makeSurvey(): Survey | null {
    const { graph } = this;
    const leaders = this.leadingEntrances();
    if (leaders.length > 1 && leaders.length * graph.size > MOST_STAGES) return null;
    const levels = this.levelsOn(graph);
    const isCut = !this.allHaveLevels(levels);
    const descents = isCut ? [] : leaders.map((entrance) => new Descent(graph, levels, entrance));
    this.work += descents.length * graph.size;
    return { levels, isCut, descents, visits: new Int32Array(graph.size) };
  }

  /**
   * The entrances that need checking. No tower can come between two neighbouring entrances, so one is enough for a
   * whole row.
   */
  private leadingEntrances(): number[] {
    const { board, blocked, extraCost } = this.graph;
    const straight = new MoveGraph(board, { movement: movementOn(board), blocked, extraCost, turnCost: 0 });
    const left = new Set(this.entrances);
    const leaders: number[] = [];
    for (const leader of left) {
      leaders.push(leader);
      left.delete(leader);
      const followers = [leader];
      for (const follower of followers) {
        followers.push(
          ...straight
            .predecessors(follower)
            .list()
            .filter((before) => left.delete(before)),
        );
      }
    }
    return leaders;
  }

  /** The moves from each position to the nearest exit, or NONE. */
  private levelsOn(graph: MoveGraph): Int32Array {
    const levels = new Int32Array(graph.size).fill(NONE);
    const flood = new Flood(graph.grid, (position) => graph.predecessors(position));
    this.work += finish((budget) =>
      flood.spread(this.exits, budget, (position, moves) => {
        levels[position] = moves;
      }),
    );
    return levels;
  }

  private allHaveLevels(levels: Int32Array): boolean {
    return this.entrances.every((entrance) => levels[entrance] !== NONE);
  }
}

interface Survey {
  readonly levels: Int32Array;
  /** Whether some entrance has no way out even without a tower. */
  readonly isCut: boolean;
  readonly descents: readonly Descent[];
  /** The last search to expand each position. */
  readonly visits: Int32Array;
}
