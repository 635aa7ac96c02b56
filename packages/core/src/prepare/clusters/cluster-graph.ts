import { IntList } from "../../collections/int-list.ts";
import type { Board } from "../../maze/board.ts";
import { NONE } from "../../maze/directions.ts";
import { otherEnd } from "../../maze/links.ts";
import type { RowGrid } from "../../maze/shapes/row-grid.ts";
import { MoveGraph } from "../../movement/move-graph.ts";
import type { Movement } from "../../movement/movement.ts";
import { Moves } from "../../movement/moves.ts";
import { plainRules } from "../../movement/rules.ts";
import type { Budget } from "../../run/run.ts";
import { tilesOf } from "../../search/goals.ts";
import { EdgeLists } from "../edge-lists.ts";
import { entrancesOn } from "./entrances.ts";
import { type Leg, LegFinder } from "./legs.ts";
import { neededLegs } from "./needed-legs.ts";
import { ClusterTiling } from "./tiling.ts";

/** Building a cluster takes about this many steps, not counting its searches. */
const STEPS_A_CLUSTER = 200;

/** Ends a list of directions. */
export const LEG_END = 255;

interface Cluster {
  readonly nodes: readonly number[];
  /** The directions of its legs, each closed by LEG_END. An edge's `leg` is an index here. */
  readonly steps: Uint8Array;
}

/** A listener for changes to the graph. */
export interface GraphWatcher {
  /** Called when a node's number is given to a new node. */
  nodeAdded(node: number): void;
  /** Called for each node whose edges may have changed, once all clusters have been rebuilt. */
  edgesChanged(node: number): void;
}

/**
 * The abstract graph of HPA* (Botea, Müller and Schaeffer, 2004). Its nodes are the entrances on the borders of
 * clusters, and the ends of links. Its edges are the legs between a cluster's nodes, and the links. An edit invalidates
 * only the clusters that hold it.
 */
export class ClusterGraph {
  readonly tiling: ClusterTiling;
  readonly legFinder: LegFinder;
  readonly clusters: Cluster[] = [];
  /** Each node's position, or NONE if its number is not in use. */
  readonly positions: IntList = new IntList();
  watcher: GraphWatcher | null = null;
  private readonly board: Board;
  private readonly moves: MoveGraph;
  /** A node on a border has a side in each of two clusters. At `2 * node + side`: that cluster or NONE, and its edges there. */
  private readonly homes: IntList = new IntList();
  private readonly edges: EdgeLists = new EdgeLists(64);
  private readonly free: IntList = new IntList();
  /** The nodes of each border. */
  private readonly entrances: (readonly number[])[] = [];
  /** The nodes at the ends of links, by position. */
  private readonly linkNodes: Map<number, number> = new Map();
  private readonly dirty: Set<number>;
  private readonly changed: Set<number> = new Set();
  private readonly list: Moves = new Moves();
  private mark: number;

  constructor(board: Board, movement: Movement) {
    this.board = board;
    this.moves = new MoveGraph(board, plainRules(movement));
    this.moves.lengths = movement.choosingLengths;
    this.tiling = new ClusterTiling(board.grid as RowGrid);
    this.legFinder = new LegFinder(this.moves, this.tiling);
    this.dirty = new Set(Array(this.tiling.count).keys());
    this.mark = board.edits.mark();
  }

  /**
   * Rebuilds the clusters that edits have invalidated, until the budget is used up. Returns whether the graph is up to
   * date.
   */
  update(budget: Budget): boolean {
    const { board, dirty, changed, legFinder } = this;
    if (this.mark !== board.edits.mark() && !this.readEdits(budget)) return false;
    for (const cluster of dirty) {
      if (budget.left <= 0) return false;
      const before = legFinder.work;
      this.build(cluster);
      dirty.delete(cluster);
      budget.spend(STEPS_A_CLUSTER + Math.ceil(legFinder.work - before));
    }
    for (const node of changed) {
      if (budget.spend(4)) return false;
      changed.delete(node);
      this.watcher?.edgesChanged(node);
    }
    return true;
  }

  /** Frees the spare memory after building, but keeps some room for edits. */
  trim(): void {
    this.edges.repack(1 / 8);
  }

  /** One of a node's two clusters. `side` is 0 or 1. The end of a link has only one cluster, so its other is NONE. */
  clusterOf(node: number, side: number): number {
    return this.homes.get(2 * node + side);
  }

  /** The edges out of a node. The list is reused. `reprice` may give a leg another cost. */
  successors(node: number, reprice?: (cost: number, steps: Uint8Array, firstStep: number) => number): Moves {
    const { list, board } = this;
    const { first, end, targets, lengths, legs } = this.edges;
    list.count = 0;
    for (let side = 2 * node; side < 2 * node + 2; side++) {
      for (let edge = first[side], last = end[side]; edge < last; edge++) {
        const cost = reprice ? reprice(lengths[edge], this.stepsOf(side), legs[edge]) : lengths[edge];
        if (cost < Infinity) list.add(targets[edge], cost);
      }
    }
    if (board.links === null) return list;
    const position = this.positions.get(node);
    if (this.linkNodes.get(position) !== node) return list;
    for (const link of board.links.at(position)) {
      const other = this.linkNodes.get(otherEnd(link, position));
      if (other !== undefined && (!link.oneWay || link.from === position)) list.add(other, link.cost);
    }
    return list;
  }

