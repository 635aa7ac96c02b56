import { includes, listDirections, NONE, NORTH_EAST } from "../../maze/directions.ts";
import type { MoveGraph } from "../../movement/move-graph.ts";
import { MOVES, type Moves } from "../../movement/moves.ts";
import type { Xoshiro } from "../../random/xoshiro.ts";
import type { Agent } from "./agent.ts";
import { Occupancy } from "./occupancy.ts";
import { SwapRule } from "./swap-rule.ts";

/** A push passes along a line of agents by recursion. This limit keeps it from overflowing the stack. */
const LONGEST_PUSH = 1000;

/**
 * Tie-breaking penalties, as shares of the cheapest step. They are small enough to decide only between moves that are
 * about as good.
 */
const IN_THE_WAY = 0.04;
const TAKEN = 0.02;
const DIAGONAL = 0.015;
const CHANCE = 0.01;

/**
 * The rules can repeat in a cycle. To break it, an agent that has made no progress for this many steps sometimes moves
 * at random.
 */
const STEPS_BEFORE_RANDOM_MOVES = 48;
const RANDOM_MOVE_CHANCE = 1 / 8;

/** A penalty that is larger than any difference between costs. */
const LAST_RESORT = 1e15;

/**
 * Priority inheritance with backtracking (Okumura, Machida, Défago and Tamura, 2022) plans one step for all agents.
 *
 * In order of priority, each reserves the best position that is left. An agent that stands there inherits the priority
 * and must move off first. If it cannot, it stays, and the agent that pushed it tries its next best position. Each
 * agent is planned once, so a step takes time in proportion to their number.
 */
export class Pibt {
  readonly standing: Occupancy;
  private readonly reserved: Occupancy;
  private readonly graph: MoveGraph;
  private readonly random: Xoshiro;
  private readonly swapRule: SwapRule;
  private readonly planned: Agent[] = [];

  constructor(graph: MoveGraph, random: Xoshiro) {
    this.standing = new Occupancy(graph.size);
    this.reserved = new Occupancy(graph.size);
    this.graph = graph;
    this.random = random;
    this.swapRule = new SwapRule(graph, this.standing);
  }

  /**
   * `movers` are the agents that want to move, the most urgent first. The others move only if they are in the way.
   * Afterwards `standing` shows the agents at their `next`, and each must take its step.
   */
  step(movers: readonly Agent[]): void {
    const { planned, standing, reserved } = this;
    for (const agent of movers) if (agent.next === NONE) this.plan(agent, null, 0);
    for (const agent of planned) standing.vacate(agent.position);
    for (const agent of planned) {
      reserved.vacate(agent.next);
      standing.put(agent.next, agent);
    }
    planned.length = 0;
  }

  /** Sets `agent.next`. Returns false if the agent has nowhere to go, and so stays although it is pushed. */
  private plan(agent: Agent, pusher: Agent | null, depth: number): boolean {
    const here = agent.position;
    this.planned.push(agent);
    let choices = this.choicesOf(agent, pusher);
    // An agent that is pushed starts no swap of its own, which could undo the pusher's.
    const follower = choices.length > 1 && pusher === null ? this.swapRule.partnerOf(agent, choices[0]) : null;
    if (follower !== null) choices = this.retreatsAmong(choices, agent, follower);
    if (
      pusher === null &&
      agent.stepsLost > STEPS_BEFORE_RANDOM_MOVES &&
      !agent.isAdvancing &&
      this.random.fraction() < RANDOM_MOVE_CHANCE
    )
      choices = this.atRandom(choices, here);

    for (const choice of choices) {
      const other = this.standing.at(choice);
      if (!this.mayMove(here, choice) || (depth === LONGEST_PUSH && other?.next === NONE)) continue;
      this.reserve(agent, choice);
      if (other !== null && other.next === NONE && !this.plan(other, agent, depth + 1)) continue;
      if (follower?.next === NONE && choice === choices[0] && this.mayMove(follower.position, here)) {
        this.planned.push(follower);
        this.reserve(follower, here);
      }
      return true;
    }
    this.reserve(agent, here);
    return false;
  }

  private reserve(agent: Agent, position: number): void {
    agent.next = position;
    this.reserved.put(position, agent);
  }

