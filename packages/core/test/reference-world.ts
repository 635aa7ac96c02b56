// A slow, plain model of a game's world that shares no code with the engine. It knows tiles by where they are drawn.

import { expect } from "vitest";

const COMPASS = ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"];
const SIDES_NEEDED = { never: 3, "no-corners": 2, "one-corner": 1, always: 0 };

export const keyOf = ({ x, y }) => `${x},${y}`;
export const isSame = (a, b) => a.x === b.x && a.y === b.y;

/** The middle of a tile, in a drawing where tiles that share a side are 1 apart. */
export function middleOf(tiling, { x, y }) {
  if (tiling === "square") return { x, y };
  const [kind, parity, axis] = tiling.split("-");
  const [width, pitch] = kind === "hex" ? [1, Math.sqrt(3) / 2] : [Math.SQRT2, Math.SQRT1_2];
  const shift = (line) => (Math.abs(line % 2) === (parity === "odd" ? 1 : 0) ? 0.5 : 0);
  return axis === "r" ? { x: (x + shift(y)) * width, y: y * pitch } : { x: x * pitch, y: (y + shift(x)) * width };
}

const touchingCache = new Map();

/** The tiles that touch one, on or off the map, each with its direction and whether they share only a corner. */
export function touching(tiling, at) {
  const key = `${tiling} ${keyOf(at)}`;
  if (touchingCache.has(key)) return touchingCache.get(key);
  const here = middleOf(tiling, at);
  const found = [];
  for (let y = at.y - 2; y <= at.y + 2; y++) {
    for (let x = at.x - 2; x <= at.x + 2; x++) {
      const there = middleOf(tiling, { x, y });
      const gap = Math.hypot(there.x - here.x, there.y - here.y);
      const direction = COMPASS.at(Math.round(Math.atan2(there.y - here.y, there.x - here.x) / (Math.PI / 4)));
      if (gap > 0.5 && gap < 1.5) found.push({ x, y, direction, isCorner: gap > 1.1 });
    }
  }
  touchingCache.set(key, found);
  return found;
}

/** `world`: { tiling, wrap, ids, oneWays (by key), links, keys }. `unit`: { costs, size }. `query`: the options of `solve`. It does not follow edits. */
export class Reference {
  constructor(world, unit, query = {}) {
    Object.assign(this, { world, unit, query, size: unit.size ?? 1, facts: new Map(), searches: new Map() });
    const own = new Set(query.from ? this.footprint(query.from).map(keyOf) : []);
    this.occupied = new Set([...(query.blocked ?? [])].map(keyOf).filter((key) => !own.has(key)));
  }

  /** A point beyond a joined edge comes in from the other side. */
  wrapped({ x, y }) {
    const { wrap, ids } = this.world;
    const round = (value, side) => ((value % side) + side) % side;
    return {
      x: wrap && wrap !== "y" ? round(x, ids[0].length) : x,
      y: wrap && wrap !== "x" ? round(y, ids.length) : y,
    };
  }

  footprint({ x, y }) {
    return this.tilesOf({ x, y, width: this.size, height: this.size });
  }

  tilesOf({ x, y, width = 1, height = 1 }) {
    return Array.from({ length: width * height }, (_, n) =>
      this.wrapped({ x: x + (n % width), y: y + Math.floor(n / width) }),
    );
  }

  extraCostOf(from, to) {
    const { extraCost = () => 0 } = this.query;
    return typeof extraCost === "function"
      ? extraCost(to.x, to.y, from.x, from.y)
      : extraCost[to.y * this.world.ids[0].length + to.x];
  }

  /** Infinity where the unit cannot stand. */
  costAt(at) {
    return this.tileFacts(at).cost;
  }

  /** A walker on a tile, with `held`: the letters of the keys that it had before, and of those under its footprint. */
  arriving(at, before = (this.query.holding ?? []).join("")) {
    const found = this.tileFacts(at).keys.filter((letter) => !before.includes(letter));
    return { ...at, held: found.length === 0 ? before : [...before, ...found].sort().join("") };
  }

  /** The cost of a place, and the letters of the keys and of the doors under a unit there. */
  tileFacts(at) {
    const key = keyOf(at);
    if (this.facts.has(key)) return this.facts.get(key);
    const footprint = this.footprint(at);
    const isUnder = (point) => footprint.some((tile) => isSame(tile, point));
    const lettersWhere = (test) => (this.world.keys ?? []).filter(test).map(({ letter }) => letter);
    const costOf = (tile) =>
      this.occupied.has(keyOf(tile)) ? Infinity : (this.unit.costs[this.world.ids[tile.y]?.[tile.x]] ?? Infinity);
    this.facts.set(key, {
      cost: Math.max(...footprint.map(costOf)),
      keys: lettersWhere((each) => isUnder(each.at)),
      doors: lettersWhere((each) => each.doors.some(isUnder)),
    });
    return this.facts.get(key);
  }