  /** Adds to a route the positions after `from` on the cheapest edge to `to`. */
  unpack(from: number, to: number, route: IntList): void {
    const { edges } = this;
    const price = this.successors(from).costOf(to);
    for (let side = 2 * from; side < 2 * from + 2; side++) {
      const edge = edges.find(side, to);
      if (edge === NONE || edges.lengths[edge] !== price) continue;
      this.follow(this.stepsOf(side), edges.legs[edge], route);
      return;
    }
    route.push(this.positions.get(to));
  }

  /** Adds to a route the positions to which some directions lead from its end. */
  follow(steps: ArrayLike<number>, first: number, route: IntList): void {
    const { grid } = this.board;
    for (let step = first, position = route.last(); step < steps.length && steps[step] !== LEG_END; step++) {
      position = grid.step(position, steps[step]);
      route.push(position);
    }
  }

  /** Marks the clusters that new edits have invalidated. Returns false if the budget ran out first. */
  private readEdits(budget: Budget): boolean {
    const { board, tiling, dirty } = this;
    const edited = board.edits.since(this.mark);
    if (edited === null) {
      this.mark = board.edits.mark();
      for (let cluster = 0; cluster < tiling.count; cluster++) dirty.add(cluster);
    }
    // Between diamonds, a step's corners can lie outside the rows and columns of its ends.
    const margin = board.grid.isSquare ? 0 : 1;
    for (const position of edited ?? []) {
      for (const cluster of tiling.clustersNear(position, margin)) dirty.add(cluster);
      this.mark++;
      if (budget.spend()) return false;
    }
    return true;
  }

  private stepsOf(side: number): Uint8Array {
    return this.clusters[this.homes.get(side)].steps;
  }

  private build(cluster: number): void {
    const { tiling, legFinder, homes, edges, board } = this;
    const nodes = [
      ...tiling.bordersOf(cluster).flatMap((border) => this.entrancesOf(border, cluster)),
      ...this.linkNodesOf(cluster),
    ];
    const positions = nodes.map((node) => this.positions.get(node));
    legFinder.enter(cluster, false);
    const legs: (Leg | null)[][] = [];
    for (const [index, from] of positions.entries()) {
      const known = board.hasOneWayTiles ? [] : legs.map((row) => row[index] && legFinder.reversed(row[index]));
      legs.push([...known, ...legFinder.legs([from], positions.slice(known.length))]);
    }
    const steps: number[] = [];
    for (const [a, needed] of neededLegs(legs).entries()) {
      const side = 2 * nodes[a] + Number(homes.get(2 * nodes[a]) !== cluster);
      edges.clear(side, needed.length);
      for (const b of needed) {
        const leg = legs[a][b] as Leg;
        edges.set(side, nodes[b], leg.cost, steps.length);
        steps.push(...leg.steps, LEG_END);
      }
      if (this.watcher !== null) this.changed.add(nodes[a]);
    }
    this.clusters[cluster] = { nodes, steps: Uint8Array.from(steps) };
  }

  /** Places a border's entrances again. Those that stay keep their numbers. */
  private entrancesOf(border: number, asker: number): readonly number[] {
    const { tiling, positions } = this;
    const old = this.entrances[border] ?? [];
    const clusters = tiling.clustersAt(border);
    const places = entrancesOn(tilesOf(this.board.grid, tiling.lineOf(border)), this.moves);
    const nodes = places.map(
      (place) => old.find((node) => positions.get(node) === place) ?? this.addNode(place, clusters),
    );
    if (nodes.length === old.length && nodes.every((node) => old.includes(node))) return old;
    for (const node of old) if (!nodes.includes(node)) this.removeNode(node);
    for (const cluster of clusters) if (cluster !== asker) this.dirty.add(cluster);
    this.entrances[border] = nodes;
    return nodes;
  }

  private linkNodesOf(cluster: number): number[] {
    const { board, tiling, linkNodes } = this;
    if (board.links === null) return [];
    const nodes: number[] = [];
    for (const tile of new Set(tilesOf(board.grid, tiling.boxOf(cluster)))) {
      const isEnd = board.links.isEnd[tile] === 1 && board.isFloor(tile);
      const old = linkNodes.get(tile);
      if ((!isEnd && old === undefined) || tiling.clusterOf(tile) !== cluster) continue;
      if (isEnd) nodes.push(linkNodes.set(tile, old ?? this.addNode(tile, [cluster, NONE])).get(tile) as number);
      else if (linkNodes.delete(tile)) this.removeNode(old as number);
      // The far end has a new edge too.
      for (const link of this.watcher === null ? [] : board.links.at(tile))
        this.changed.add(linkNodes.get(otherEnd(link, tile)) ?? nodes[0] ?? 0);
    }
    return nodes;
  }

  private addNode(position: number, clusters: readonly number[]): number {
    const { positions, homes, free } = this;
    const node = free.length > 0 ? free.pop() : positions.length;
    if (node === positions.length) positions.push(NONE);
    while (homes.length < 2 * positions.length) homes.push(NONE);
    this.edges.include(2 * node + 1);
    positions.set(node, position);
    homes.set(2 * node, clusters[0]);
    homes.set(2 * node + 1, clusters[1] === clusters[0] ? NONE : clusters[1]);
    this.watcher?.nodeAdded(node);
    return node;
  }

  private removeNode(node: number): void {
    this.positions.set(node, NONE);
    for (const side of [2 * node, 2 * node + 1]) this.edges.clear(side, 0);
    this.free.push(node);
  }
}