  /**
   * The positions where the agent could be next, including its own, sorted by how much each would add to its journey.
   */
  private choicesOf(agent: Agent, pusher: Agent | null): number[] {
    const { graph, standing, random } = this;
    const here = agent.position;
    const { leastCost } = graph;
    const moves = this.movesFrom(here);
    // Copy the moves, because a table may run a search, which overwrites them.
    const choices: number[] = [];
    const losses: number[] = [];
    for (let move = 0; move < moves.count; move++) {
      choices.push(moves.nodes[move]);
      losses.push(moves.costs[move]);
    }
    const isInWall = !graph.canStand(here);
    const costHere = isInWall ? 0 : agent.costFrom(here);
    const pushersCost = pusher === null || pusher.isStranded ? 0 : pusher.table.knownCostFrom(here);
    for (let index = 0; index < choices.length; index++) {
      const choice = choices[index];
      const isInTheWay = pusher !== null && pusher.table.knownCostFrom(choice) < pushersCost;
      // Avoid backing into a corridor where the pusher would then have to pass this agent.
      if (isInTheWay && this.swapRule.mustPass(pusher, agent, here, choice)) losses[index] += LAST_RESORT;
      // An agent without a route has no table to warn it of one-way moves, so forbid any move that it cannot undo.
      if (agent.isStranded && !isInWall && graph.successors(choice).costOf(here) === Infinity) losses[index] = Infinity;
      const isFreeDiagonal = graph.movement.diagonalLength === 1 && graph.board.directionTo(here, choice) >= NORTH_EAST;
      const penalty =
        (isInTheWay ? IN_THE_WAY : 0) + (standing.at(choice) === null ? 0 : TAKEN) + (isFreeDiagonal ? DIAGONAL : 0);
      losses[index] += agent.costFrom(choice) - costHere + leastCost * (penalty + CHANCE * random.fraction());
    }
    choices.push(here);
    losses.push(isInWall ? LAST_RESORT : agent.isAtTarget ? 0 : leastCost);
    return inOrderOf(losses, choices);
  }

  /**
   * Sorts the choices for a swap: first backing away, then waiting, and last the agent's best move or its follower's
   * position.
   */
  private retreatsAmong(choices: number[], agent: Agent, follower: Agent): number[] {
    const losses = choices.map((choice) => {
      if (choice === agent.position) return 1;
      if (choice === choices[0] || choice === follower.position) return 2;
      return (this.standing.at(choice) === null ? 0 : TAKEN) + CHANCE * this.random.fraction();
    });
    return inOrderOf(losses, choices);
  }

  private atRandom(choices: number[], here: number): number[] {
    const losses = choices.map((choice) => (choice === here ? 1 : this.random.fraction()));
    return inOrderOf(losses, choices);
  }

  /** The moves from a position. If a door has closed on an agent, it may step to any floor beside it. */
  private movesFrom(position: number): Moves {
    const { graph } = this;
    const { grid } = graph;
    if (graph.canStand(position)) return graph.successors(position);
    MOVES.count = 0;
    for (const side of listDirections(grid.neighbours(position))) {
      if (graph.canStand(grid.step(position, side))) MOVES.add(grid.step(position, side), 0);
    }
    return MOVES;
  }

  /** Whether a move is free of conflicts: no two agents may end on one position, swap places, or cross at a corner. */
  private mayMove(from: number, to: number): boolean {
    if (this.reserved.at(to) !== null) return false;
    return from === to || (this.standing.at(to)?.next !== from && !this.isCrossed(from, to));
  }

  private isCrossed(from: number, to: number): boolean {
    const { board, grid, movement } = this.graph;
    if (!board.hasCorners || (movement.diagonals === "never" && !board.hasLinks)) return false;
    const side = board.directionTo(from, to) - NORTH_EAST;
    const sides = grid.neighbours(from);
    if (side < 0 || !includes(sides, side) || !includes(sides, (side + 1) % 4)) return false;
    const left = grid.step(from, side);
    const right = grid.step(from, (side + 1) % 4);
    return this.standing.at(left)?.next === right || this.standing.at(right)?.next === left;
  }
}

/**
 * Sorts choices by their loss, lowest first, with insertion sort. An infinite loss marks a move with no way back, which
 * is dropped.
 */
function inOrderOf(losses: number[], choices: number[]): number[] {
  for (let sorted = 1; sorted < choices.length; sorted++) {
    const loss = losses[sorted];
    const choice = choices[sorted];
    let index = sorted;
    for (; index > 0 && losses[index - 1] > loss; index--) {
      losses[index] = losses[index - 1];
      choices[index] = choices[index - 1];
    }
    losses[index] = loss;
    choices[index] = choice;
  }
  while (losses[choices.length - 1] === Infinity) choices.pop();
  return choices;
}
