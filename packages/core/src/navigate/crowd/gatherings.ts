import { NONE } from "../../maze/directions.ts";
import type { MoveGraph } from "../../movement/move-graph.ts";
import { openDistance } from "../../movement/movement.ts";
import { Regions } from "../../search/regions.ts";
import type { Agent } from "./agent.ts";
import type { GoalTable } from "./goal-table.ts";
import type { GoalTables } from "./goal-tables.ts";
import type { Occupancy } from "./occupancy.ts";
import { placesRound } from "./places.ts";

/** An agent is jammed after this many steps without progress. */
const JAMMED = 48;

/**
 * Gives each agent its target. Agents with the same goal follow one table until they touch those that have arrived.
 * Each then gets its own place, the free position nearest to the goal, so that the crowd comes to rest.
 */
export class Gatherings {
  private readonly graph: MoveGraph;
  private readonly tables: GoalTables;
  private readonly standing: Occupancy;
  /** The agents of each gathering, by the key of their goal. */
  private readonly members: Map<number | string, Set<Agent>> = new Map();
  /** The agent that owns each place. */
  private readonly owners: Map<number, Agent> = new Map();
  /** The goals whose places must be assigned again, each with the agents that have just arrived. */
  private readonly unsettled: Map<GoalTable, Agent[]> = new Map();

  constructor(graph: MoveGraph, tables: GoalTables, standing: Occupancy) {
    this.graph = graph;
    this.tables = tables;
    this.standing = standing;
  }

  join(agent: Agent): void {
    const { goal } = agent;
    const owner = this.owners.get(goal.key as number);
    if (owner !== undefined && owner.goal !== goal) this.giveUpPlace(owner);
    this.members.set(goal.key, (this.members.get(goal.key) ?? new Set<Agent>()).add(agent));
    this.aim(agent, NONE);
  }

  leave(agent: Agent): void {
    const members = this.members.get(agent.goal.key) as Set<Agent>;
    this.giveUpPlace(agent);
    members.delete(agent);
    if (members.size === 0) this.members.delete(agent.goal.key);
  }

  /** Assigns and trades places. Call it before each step. */
  update(isMapEdited: boolean): void {
    for (const members of this.members.values()) {
      for (const agent of members) {
        if (agent.hasPlace) {
          if (isMapEdited) this.unsettle(agent.goal);
          this.tradePlace(agent);
        } else if (members.size > 1 && !agent.isStranded && this.touchesGathering(agent))
          this.unsettle(agent.goal).push(agent);
      }
    }
    for (const [goal, newcomers] of this.unsettled) this.assignPlaces(goal, newcomers);
    this.unsettled.clear();
  }

  private unsettle(goal: GoalTable): Agent[] {
    const newcomers = this.unsettled.get(goal) ?? [];
    this.unsettled.set(goal, newcomers);
    return newcomers;
  }

  private touchesGathering({ position, goal }: Agent): boolean {
    const hasPlaceHere = (other: Agent | null | undefined): boolean => other?.goal === goal && other.hasPlace;
    const isPart = (at: number): boolean =>
      goal.isEnd(at) || hasPlaceHere(this.owners.get(at)) || hasPlaceHere(this.standing.at(at));
    const { nodes, count } = this.graph.successors(position);
    for (let move = 0; move < count; move++) if (isPart(nodes[move])) return true;
    return isPart(position);
  }

  /**
   * Assigns the places nearest to a goal. An agent that already has one of them keeps it, and the others move closer.
   */
  private assignPlaces(goal: GoalTable, newcomers: readonly Agent[]): void {
    const { board, grid, movement } = this.graph;
    const holders = [...(this.members.get(goal.key) ?? [])].filter((agent) => agent.hasPlace);
    const all = [...holders, ...newcomers];
    const regions = Regions.of(board, movement);
    const theirs = new Set(all.map(({ position }) => regions.regionOf(position)));
    const seeds = [
      ...(goal.target.ends ?? []),
      ...all.map(({ hasPlace, place, position }) => (hasPlace ? place : position)),
    ].filter(
      (position) => goal.isEnd(position) && this.graph.canStand(position) && theirs.has(regions.regionOf(position)),
    );
    const isFree = (position: number): boolean =>
      position === goal.key || (!this.members.has(position) && (this.owners.get(position)?.goal ?? goal) === goal);
    const places = placesRound(this.graph, goal, seeds, all.length, isFree);
    const displaced = holders.filter((agent) => !places.delete(agent.place));
    for (const agent of displaced) this.giveUpPlace(agent);
    const unplaced: Agent[] = [];
    for (const agent of [...displaced, ...newcomers]) {
      if (places.delete(agent.position)) this.aim(agent, agent.position);
      else unplaced.push(agent);
    }
    for (const agent of unplaced.slice(0, places.size)) {
      const gapTo = (place: number): number => openDistance(grid, movement, agent.position, place);
      const nearest = [...places].reduce((best, place) => (gapTo(place) < gapTo(best) ? place : best));
      places.delete(nearest);
      this.aim(agent, nearest);
    }
  }

  /**
   * Lets two neighbours trade places, so that one need not get past the other. They trade only if that lowers the sum
   * of their squared costs, which makes sure that trading ends.
   */
  private tradePlace(agent: Agent): void {
    if (agent.isAtTarget || agent.isStranded) return;
    const here = agent.position;
    const { nodes, count } = this.graph.successors(here);
    // Copy `nodes`, because a table may run a search, which overwrites it.
    for (const there of nodes.slice(0, count)) {
      const neighbour = this.standing.at(there);
      if (!neighbour?.hasPlace || neighbour.isStranded || !this.mayTrade(agent, neighbour)) continue;
      const kept = agent.costFrom(here) ** 2 + neighbour.costFrom(there) ** 2;
      if (neighbour.costFrom(here) ** 2 + agent.costFrom(there) ** 2 >= kept) continue;
      [agent.table, neighbour.table] = [neighbour.table, agent.table];
      [agent.place, neighbour.place] = [neighbour.place, agent.place];
      this.owners.set(agent.place, agent).set(neighbour.place, neighbour);
      return;
    }
  }

  /**
   * Agents with the same goal may always trade. If two gatherings overlap and jam, their agents may trade any place
   * except a goal.
   */
  private mayTrade(agent: Agent, other: Agent): boolean {
    if (agent.goal === other.goal) return true;
    return agent.stepsWithoutGain > JAMMED && !agent.goal.isEnd(agent.place) && !other.goal.isEnd(other.place);
  }

  giveUpPlace(agent: Agent): void {
    if (!agent.hasPlace) return;
    this.owners.delete(agent.place);
    this.unsettle(agent.goal);
    this.aim(agent, NONE);
  }

  /** Sends an agent to a place of its own or, with NONE, to its goal. */
  private aim(agent: Agent, place: number): void {
    const old = agent.table;
    agent.place = place;
    if (place !== NONE) this.owners.set(place, agent);
    agent.table = this.tables.borrow(place === NONE ? agent.goal.destination : place);
    this.tables.giveBack(old);
  }
}
