import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { randomMaps } from "../../../test/random-maps.ts";
import { parseGrid } from "../../../test/reference.ts";
import { apart, clearanceAt } from "../../../test/reference-lines.ts";
import {
  addLink,
  createAgents,
  createObstacles,
  createRandom,
  createWorld,
  fromCosts,
  prepare,
  setCost,
  setOneWay,
  setWall,
  solveAnyAngle,
} from "../../index.ts";

const at = (x, y) => ({ x, y });
const mapOf = (text, options?) => fromCosts(parseGrid(text), options);
const drawn = (width, height, isWall = (_x, _y) => false) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => (isWall(x, y) ? Infinity : 1)));
const block = (count, x, y, columns) =>
  Array.from({ length: count }, (_, index) => at(x + (index % columns), y + Math.floor(index / columns)));
const statuses = (agents) => [...new Set(agents.agents.map(({ status }) => status))].sort();
const places = (agents) => agents.agents.map((agent) => agent.at);

/** Runs until nobody is moving, or for so many seconds. Returns the time that it took. */
function run(agents, most, onFrame = () => {}, step = 0.1) {
  let time = 0;
  do {
    agents.update(step);
    time += step;
    onFrame();
  } while (time < most && statuses(agents).includes("moving"));
  return time;
}

function expectRest(agents) {
  agents.update(3);
  const before = places(agents);
  agents.update(5);
  expect(places(agents)).toEqual(before);
}

/** What breaks a promise in this frame, if anything. */
function faultIn(rows, agents, distance = apart) {
  const bodies = agents.agents.map(({ at, radius }) => ({ ...at, radius }));
  for (const [index, body] of bodies.entries()) {
    if (!(clearanceAt(rows, body, body.radius) > body.radius - 1e-9)) return { inWall: body };
    const other = bodies.slice(0, index).find((one) => distance(one, body) < 0.8 * (one.radius + body.radius));
    if (other !== undefined) return { body, overlaps: other };
  }
  return null;
}

/** Links and one-way tiles, at random. Returns the tiles that can only be left eastwards. */
function addWays(map, { point, random }) {
  const some = () => Array.from({ length: random.pick([0, 0, 3]) }, point);
  const ledges = some();
  for (const ledge of ledges) setOneWay(map, ledge, { leave: ["east"] });
  for (const from of some()) {
    const to = point();
    if (apart(from, to) > 0) addLink(map, { from, to, oneWay: random.next() < 0.5 });
  }
  return ledges;
}

const radii = [0.1, 0.25, 0.4, 0.4, 0.5, 0.5, 0.7, 1];
const maps = randomMaps({ width: fc.integer({ min: 3, max: 14 }), costs: fc.boolean() });
const wraps = fc.constantFrom(undefined, undefined, "both");

