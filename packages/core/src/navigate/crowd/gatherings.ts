import type { MoveGraph } from "../../movement/move-graph.ts";
import type { Agent } from "./agent.ts";
import type { GoalTables } from "./goal-tables.ts";
import type { Occupancy } from "./occupancy.ts";

/** In steps without gain. */
const JAMMED = 48;

/**
 * Gives each agent its target. Agents with one goal walk by one table until they touch those that are there already.
 * Each then takes a place of its own, the free position nearest to the goal, so that the crowd comes to rest.
 */
export class Gatherings {
  private readonly graph: MoveGraph;
  private readonly tables: GoalTables;
  private readonly standing: Occupancy;
  /** By goal. */
  private readonly members: Map<number, Set<Agent>> = new Map();
  /** By place. */
  private readonly owners: Map<number, Agent> = new Map();
  /** The goals whose places must be dealt again, each with the agents that have just come. */
  private readonly unsettled: Map<number, Agent[]> = new Map();

  constructor(graph: MoveGraph, tables: GoalTables, standing: Occupancy) {
    this.graph = graph;
    this.tables = tables;
    this.standing = standing;
  }

  join(agent: Agent): void {
    const { goal } = agent;
    const owner = this.owners.get(goal);
    if (owner !== undefined && owner.goal !== goal) this.giveUpPlace(owner);
    this.members.set(goal, (this.members.get(goal) ?? new Set<Agent>()).add(agent));
    this.aim(agent, goal);
  }

  leave(agent: Agent): void {
    const members = this.members.get(agent.goal) as Set<Agent>;
    this.giveUpPlace(agent);
    members.delete(agent);
    if (members.size === 0) this.members.delete(agent.goal);
  }

  /** Call it before each step. */
  update(isMapEdited: boolean): void {
    for (const [goal, members] of this.members) {
      if (members.size === 1 && !this.owners.has(goal)) continue;
      if (isMapEdited) this.unsettle(goal);
      for (const agent of members) {
        if (agent.hasPlace) this.tradePlace(agent);
        else if (!agent.isStranded && this.touchesGathering(agent)) this.unsettle(goal).push(agent);
      }
    }
    for (const [goal, newcomers] of this.unsettled) this.dealPlaces(goal, newcomers);
    this.unsettled.clear();
  }

  private unsettle(goal: number): Agent[] {
    const newcomers = this.unsettled.get(goal) ?? [];
    this.unsettled.set(goal, newcomers);
    return newcomers;
  }

  private touchesGathering({ position, goal }: Agent): boolean {
    const isFellow = (other: Agent | null | undefined): boolean => other?.goal === goal && other.hasPlace;
    const isPart = (at: number): boolean =>
      at === goal || isFellow(this.owners.get(at)) || isFellow(this.standing.at(at));
    const { nodes, count } = this.graph.successors(position);
    for (let move = 0; move < count; move++) if (isPart(nodes[move])) return true;
    return isPart(position);
  }

  /** Whoever has one of the nearest places keeps it, and the others close in. */
  private dealPlaces(goal: number, newcomers: readonly Agent[]): void {
    const holders = [...(this.members.get(goal) ?? [])].filter((agent) => agent.hasPlace);
    const places = this.placesRound(goal, holders.length + newcomers.length);
    const displaced = holders.filter((agent) => !places.delete(agent.table.goal));
    for (const agent of displaced) this.giveUpPlace(agent);
    const homeless: Agent[] = [];
    for (const agent of [...displaced, ...newcomers]) {
      if (places.delete(agent.position)) this.givePlace(agent, agent.position);
      else homeless.push(agent);
    }
    for (const [index, place] of [...places].entries()) this.givePlace(homeless[index], place);
  }

  /** At most `count` positions, the fewest moves from the goal first, that no other goal has a claim to. */
  private placesRound(goal: number, count: number): Set<number> {
    const places = new Set<number>();
    const reached = new Set(this.graph.canStand(goal) ? [goal] : []);
    for (const position of reached) {
      if (places.size === count) break;
      const isOthers = this.members.has(position) || (this.owners.get(position)?.goal ?? goal) !== goal;
      if (position === goal || !isOthers) places.add(position);
      const moves = this.graph.successors(position);
      for (let move = 0; move < moves.count; move++) reached.add(moves.nodes[move]);
    }
    return places;
  }

  /**
   * Places are all alike, so an agent need not squeeze past a fellow: the two trade. They do so only if it lowers the sum
   * of the squares of their costs, and so trading comes to an end.
   */
  private tradePlace(agent: Agent): void {
    if (agent.isAtTarget || agent.isStranded) return;
    const here = agent.position;
    const { nodes, count } = this.graph.successors(here);
    // A table may search, which overwrites `nodes`.
    for (const there of nodes.slice(0, count)) {
      const fellow = this.standing.at(there);
      if (!fellow?.hasPlace || fellow.isStranded || !this.mayTrade(agent, fellow)) continue;
      const kept = agent.costFrom(here) ** 2 + fellow.costFrom(there) ** 2;
      if (fellow.costFrom(here) ** 2 + agent.costFrom(there) ** 2 >= kept) continue;
      [agent.table, fellow.table] = [fellow.table, agent.table];
      this.owners.set(agent.table.goal, agent).set(fellow.table.goal, fellow);
      return;
    }
  }

  /** Where two gatherings have grown into each other and are jammed, any place will do but a goal itself. */
  private mayTrade(agent: Agent, other: Agent): boolean {
    if (agent.goal === other.goal) return true;
    return agent.stepsWithoutGain > JAMMED && agent.table.goal !== agent.goal && other.table.goal !== other.goal;
  }

  private givePlace(agent: Agent, place: number): void {
    agent.hasPlace = true;
    this.owners.set(place, agent);
    this.aim(agent, place);
  }

  giveUpPlace(agent: Agent): void {
    if (!agent.hasPlace) return;
    agent.hasPlace = false;
    this.owners.delete(agent.table.goal);
    this.unsettle(agent.goal);
    this.aim(agent, agent.goal);
  }

  private aim(agent: Agent, target: number): void {
    const old = agent.table;
    agent.table = this.tables.borrow(target);
    this.tables.giveBack(old);
  }
}
