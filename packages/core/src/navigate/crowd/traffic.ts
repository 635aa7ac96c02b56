import { listDirections } from "../../maze/directions.ts";
import type { MoveGraph } from "../../movement/move-graph.ts";
import type { Xoshiro } from "../../random/xoshiro.ts";
import type { Regions } from "../regions.ts";
import { settledRegions } from "../settled-regions.ts";
import { Agent } from "./agent.ts";
import { Gatherings } from "./gatherings.ts";
import { GoalTables } from "./goal-tables.ts";
import type { Occupancy } from "./occupancy.ts";
import { Pibt } from "./pibt.ts";

/** The right of way is no use to an agent that needs others to sort themselves out first. A longer knot gets more time. */
const losesItsTurn = ({ stepsWithoutGain: steps }: Agent): boolean =>
  steps === 32 || steps === 64 || (steps > 0 && steps % 128 === 0);

/** A crowd's agents from step to step: who has a route, who goes first, and who is getting nowhere. */
export class Traffic {
  readonly graph: MoveGraph;
  readonly standing: Occupancy;
  private readonly tables: GoalTables;
  private readonly gatherings: Gatherings;
  private readonly pibt: Pibt;
  private readonly agents: Set<Agent> = new Set();
  /** Those that want to move. The longest under way is first, so each comes to have the right of way. */
  private readonly eager: Set<Agent> = new Set();

  constructor(graph: MoveGraph, random: Xoshiro) {
    this.graph = graph;
    this.pibt = new Pibt(graph, random);
    this.standing = this.pibt.standing;
    this.tables = new GoalTables(graph);
    this.gatherings = new Gatherings(graph, this.tables, this.standing);
  }

  add(position: number, goal: number): Agent {
    const agent = new Agent(position, this.tables.borrow(goal));
    this.agents.add(agent);
    this.standing.put(position, agent);
    this.setOff(agent);
    return agent;
  }

  send(agent: Agent, goal: number): void {
    // A game may repeat an order in every frame.
    if (goal === agent.goal) return;
    this.gatherings.leave(agent);
    agent.goal = goal;
    this.setOff(agent);
  }

  remove(agent: Agent): void {
    this.gatherings.leave(agent);
    this.tables.giveBack(agent.table);
    this.standing.vacate(agent.position);
    this.agents.delete(agent);
    this.eager.delete(agent);
  }

  /** Returns how many agents are neither there, stranded nor stuck. */
  step(): number {
    const { agents, eager, graph } = this;
    const isMapEdited = this.tables.followEdits();
    const regions = settledRegions(graph.board, graph.movement);
    if (isMapEdited) for (const agent of agents) this.checkRoute(agent, regions);
    this.gatherings.update(isMapEdited);
    for (const agent of agents) {
      this.checkRoute(agent, regions);
      const wantsToMove = !graph.board.isFloor(agent.position) || !(agent.isAtTarget || agent.isStranded);
      if (!wantsToMove || losesItsTurn(agent)) eager.delete(agent);
      if (wantsToMove) eager.add(agent);
    }

    this.pibt.step([...eager]);

    let moving = 0;
    for (const agent of agents) {
      agent.takeStep();
      moving += Number(!agent.isAtTarget && !agent.isStranded && !agent.isStuck);
    }
    return moving;
  }

  private setOff(agent: Agent): void {
    const { board, movement } = this.graph;
    this.gatherings.join(agent);
    agent.forgetDelay();
    agent.isStranded = !this.isJoined(agent, settledRegions(board, movement));
  }

  private checkRoute(agent: Agent, regions: Regions): void {
    agent.isStranded = !this.hasRoute(agent, regions);
    if (agent.isStranded && agent.hasPlace) {
      this.gatherings.giveUpPlace(agent);
      agent.isStranded = !this.hasRoute(agent, regions);
    }
    if (agent.table.isStale && !agent.isStranded && !agent.isAtTarget && this.isMisled(agent)) agent.table.clear();
  }

  private hasRoute(agent: Agent, regions: Regions): boolean {
    const { board } = this.graph;
    if (!this.isJoined(agent, regions)) return false;
    return board.isReversible || this.footholdsOf(agent).some((position) => agent.table.costFrom(position) < Infinity);
  }

  /** Without a search, and so blind to one-way moves. */
  private isJoined(agent: Agent, regions: Regions): boolean {
    const { board } = this.graph;
    if (!board.isFloor(agent.table.goal)) return false;
    const region = regions.regionOf(agent.table.goal);
    if (board.isFloor(agent.position)) return regions.regionOf(agent.position) === region;
    return this.footholdsOf(agent).some((position) => regions.regionOf(position) === region);
  }

  /** Its position or, if that has turned to wall, the floor beside it. */
  private footholdsOf({ position }: Agent): number[] {
    const { board, grid } = this.graph;
    if (board.isFloor(position)) return [position];
    const beside = listDirections(grid.neighbours(position)).map((side) => grid.step(position, side));
    return beside.filter((other) => board.isFloor(other));
  }

  /** Whether an old table has led the agent to a position from which no move leads nearer. */
  private isMisled({ position, table }: Agent): boolean {
    const cost = table.knownCostFrom(position);
    const { nodes, count } = this.graph.successors(position);
    for (let move = 0; move < count; move++) if (table.knownCostFrom(nodes[move]) < cost) return false;
    return true;
  }
}
