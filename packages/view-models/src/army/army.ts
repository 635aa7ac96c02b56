import { costAt, createObstacles, createRandom, createWorld, type Point, type Random } from "@bearings/core";
import { KINDS, TILES } from "./battlefield.ts";
import type { Battle, Order, Pathfinder, PathfinderMaker, Soldier } from "./pathfinder.ts";

/** How much of each frame may be spent on finding routes. */
export const FRAME_MILLISECONDS = 2;

const SOLDIERS = 300;
const ITEMS = 200;
const ENEMIES = 40;

/** There are 60 frames in a second. */
const ORDERS_A_FRAME = 33 / 60;
const FRAMES_A_STEP = 8;
const FRAMES_A_BUILDING = 30;
const FRAMES_A_REPAINT = 60;

const BUILDING_SIDE = 3;
/** With more buildings than this, the oldest is removed. */
const MOST_BUILDINGS = 40;

/** The extra cost is highest on an enemy, and falls to nothing at this radius. */
export const DANGER = { radius: 12, cost: 8 };

/**
 * A simulated strategy game. Units of three kinds are sent across the map, at each other and to the nearest item, while
 * they block each other and new buildings appear.
 */
export class Army {
  readonly battle: Battle;
  readonly soldiers: readonly Soldier[];
  readonly items: readonly Point[];
  /** The enemies' positions. The list is empty without a danger map. */
  enemies: readonly Point[] = [];
  /** For each building, its tiles and what they were before. */
  readonly buildings: { at: Point; id: number }[][] = [];
  /** For each order that was answered, the frames that it waited. 0 is the frame in which it was given. */
  readonly waits: number[] = [];
  orders = 0;
  frame = 0;
  private readonly pathfinder: Pathfinder;
  private readonly random: Random;

  /** `tiles[y][x]` are ids from TILES. */
  constructor(tiles: number[][], makePathfinder: PathfinderMaker, hasDanger: boolean, seed: string = "army") {
    const world = createWorld(tiles);
    const danger = hasDanger ? new Float32Array(world.width * world.height) : undefined;
    this.battle = { world, maps: KINDS.map((kind) => world.forUnit(kind)), blocked: createObstacles(world), danger };
    this.random = createRandom(seed);
    this.soldiers = Array.from({ length: SOLDIERS }, (_, index) => {
      const kind = index % KINDS.length;
      const at = this.placeFor(kind);
      this.battle.blocked.add(at, KINDS[kind]);
      return { kind, at, route: [] };
    });
    this.items = Array.from({ length: ITEMS }, () => this.placeFor(0));
    this.pathfinder = makePathfinder(this.battle);
  }

  /** Plays one frame. Returns the milliseconds that it spent on edits, orders and routes. `now` reads a clock. */
  play(now: () => number): number {
    const { frame } = this;
    if (frame % FRAMES_A_REPAINT === 0) this.repaintDanger();
    for (let index = frame % FRAMES_A_STEP; index < SOLDIERS; index += FRAMES_A_STEP) this.march(this.soldiers[index]);
    const start = now();
    const edited = frame % FRAMES_A_BUILDING === 0 ? this.build() : null;
    for (let chance = 0; chance < 2; chance++) if (this.random.next() < ORDERS_A_FRAME / 2) this.give(this.nextOrder());
    while (this.waits.length < this.orders && now() - start < FRAME_MILLISECONDS) this.pathfinder.work();
    const milliseconds = now() - start;
    if (edited !== null) this.pathfinder.catchUp?.(edited);
    this.frame++;
    return milliseconds;
  }

  private nextOrder(): Order {
    const { random, soldiers, items } = this;
    const [soldier, foe] = [random.pick(soldiers), random.pick(soldiers)];
    const { size } = KINDS[foe.kind];
    const click = { soldier, to: this.anywhere() };
    const attack = { soldier, to: { ...foe.at, width: size, height: size }, within: random.pick([1.5, 5]) };
    return random.pick([click, click, attack, { soldier, to: items }]);
  }

  private give(order: Order): void {
    const { soldier } = order;
    const { frame } = this;
    const { at } = soldier;
    soldier.route = [];
    this.orders++;
    this.pathfinder.ask(order, (path) => {
      this.waits.push(this.frame - frame);
      if (soldier.at === at) soldier.route = path.slice(1).reverse();
    });
  }

  /** A unit waits while something is in its way. */
  private march(soldier: Soldier): void {
    const next = soldier.route.at(-1);
    if (next === undefined) return;
    const { blocked } = this.battle;
    blocked.delete(soldier.at, KINDS[soldier.kind]);
    if (this.isFree(next, soldier.kind)) soldier.at = soldier.route.pop() as Point;
    blocked.add(soldier.at, KINDS[soldier.kind]);
  }

  /** Returns the tiles that it has edited. */
  private build(): Point[] {
    const { world, blocked, maps } = this.battle;
    const tiles = square(this.placeFor(0), BUILDING_SIDE).filter(
      (at) => costAt(maps[0], at) < Infinity && !blocked.has(at),
    );
    this.buildings.push(tiles.map((at) => ({ at, id: world.tileAt(at) as number })));
    for (const at of tiles) world.setTile(at, TILES.building);
    const razed = this.buildings.splice(0, this.buildings.length - MOST_BUILDINGS).flat();
    for (const { at, id } of razed) world.setTile(at, id);
    return [...tiles, ...razed.map(({ at }) => at)];
  }

  private repaintDanger(): void {
    const { danger, world } = this.battle;
    if (danger === undefined) return;
    const { radius, cost } = DANGER;
    danger.fill(0);
    this.enemies = Array.from({ length: ENEMIES }, () => this.placeFor(0));
    for (const enemy of this.enemies) {
      for (const at of square({ x: enemy.x - radius, y: enemy.y - radius }, 2 * radius + 1)) {
        const share = 1 - Math.hypot(at.x - enemy.x, at.y - enemy.y) / radius;
        if (share > 0 && world.tileAt(at) !== undefined) danger[at.y * world.width + at.x] += cost * share;
      }
    }
  }

  private isFree(at: Point, kind: number): boolean {
    const { maps, blocked } = this.battle;
    return costAt(maps[kind], at) < Infinity && !square(at, KINDS[kind].size).some((tile) => blocked.has(tile));
  }

  private placeFor(kind: number): Point {
    for (;;) {
      const at = this.anywhere();
      if (this.isFree(at, kind)) return at;
    }
  }

  private anywhere(): Point {
    return { x: this.random.int(this.battle.world.width), y: this.random.int(this.battle.world.height) };
  }
}

const square = ({ x, y }: Point, side: number): Point[] =>
  Array.from({ length: side * side }, (_, tile) => ({ x: x + (tile % side), y: y + Math.floor(tile / side) }));