  /** Each has a cost, the keys held after it, and a direction unless it is a link. */
  movesFrom(at) {
    const { held } = this.arriving(at, at.held);
    const isOpen = (tile) =>
      this.costAt(tile) < Infinity && this.tileFacts(tile).doors.every((letter) => held.includes(letter));
    const { tiling, oneWays, links } = this.world;
    const { diagonals = "never", diagonalCost = Math.SQRT2 } = this.query;
    if (this.costAt(at) === Infinity) return [];
    const sides = touching(tiling, at).filter((tile) => !tile.isCorner && isOpen(tile));
    const steps = touching(tiling, at).flatMap(({ x, y, direction, isCorner }) => {
      const shared = sides.filter((side) => touching(tiling, side).some((t) => !t.isCorner && t.x === x && t.y === y));
      if (isCorner && shared.length < SIDES_NEEDED[diagonals]) return [];
      if (oneWays.get(keyOf(at))?.leave?.includes(direction) === false) return [];
      if (oneWays.get(keyOf(this.wrapped({ x, y })))?.enter?.includes(direction) === false) return [];
      return { ...this.wrapped({ x, y }), direction, cost: (isCorner ? diagonalCost : 1) * this.costAt({ x, y }) };
    });
    const jumps = links.flatMap(({ from, to, cost, oneWay }) => {
      const end = isSame(from, at) ? to : isSame(to, at) && !oneWay ? from : null;
      return end && this.costAt(end) < Infinity ? { ...end, cost } : [];
    });
    return [...steps, ...jumps]
      .filter(isOpen)
      .map((move) => ({ ...this.arriving(move, held), cost: move.cost + this.extraCostOf(at, move) }))
      .filter(({ cost }) => cost < Infinity);
  }

  withTurn(before, move) {
    const turns = before.direction && move.direction && before.direction !== move.direction;
    return { ...move, cost: before.cost + move.cost + (turns ? (this.query.turnCost ?? 0) : 0) };
  }

  /** The least cost to each tile that can be reached, by key: Bellman, Ford and Moore over tiles, directions and keys. */
  costsFrom(from) {
    if (!this.searches.has(keyOf(from))) this.searches.set(keyOf(from), this.search(from));
    return this.searches.get(keyOf(from));
  }

  search(from) {
    const least = new Map();
    const best = new Map();
    const moves = new Map();
    const changed = this.costAt(from) < Infinity ? [{ ...this.arriving(from), cost: 0 }] : [];
    for (const state of changed) {
      const key = keyOf(state);
      least.set(key, Math.min(least.get(key) ?? Infinity, state.cost));
      if (!moves.has(key + state.held)) moves.set(key + state.held, this.movesFrom(state));
      for (const next of moves.get(key + state.held).map((move) => this.withTurn(state, move))) {
        const nextKey = `${keyOf(next)} ${next.held} ${this.query.turnCost ? next.direction : ""}`;
        if (next.cost >= (best.get(nextKey) ?? Infinity) - 1e-12) continue;
        best.set(nextKey, next.cost);
        changed.push(next);
      }
    }
    return least;
  }

  /** The least that following a path can cost. Infinity if any move is not allowed. */
  walk(path) {
    let states = [{ ...path[0], cost: 0 }];
    for (const next of path.slice(1)) {
      const onward = states.flatMap((state) =>
        this.movesFrom(state)
          .filter((move) => isSame(move, next))
          .map((move) => this.withTurn(state, move)),
      );
      states = [...new Map(onward.sort((a, b) => b.cost - a.cost).map((state) => [state.direction, state])).values()];
    }
    return Math.min(...states.map(({ cost }) => cost));
  }

  /** The distance between two tiles with nothing in the way. */
  acrossOpenGround(a, b) {
    const { wrap, ids } = this.world;
    const shifts = (isJoined, side) => (isJoined ? [-side, 0, side] : [0]);
    const images = shifts(wrap && wrap !== "y", ids[0].length).flatMap((across) =>
      shifts(wrap && wrap !== "x", ids.length).map((down) => ({ x: b.x + across, y: b.y + down })),
    );
    return Math.min(...images.map((image) => this.straightAcross(a, image)));
  }

  straightAcross(a, b) {
    const { diagonals = "never", diagonalCost = Math.SQRT2 } = this.query;
    const [from, to] = [a, b].map((tile) => middleOf(this.world.tiling, tile));
    const along = (degrees) =>
      Math.abs(
        (to.x - from.x) * Math.cos((degrees * Math.PI) / 180) + (to.y - from.y) * Math.sin((degrees * Math.PI) / 180),
      );
    if (this.world.tiling.startsWith("hex")) {
      const first = this.world.tiling.endsWith("r") ? 30 : 0;
      return Math.round(Math.max(along(first), along(first + 60), along(first + 120)) / (Math.sqrt(3) / 2));
    }
    const first = this.world.tiling === "square" ? 0 : 45;
    const [less, more] = [along(first), along(first + 90)].map(Math.round).sort((p, q) => p - q);
    return more - less + less * (diagonals === "never" ? 2 : diagonalCost);
  }
}