describe("on random maps", () => {
  it("no body enters a wall, overlaps another by more than a fifth, or goes too fast, in any frame", () => {
    fc.assert(
      fc.property(maps, wraps, fc.boolean(), ({ draw, seed }, wrap, hasWays) => {
        const scene = draw();
        const { rows, point, random } = scene;
        const map = fromCosts(rows, { wrap });
        const { width, height } = map;
        const round = (offset, period) => (wrap ? offset - period * Math.round(offset / period) : offset);
        const distance = (a, b) => Math.hypot(round(a.x - b.x, width), round(a.y - b.y, height));
        // Negative indexes, and those past the end, show what is beyond a joined edge.
        const around = (items) =>
          new Proxy(items, { get: (_, index) => items[(Number(index) + 9 * items.length) % items.length] });
        const seen = wrap ? around(rows.map(around)) : rows;
        if (hasWays) addWays(map, scene);
        const agents = createAgents(map, { seed });
        const shared = point();
        const addOne = () => {
          const [place, radius] = [point(), random.pick(radii)];
          const isFree = agents.agents.every((other) => distance(other.at, place) >= other.radius + radius);
          if (!isFree || clearanceAt(seen, place, radius) < radius || 2 * radius > Math.min(width, height) / 2) return;
          agents.add({ at: place, to: random.pick([shared, point()]), radius, speed: random.pick([0.5, 3, 5, 14]) });
        };
        for (let count = 0; count < 25; count++) addOne();
        for (let frame = 0; frame < 60; frame++) {
          const event = random.int(15);
          const tile = point();
          const isBare = agents.agents.every((agent) => distance(agent.at, tile) > agent.radius + 0.75);
          if (event === 0) addOne();
          if (event === 1 && agents.agents.length > 0)
            random.pick(agents.agents).send(tile, { within: random.pick([0, 1.5]) });
          if (event === 2 && agents.agents.length > 0) random.pick(agents.agents).remove();
          if (event === 3 && isBare) {
            rows[tile.y][tile.x] = random.pick([1, 4, Infinity]);
            setCost(map, tile, rows[tile.y][tile.x]);
          }
          const [before, seconds] = [places(agents), random.pick([1e-5, 1 / 144, 1 / 60, 1 / 30, 0.11, 0.9])];
          agents.update(seconds);
          const isTooFast = (agent, index) => distance(agent.at, before[index]) > agent.speed * seconds + 1e-8;
          expect(faultIn(seen, agents, distance) ?? (!hasWays && agents.agents.some(isTooFast))).toBe(false);
        }
      }),
      { numRuns: 25 },
    );
  });

  it("an agent alone arrives exactly if its body has a route, and never goes against a one-way tile", () => {
    fc.assert(
      fc.property(maps, wraps, fc.constantFrom(...radii), fc.boolean(), ({ draw }, wrap, radius, isPrepared) => {
        const scene = draw();
        const map = fromCosts(scene.rows, { wrap });
        const ledges = addWays(map, scene);
        const fits = (end) => clearanceAt(scene.rows, end, radius) >= radius;
        const [from, to] = Array.from({ length: 30 }, scene.point).filter(fits);
        if (to === undefined) return;
        const agents = createAgents(isPrepared ? prepare(map) : map);
        const agent = agents.add({ at: from, to, radius, speed: 5 });
        const { status, linksAt } = solveAnyAngle(isPrepared ? prepare(map) : map, { from, to, radius });
        let last = from;
        const watch = () => {
          const isOn = (place, tile) => Math.round(place.x) === tile.x && Math.round(place.y) === tile.y;
          const left = ledges.find((ledge) => isOn(last, ledge) && !isOn(agent.at, ledge));
          if (left && apart(last, agent.at) < 0.2 && linksAt.length === 0)
            expect(agent.at.x).toBeGreaterThan(left.x + 0.499);
          last = agent.at;
        };
        run(agents, 30, watch, 0.025);
        expect(agent.status).toBe(status === "found" ? "arrived" : "unreachable");
        expect(apart(agent.at, status === "found" ? to : from)).toBeLessThan(1e-5);
      }),
      { numRuns: 120 },
    );
  });
});

describe("traffic", () => {
  function changeSides(rows, starts, seed, radius = 0.4) {
    const agents = createAgents(fromCosts(rows), { seed });
    const random = createRandom(seed);
    for (const start of starts) {
      const ends = [start, at(rows[0].length - 1 - start.x, start.y)];
      for (const [from, to] of [ends, ends.toReversed()])
        agents.add({ at: from, to, radius, speed: 3 + 2 * random.next() });
    }
    return agents;
  }
  const gate = drawn(41, 21, (x, y) => x === 20 && (y < 9 || y > 12));

  it("two groups of 50 change sides through a gate four tiles wide", () => {
    const agents = changeSides(gate, block(50, 3, 5, 5), 1);
    expect(run(agents, 120, () => expect(faultIn(gate, agents)).toBe(null), 0.37)).toBeLessThan(60);
    expectRest(agents);
    expect(statuses(agents)).toEqual(["arrived"]);
    expect(Math.max(...agents.agents.map((agent) => apart(agent.at, agent.to)))).toBeLessThan(0.21);
  });

  it.each([0.4, 0.5])("bodies of radius %d take turns in a winding corridor one tile wide", (radius) => {
    const rows = parseGrid(".....#######...../.......###......./.....#.###.#...../.....#.....#...../.....#######.....");
    const agents = changeSides(rows, [at(1, 1), at(1, 3)], 1, radius);
    run(agents, 60);
    expect(statuses(agents)).toEqual(["arrived"]);
  });

  it("the same seed and calls give the same run, however time is sliced", () => {
    const after = (seed, frames) => {
      const agents = changeSides(gate, block(15, 14, 8, 3), 1);
      agents.agents[0].speed += seed;
      for (let frame = 0; frame < frames; frame++) agents.update(5 / frames);
      return places(agents);
    };
    expect(after(0, 333)).toEqual(after(0, 1));
    expect(after(1, 1)).not.toEqual(after(0, 1));
  });

  it("one that has arrived makes way, and comes back", () => {
    const agents = createAgents(mapOf("....###..../.........../....###...."));
    const guard = agents.add({ at: at(5, 1) });
    const walker = agents.add({ at: at(0, 1), to: at(10, 1) });
    run(agents, 20);
    expect([guard.status, walker.status]).toEqual(["arrived", "arrived"]);
    expect(apart(guard.at, at(5, 1)) + apart(walker.at, at(10, 1))).toBeLessThan(0.1);
  });

  it("one that cannot get by says so, stops fighting, and goes on when it can", () => {
    const agents = createAgents(mapOf(".........."));
    const pair = [agents.add({ at: at(1, 0), to: at(8, 0) }), agents.add({ at: at(8, 0), to: at(1, 0) })];
    agents.update(1e9);
    expectRest(agents);
    const stuck = pair.find(({ status }) => status === "stuck");
    pair.find((agent) => agent !== stuck).remove();
    agents.update(5);
    expect(stuck.status).toBe("arrived");
  });

  it("agents that are added on one point move apart", () => {
    const rows = drawn(9, 9);
    const agents = createAgents(fromCosts(rows));
    for (let count = 0; count < 12; count++) agents.add({ at: at(4, 4) });
    agents.update(10);
    expect([faultIn(rows, agents), statuses(agents)]).toEqual([null, ["arrived"]]);
  });
});

