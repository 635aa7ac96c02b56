import { listDirections } from "../../maze/directions.ts";
import type { MoveGraph } from "../../movement/move-graph.ts";
import type { Xoshiro } from "../../random/xoshiro.ts";
import { type Regions, settledRegions } from "../../search/regions.ts";
import { Agent } from "./agent.ts";
import { Gatherings } from "./gatherings.ts";
import type { Destination, FindRoute } from "./goal-table.ts";
import { GoalTables } from "./goal-tables.ts";
import type { Occupancy } from "./occupancy.ts";
import { Pibt } from "./pibt.ts";

/**
 * Whether a blocked agent drops to the lowest priority, so that others can move first. The intervals grow, to give
 * larger jams more time. An advancing agent keeps its priority, or two groups would push each other back and forth in a
 * long corridor.
 */
const losesPriority = ({ stepsLost: steps, isAdvancing }: Agent): boolean =>
  !isAdvancing && (steps === 32 || steps === 64 || (steps > 0 && steps % 128 === 0));

/**
 * If no agent has come nearer to its target for this many steps, the crowd counts as deadlocked, and they all stop
 * trying.
 */
const LONGEST_STANDSTILL = 1024;

/** Tracks a crowd's agents from step to step: which have a route, which go first, and which make no progress. */
export class Traffic {
  readonly graph: MoveGraph;
  readonly standing: Occupancy;
  private readonly tables: GoalTables;
  private readonly gatherings: Gatherings;
  private readonly pibt: Pibt;
  private readonly agents: Set<Agent> = new Set();
  /**
   * The agents that want to move. The one that has been moving longest is first, so each gets the top priority in time.
   */
  private readonly movers: Set<Agent> = new Set();
  /** The steps since any agent made progress, or anything was changed. */
  private standstill = 0;
  private fewestTrying: number = Infinity;

  constructor(graph: MoveGraph, findRoute: FindRoute, random: Xoshiro) {
    this.graph = graph;
    this.pibt = new Pibt(graph, random);
    this.standing = this.pibt.standing;
    this.tables = new GoalTables(graph, findRoute);
    this.gatherings = new Gatherings(graph, this.tables, this.standing);
  }

  add(position: number, to: Destination): Agent {
    const agent = new Agent(position, this.tables.borrow(to), this.tables.borrow(to));
    this.agents.add(agent);
    this.standing.put(position, agent);
    this.startTrip(agent);
    return agent;
  }

  send(agent: Agent, to: Destination): void {
    const [old, goal] = [agent.goal, this.tables.borrow(to)];
    // A game may repeat an order in every frame.
    if (goal !== old) {
      this.gatherings.leave(agent);
      agent.goal = goal;
      this.startTrip(agent);
    }
    this.tables.giveBack(old);
  }

  remove(agent: Agent): void {
    this.gatherings.leave(agent);
    this.wake();
    this.tables.giveBack(agent.goal);
    this.tables.giveBack(agent.table);
    this.standing.vacate(agent.position);
    this.agents.delete(agent);
    this.movers.delete(agent);
  }

  /** Returns how many agents are still trying to get somewhere. After 0, none moves until something is changed. */
  step(): number {
    const { agents, movers, graph } = this;
    const isMapEdited = this.tables.followEdits();
    if (isMapEdited) this.wake();
    if (this.standstill >= LONGEST_STANDSTILL) return 0;
    const regions = settledRegions(graph.board, graph.movement);
    if (isMapEdited) for (const agent of agents) this.checkRoute(agent, regions);
    this.gatherings.update(isMapEdited);
    for (const agent of agents) {
      this.checkRoute(agent, regions);
      const wantsToMove = !graph.canStand(agent.position) || !(agent.isAtTarget || agent.isStranded);
      if (!wantsToMove || losesPriority(agent)) movers.delete(agent);
      if (wantsToMove) movers.add(agent);
    }

    this.pibt.step([...movers]);

    let trying = 0;
    this.standstill++;
    for (const agent of agents) {
      // Trading places can look like progress for ever, so in a gathering only arrivals count.
      if (agent.takeStep() && !agent.hasPlace) this.standstill = 0;
      trying += Number(!agent.isAtTarget && !agent.isStranded);
    }
    if (trying < this.fewestTrying) this.standstill = 0;
    this.fewestTrying = Math.min(trying, this.fewestTrying);
    return this.standstill < LONGEST_STANDSTILL ? trying : 0;
  }

  private wake(): void {
    this.standstill = 0;
    this.fewestTrying = Infinity;
  }

  private startTrip(agent: Agent): void {
    const { board, movement } = this.graph;
    this.gatherings.join(agent);
    this.wake();
    agent.forgetDelay();
    agent.isStranded = !this.isJoined(agent, settledRegions(board, movement));
  }

  private checkRoute(agent: Agent, regions: Regions): void {
    agent.isStranded = !this.hasRoute(agent, regions);
    if (agent.isStranded && agent.hasPlace) {
      this.gatherings.giveUpPlace(agent);
      agent.isStranded = !this.hasRoute(agent, regions);
    }
    if (agent.table.isStale && !agent.isStranded && !agent.isAtTarget && this.isAtLocalMinimum(agent))
      agent.table.clear();
  }

  private hasRoute(agent: Agent, regions: Regions): boolean {
    const { board, blocked, extraCost } = this.graph;
    if (!this.isJoined(agent, regions)) return false;
    if (board.isReversible && blocked === null && extraCost === null && agent.table.target.ends !== null) return true;
    return this.footholdsOf(agent).some((position) => agent.table.costFrom(position) < Infinity);
  }

  /** Whether an agent is in the same region as its target. It needs no search, but it sees only walls. */
  private isJoined(agent: Agent, regions: Regions): boolean {
    const { table, position } = agent;
    const { ends } = table.target;
    if (!this.graph.canStand(position))
      return this.footholdsOf(agent).some((beside) => isJoinedTo(beside, ends, regions));
    return table.isEnd(position) || isJoinedTo(position, ends, regions);
  }

  /** Its position or, if that has turned to wall, the floor beside it. */
  private footholdsOf({ position }: Agent): number[] {
    const { graph } = this;
    if (graph.canStand(position)) return [position];
    const beside = listDirections(graph.grid.neighbours(position)).map((side) => graph.grid.step(position, side));
    return beside.filter((other) => graph.canStand(other));
  }

  /** Whether an old table has led the agent to a position from which no move leads nearer. */
  private isAtLocalMinimum({ position, table }: Agent): boolean {
    const cost = table.knownCostFrom(position);
    const { nodes, count } = this.graph.successors(position);
    for (let move = 0; move < count; move++) if (table.knownCostFrom(nodes[move]) < cost) return false;
    return true;
  }
}

function isJoinedTo(position: number, ends: readonly number[] | null, regions: Regions): boolean {
  const region = regions.regionOf(position);
  for (const end of ends ?? [position]) if (regions.regionOf(end) === region) return true;
  return false;
}