/** What a result's path costs, if it takes links just where it says. Throws if a move is not allowed. */
export function costOfPath({ path, linksAt }, reference) {
  const step = (before, next, index) =>
    reference
      .movesFrom(before)
      .filter((move) => isSame(move, next) && !move.direction === linksAt.includes(index))
      .map((move) => reference.withTurn(before, move))
      .sort((a, b) => a.cost - b.cost)[0];
  return path.slice(1).reduce(step, { ...path[0], cost: 0 }).cost;
}

/** Checks a result's status and walks its path. Its cost is at most `factor` times the least. */
export function expectRoute(result, reference, factor = 1) {
  const { from, to } = reference.query;
  const goals = [to].flat();
  const costs = reference.costsFrom(from);
  const least = Math.min(...goals.map((goal) => costs.get(keyOf(goal)) ?? Infinity));
  let status = least === Infinity ? "unreachable" : "found";
  if (goals.every((goal) => reference.costAt(goal) === Infinity)) status = "goal-blocked";
  if (reference.costAt(from) === Infinity) status = "start-blocked";
  expect(result.status).toBe(status);
  if (status !== "found") return;
  expect([result.path[0], result.moves]).toEqual([from, result.path.length - 1]);
  expect(goals).toContainEqual(result.path.at(-1));
  expect(reference.walk(result.path)).toBeLessThan(result.cost + 1e-9);
  if (factor < Infinity) expect(result.cost).toBeLessThan(factor * least + 1e-9);
}

/**
 * Checks a result against everything that a query can ask for. Its cost is at most `factor` times the least.
 * `sees` says whether two tiles see each other.
 */
export function expectAnswerTo(result, reference, { factor = 1, sees } = {}) {
  const { from, to, partial, needsSight, within = needsSight ? Infinity : 0 } = reference.query;
  const { maxCost = Infinity, maxVisited = Infinity } = reference.query;
  if (reference.costAt(from) === Infinity) return expect(result.status).toBe("start-blocked");
  const isOnMap = ({ x, y }) => reference.world.ids[y]?.[x] !== undefined;
  const goals = [to].flat().map((area) => reference.tilesOf(area));
  const tilesOf = (goal) => (goal.some(isOnMap) ? goal.filter(isOnMap) : goal);
  const pairs = (at, goal) => reference.footprint(at).flatMap((own) => tilesOf(goal).map((tile) => [own, tile]));
  const reaches = (at, goal) =>
    within === 0
      ? goal.some((tile) => isSame(tile, at))
      : pairs(at, goal).some(
          (pair) =>
            reference.acrossOpenGround(...pair) <= within + 1e-9 &&
            (!needsSight || (isOnMap(pair[1]) && sees(...pair))),
        );
  const gapAt = (at) =>
    Math.min(...goals.flatMap((goal) => pairs(at, goal).map((pair) => reference.acrossOpenGround(...pair))));
  const leastOf = (places) => Math.min(...places.map(({ cost }) => cost));

  const all = [...reference.costsFrom(from)].map(([key, cost]) => ({
    x: +key.split(",")[0],
    y: +key.split(",")[1],
    cost,
  }));
  const ends = all.filter((at) => goals.some((goal) => reaches(at, goal)));
  const isFound = ends.length > 0 && leastOf(ends) <= maxCost + 1e-9;
  const isSpent = result.visited >= maxVisited && result.status !== "found";
  expect(result.visited).toBeLessThanOrEqual(maxVisited);
  if (!partial && (isSpent || !isFound)) {
    const isBlocked = within === 0 && goals.flat().every((tile) => reference.costAt(tile) === Infinity);
    const statuses =
      ends.length > 0 ? ["gave-up"] : maxCost < Infinity || isSpent ? ["gave-up", "unreachable"] : ["unreachable"];
    expect(isBlocked ? ["goal-blocked"] : statuses).toContain(result.status);
    return expect(result).toMatchObject({ path: [], cost: Infinity, goalIndex: -1, linksAt: [], shortest: false });
  }

  const { path, cost } = result;
  expect([result.status, path[0], result.moves]).toEqual([
    isFound && !isSpent ? "found" : "partial",
    from,
    path.length - 1,
  ]);
  expect(cost).toBeLessThanOrEqual(maxCost + 1e-9);
  expect(cost).toBeCloseTo(costOfPath(result, reference), 7);
  if (isSpent) return expect([result.goalIndex, result.shortest]).toEqual([-1, false]);

  let best = ends;
  if (isFound) expect(result.goalIndex).toBe(goals.findIndex((goal) => reaches(path.at(-1), goal)));
  else {
    const affordable = all.filter((at) => at.cost <= maxCost + 1e-9).map((at) => ({ ...at, gap: gapAt(at) }));
    const gap = Math.min(...affordable.map((at) => at.gap));
    best = affordable.filter((at) => at.gap < gap + 1e-9);
  }
  expect(best.map(keyOf)).toContain(keyOf(path.at(-1)));
  if (factor < Infinity) expect(cost).toBeLessThan(factor * leastOf(best) + 1e-9);
}