describe("a gathering", () => {
  it("is round, and comes to rest", () => {
    const agents = createAgents(fromCosts(drawn(31, 21)));
    for (const start of block(60, 1, 7, 8)) agents.add({ at: start, to: at(22, 10) });
    expect(run(agents, 60)).toBeLessThan(20);
    expectRest(agents);
    expect(statuses(agents)).toEqual(["arrived"]);
    expect(Math.max(...places(agents).map((place) => apart(place, at(22, 10))))).toBeLessThan(
      1.4 * 0.4 * Math.sqrt(60),
    );
  });

  it("pushes nobody over a ledge", () => {
    const map = fromCosts(drawn(12, 10));
    for (let x = 0; x < 12; x++) setOneWay(map, at(x, 5), { leave: ["south"] });
    const agents = createAgents(map);
    for (const start of block(24, 0, 0, 12)) agents.add({ at: start, to: at(6, 4) });
    run(agents, 60);
    expect(statuses(agents)).toEqual(["arrived"]);
    expect(Math.max(...places(agents).map(({ y }) => y))).toBeLessThan(4.5);
  });

  it("forms beyond a link, while others take it the other way", () => {
    const rows = drawn(25, 11, (x) => x === 12);
    const map = fromCosts(rows);
    addLink(map, { from: at(8, 5), to: at(16, 5) });
    const agents = createAgents(map);
    for (const start of block(20, 0, 3, 4)) agents.add({ at: start, to: at(17, 5) });
    for (const start of block(10, 22, 3, 2)) agents.add({ at: start, to: at(2, 5) });
    run(agents, 90, () => expect(faultIn(rows, agents)).toBe(null));
    expect(statuses(agents)).toEqual(["arrived"]);
    expect(agents.agents.every((agent) => agent.at.x > 12 === agent.to.x > 12)).toBe(true);
  });
});

