import fc from "fast-check";
import { addKey, addLink, createObstacles, createRandom, createWorld, setOneWay } from "../src/index.ts";
import { DIRECTION_NAMES, TILINGS } from "../src/internal/maze.ts";
import { RULES } from "./random-maps.ts";
import { keyOf, Reference, touching } from "./reference-world.ts";

const COST_TABLES = [
  { 0: 1, 2: 1, 3: 1 },
  { 0: 1, 3: 1 },
  { 0: 1, 2: 5, 3: 3 },
  { 0: 2, 2: 0.5, 3: 1.2 },
  { 0: 1, 1: 9, 2: 1 },
];

/** Runs a check on seeded worlds, each of which mixes some of: a tiling, terrain, a large unit, one-way tiles, links and keys. */
export function onWorlds(numRuns, check, choices = {}) {
  fc.assert(
    fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => check(new RandomWorld(seed, choices))),
    { numRuns },
  );
}

export const SOME_WRAP = [undefined, undefined, undefined, undefined, "x", "y", "both"];

/** A world, and the reference's model of it, edited together. */
class RandomWorld {
  constructor(
    seed,
    { side = 11, tilings = ["square", "square", null], sizes = [1, 1, 1, 2, 3], wraps = [undefined], keys = false },
  ) {
    const random = createRandom(seed);
    const tiling = random.pick(tilings) ?? random.pick(TILINGS.slice(1));
    const wrap = wraps.length > 1 ? random.pick(wraps) : wraps[0];
    const [width, height] = [0, 1].map(() => (wrap ? 6 + 2 * random.int((side / 2 - 1) | 0) : 1 + random.int(side)));
    const size = tiling === "square" ? random.pick(sizes) : 1;
    const [walls, patch] = [random.pick([0, 0.03, 0.15, 0.3]) / size ** 2, random.pick([1, 3, 6, 50])];
    const patches = Array.from({ length: 37 }, () => random.pick([0, 0, 2, 3]));
    const idAt = (x, y) =>
      random.next() < walls ? 1 : patches[(Math.floor(x / patch) + 7 * Math.floor(y / patch)) % 37];
    const ids = Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => idAt(x, y)));

    this.random = random;
    this.model = { tiling, wrap, ids, oneWays: new Map(), links: [], keys: [] };
    this.world = createWorld(ids, { tiling, wrap });
    this.unit = { costs: random.pick(COST_TABLES), size };
    this.edits = ["tile", "tile", ...["oneWay", "link"].filter(() => random.next() < 0.4)];
    this.takesKeys = keys && random.next() < 0.5;
    if (this.takesKeys) this.edits.push("key", "key");
    this.rules = { diagonals: tiling.startsWith("hex") ? "never" : random.pick([...RULES, "no-corners"]) };
    if (random.next() < 0.3) this.rules.diagonalCost = random.pick([1, 1.4, 1.75, 2]);
    this.edit(random.int(6));
    this.map = this.world.forUnit(this.unit);
    this.edit(random.int(6));
  }

  point() {
    return { x: this.random.int(this.world.width), y: this.random.int(this.world.height) };
  }

  points() {
    return this.model.ids.flatMap((row, y) => row.map((_, x) => ({ x, y })));
  }

  edit(count = 1 + this.random.int(4)) {
    const { random, model, world } = this;
    for (let edit = 0; edit < count; edit++) {
      const at = this.point();
      const kind = random.pick(this.edits);
      if (kind === "tile") {
        model.ids[at.y][at.x] = random.pick([0, 1, 1, 2, 3]);
        world.setTile(at, model.ids[at.y][at.x]);
      } else if (kind === "oneWay") {
        const possible = touching(model.tiling, at).map(({ direction }) => direction);
        const some = () => DIRECTION_NAMES.filter((name) => possible.includes(name) && random.next() < 0.4);
        const rule = random.pick([{}, { enter: some() }, { leave: some() }, { enter: some(), leave: some() }]);
        model.oneWays.set(keyOf(at), rule);
        setOneWay(world, at, rule);
      } else if (kind === "key") {
        this.editKeys(at);
      } else if (model.links.length > 0 && random.next() < 0.3) {
        model.links.splice(random.int(model.links.length), 1)[0].added.remove();
      } else {
        const link = { from: at, to: this.point(), cost: random.pick([0.1, 1, 3, 20]), oneWay: random.next() < 0.4 };
        if (keyOf(link.from) !== keyOf(link.to)) model.links.push({ ...link, added: addLink(world, link) });
      }
    }
  }

  /** Removes a key or adds one. Its doors are a few tiles, or a line right across the world. */
  editKeys(at) {
    const { random, model, world } = this;
    if (model.keys.length === 3 || (model.keys.length > 0 && random.next() < 0.2)) {
      model.keys.splice(random.int(model.keys.length), 1)[0].added.remove();
      return;
    }
    const [axis, through] = [random.pick(["x", "y", null]), this.point()];
    const isDoor = (point) => (axis === null ? random.next() < 0.1 : point[axis] === through[axis]);
    const doors = this.points().filter((point) => isDoor(point) && keyOf(point) !== keyOf(at));
    const added = addKey(world, { at, doors });
    model.keys.push({ at, doors, letter: added.letter, added });
  }

  /** Options for `solve`, with now and then several goals, a cost for turning, or other units. */
  query() {
    const { random } = this;
    const query = { ...this.rules, from: this.point(), to: this.point() };
    if (random.next() < 0.2) query.to = Array.from({ length: random.pick([2, 12]) }, () => this.point());
    if (random.next() < 0.2) query.turnCost = random.pick([0.1, 2]);
    if (random.next() < 0.2) query.blocked = createObstacles(this.world, [query.from, this.point(), this.point()]);
    return query;
  }

  /** Any mix of the options of movement. */
  moveOptions(from = this.point()) {
    const { random, world } = this;
    const options = { ...this.rules };
    if (random.next() < 0.15) options.turnCost = random.pick([0.1, 2]);
    if (random.next() < 0.4) {
      const others = Array.from({ length: random.pick([1, 3, (world.width * world.height) >> 3]) }, () => this.point());
      options.blocked = createObstacles(world, [from, ...others]);
    }
    if (random.next() < 0.25) {
      const extras = this.points().map(() => (random.next() < 0.7 ? 0 : random.pick([0.5, 3, Infinity])));
      const slope = (x, y, fromX, fromY) => extras[y * world.width + x] + (x > fromX ? 0.25 : 0) + (y < fromY ? 1 : 0);
      options.extraCost = random.pick([extras, Float32Array.from(extras), slope]);
    }
    return options;
  }

  /** Any mix of the options of `solve`. */
  fullQuery() {
    const { random, model } = this;
    const from = this.point();
    const query = { ...this.moveOptions(from), from, partial: random.next() < 0.4 };
    const goal = () => {
      if (query.partial && !model.wrap && random.next() < 0.1)
        return { x: random.int(40) - 20, y: random.int(40) - 20 };
      return random.next() < 0.25
        ? { ...this.point(), width: 1 + random.int(5), height: 1 + random.int(5) }
        : this.point();
    };
    query.to = random.next() < 0.25 ? Array.from({ length: random.pick([2, 9]) }, goal) : goal();
    if (random.next() < 0.35) query.within = random.pick([0.5, 1, 1.5, 2, 4.5]);
    if (random.next() < 0.1) query.needsSight = true;
    if (random.next() < 0.25) query.maxCost = random.pick([0, 3, 8, 20, 1000]);
    if (random.next() < 0.1) query.maxVisited = random.pick([1, 5, 30, 5000]);
    if (random.next() < 0.15) query.tolerance = random.pick([0.05, 1]);
    if (this.takesKeys && random.next() < 0.3) query.holding = [random.pick(["A", "B", "C"])];
    return query;
  }

  reference(query = this.rules) {
    return new Reference(this.model, this.unit, query);
  }
}