describe("orders and edits", () => {
  const doors = ".....#...../.........../.....#...../.....#...../...........";

  it("takes another way when a door shuts, says when there is none, and sets off when one opens", () => {
    const map = mapOf(doors);
    const agents = createAgents(map);
    const agent = agents.add({ at: at(0, 1), to: at(10, 1) });
    agents.update(0.5);
    setWall(map, at(5, 1));
    agents.update(0.5);
    expect(agent.velocity.y).toBeGreaterThan(0);
    setWall(map, at(5, 4));
    agents.update(1 / 60);
    expect([agent.status, agent.velocity]).toEqual(["unreachable", at(0, 0)]);
    setWall(map, at(5, 1), false);
    agents.update(5);
    expect([agent.status, apart(agent.at, agent.to) < 1e-6]).toEqual(["arrived", true]);
  });

  it("takes a short cut that opens, and minds blocked tiles", () => {
    const map = mapOf(doors);
    const blocked = createObstacles(map, [at(5, 1)]);
    const agents = createAgents(map, { blocked });
    const agent = agents.add({ at: at(0, 1), to: at(10, 1) });
    agents.update(0.2);
    expect(agent.velocity.y).toBeGreaterThan(1);
    blocked.clear();
    run(agents, 9, () => expect(agent.at.y).toBeLessThan(2));
  });

  it("steps out of a wall that is built on it", () => {
    const rows = drawn(5, 5);
    const map = fromCosts(rows);
    const agents = createAgents(map);
    for (const start of block(3, 1, 2, 3)) agents.add({ at: start });
    setWall(map, at(2, 2));
    rows[2][2] = Infinity;
    agents.update(0.01);
    expect(faultIn(rows, agents)).toBe(null);
  });

  it("goes round costly ground, by its own kind's map", () => {
    const world = createWorld(["..~~~..", "..~~~..", "..~~~..", "......."].map((row) => [...row]));
    const agents = createAgents(world.forUnit({ costs: { ".": 1, "~": 9 } }));
    const walker = agents.add({ at: at(0, 0), to: at(6, 0) });
    const duck = agents.add({ at: at(6, 1), to: at(0, 1), map: world.forUnit({ costs: { ".": 1, "~": 1 } }) });
    const trodden = [walker, duck].map(() => new Set());
    run(agents, 9, () => {
      for (const [
        index,
        {
          at: { x, y },
        },
      ] of [walker, duck].entries())
        trodden[index].add(world.tileAt(at(Math.round(x), Math.round(y))));
    });
    expect([statuses(agents), ...trodden.map((ids) => ids.has("~"))]).toEqual([["arrived"], false, true]);
  });

  it("chases a moving point round walls", () => {
    const rows = drawn(30, 15, (x, y) => x % 6 === 3 && y % 7 !== 1 + (x % 4));
    const agents = createAgents(fromCosts(rows));
    const prey = agents.add({ at: at(7, 7), to: at(29, 14), speed: 2 });
    const hunters = block(4, 0, 0, 2).map((start) => agents.add({ at: start, speed: 3.5 }));
    for (let frame = 0; frame < 30 * 20; frame++) {
      for (const hunter of hunters) hunter.send(prey.at, { within: 2 });
      agents.update(1 / 30);
    }
    expect(statuses(agents)).toEqual(["arrived"]);
    for (const hunter of hunters) expect(apart(hunter.at, prey.at)).toBeLessThan(2.5);
  });

  it("stops within range of a wall, and as near as it fits to a point beside one", () => {
    const agents = createAgents(mapOf("......./.....#./......."));
    const agent = agents.add({ at: at(0, 1), to: at(5, 1) });
    expect([agent.status, agent.arrived]).toEqual(["unreachable", false]);
    agent.send(at(5, 1), { within: 0.95 });
    agents.update(3);
    expect(agent.arrived).toBe(true);
    expect([agent.status, agent.at.x.toFixed(3)]).toEqual(["arrived", "4.050"]);
    agent.send(at(-0.45, 1));
    agents.update(3);
    expect([agent.status, agent.at.x.toFixed(3)]).toEqual(["arrived", "-0.100"]);
  });

  it("names the cause of bad input, and changes nothing", () => {
    const agents = createAgents(mapOf("..#/..."));
    const add = (options) => () => agents.add({ at: at(0, 0), ...options });
    expect(add({ radius: 0 })).toThrow("radius must be from 0.001 to 64, not 0");
    expect(add({ speed: NaN })).toThrow("speed must be from 0 to 1000, not NaN");
    expect(add({ at: at(2, 0) })).toThrow("cannot stand at 2,0, which is a wall");
    expect(add({ radius: 1.5 })).toThrow("has no room between the walls at 0,0");
    expect(add({ to: at(9, 0) })).toThrow("to 9,0 is outside the maze");
    expect(add({ to: { x: 0, y: 0, width: 2 } })).toThrow("not an area");
    expect(add({ map: mapOf("..") })).toThrow("must have the size");
    expect(() => agents.update(-1)).toThrow("seconds must be a number of at least 0");
    expect(() => agents.update(Infinity)).toThrow("seconds must be finite");
    expect(() => createAgents(mapOf("../..", { tiling: "hex-odd-r" }))).toThrow("needs a map of square tiles");
    expect(agents.agents).toEqual([]);
    const agent = agents.add({ at: at(0, 0) });
    agent.remove();
    agent.remove();
    expect(() => agent.send(at(1, 1))).toThrow("this agent was removed");
  });
});
