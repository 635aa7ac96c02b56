import * as core from "@bearings/core";
import { boardOf, emptyMaze, NONE, sizedCopy, waysOf } from "@bearings/core/internal/maze";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { EditSession, readRules, USUAL_RULES, withoutRules, writeRules } from "../src/edit/index.ts";
import {
  CrowdPlayer,
  codeFor,
  hexagonsFor,
  inspect,
  largestTwoWayCrowd,
  OVERLAYS,
  obstacleToSandbox,
  readChoices,
  retiled,
  SandboxTools,
  SCENE_NAMES,
  sceneOf,
  settingsOn,
  Walk,
  writeChoices,
} from "../src/sandbox/index.ts";

const USUAL = { ...readChoices(""), ...USUAL_RULES };

const copyOf = (map) => core.unpack(core.pack(map));

/** Runs the code as a user would, and gives what it exports. */
function run(code) {
  const names = [...code.matchAll(/^export const (\w+)/gm)].map(([, name]) => name);
  const body = code.replace(/^import (.*) from "bearings"/, "const $1 = core").replace(/^export /gm, "");
  return new Function("core", `${body}\nreturn { ${names} };`)(core);
}

function bench() {
  const session = new EditSession();
  session.open(emptyMaze("blocks", 10, 5), {});
  const tools = new SandboxTools(session);
  const middle = ([x, y]) => ({ x: x + 0.5, y: y + 0.5 });
  const use = (tool, from, to = from) => {
    tools.choose({ tool });
    const stroke = tools.press(middle(from));
    stroke.move(middle(to));
    stroke.end();
  };
  return { session, tools, use, ways: () => waysOf(boardOf(session.current.maze)) };
}

describe.each(SCENE_NAMES)("the scene %s", (name) => {
  const { map, rules, choices: own } = sceneOf(name);
  const settings = { ...own, ...rules };

  it("has a route, comes back from a link, and its crowd arrives", () => {
    expect(inspect(map, settings).status).toBe("found");
    expect([readChoices(writeChoices(own)), readRules(map, writeRules(map, rules))]).toEqual([own, rules]);
    const walk = new Walk(copyOf(map), settings);
    for (let step = 0; step < 600 && walk.frame.counts.arrived < settings.units; step++) walk.step();
    expect(walk.frame.counts.arrived).toBe(settings.units);
  });

  it("lets the largest crowd that it offers change sides", () => {
    const choices = { ...settings, isFree: false, isTwoWay: true };
    const units = largestTwoWayCrowd(map, choices);
    const walk = new Walk(copyOf(map), { ...choices, units });
    for (let step = 0; step < 600 && walk.frame.counts.arrived < units; step++) walk.step();
    expect([units >= 100, walk.frame.counts.arrived]).toEqual([true, units]);
  });

  it.each(OVERLAYS)("gives code that finds what is on screen, with the overlay %s", (overlay) => {
    const edited = copyOf(map);
    core.setOneWay(edited, { x: map.start.x + 1, y: map.start.y }, { leave: ["east"] });
    core.setCost(edited, { x: map.start.x - 1, y: map.start.y }, 2.5);
    const choices = {
      overlay,
      isReleased: true,
      diagonals: "no-corners",
      turnCost: 0.1,
      size: 1 + (overlay.length % 2),
    };
    const chosen = settingsOn(edited, { ...settings, ...choices });
    const { route, seen, inRange, groups, cuts, crowd, agents, tick } = run(codeFor(edited, chosen));
    const { cost, count } = inspect(edited, chosen);
    expect([route.cost, (seen ?? inRange ?? groups ?? cuts ?? []).length]).toEqual([cost, count]);

    const walk = new Walk(edited, chosen);
    for (let step = 0; step < 10; step++) [tick(0.11), walk.step()];
    if (chosen.isFree) expect(agents.agents.flatMap(({ at }) => [at.x, at.y])).toEqual([...walk.frame.places]);
    else expect(crowd.units.map(({ at }) => at.y * map.width + at.x)).toEqual([...walk.frame.positions]);
  });
});

it("settings that are damaged, out of range or for another map fall back", () => {
  const { map } = sceneOf("door");
  const text = "overlay:xray,size:0,units:1e9,radius:2.5,turnCost:,body:0,later:1,doors:41x21.7.7.x.9999";
  expect({ ...readChoices(text), ...readRules(map, { sandbox: text }) }).toEqual({ ...USUAL, doors: [7] });
  expect(readRules(sceneOf("towers").map, { sandbox: text }).doors).toEqual([]);
  expect(withoutRules("overlay:cuts,size:2,released,doors:41x21.7")).toBe("overlay:cuts,released");
});

it("turns away a maze with keys, and takes one with floors in either tiling", () => {
  expect(obstacleToSandbox(core.generate({ width: 11, keys: 1 }))).toBe("hasKeys");
  const floors = core.generate({ width: 7, floors: 2 });
  for (const map of [floors, retiled(floors, hexagonsFor(floors))]) {
    expect(obstacleToSandbox(map)).toBeUndefined();
    for (const overlay of OVERLAYS) expect(inspect(map, { ...USUAL, overlay }).status).toBe("found");
    expect(run(codeFor(map, USUAL)).route.cost).toBe(core.solve(map).cost);
  }
});

describe("an overlay", () => {
  const parted = core.fromMatrix([[0, 0, 1, 0]], { start: { x: 0, y: 0 }, goals: [{ x: 3, y: 0 }] });

  it("of sight counts the floor that it lights, and no wall", () => {
    const { count, marks } = inspect(parted, { ...USUAL, overlay: "sight" });
    expect([count, ...marks]).toEqual([2, 0, 0, -1, -1]);
  });

  it("of cuts marks nothing when there is no route, on screen and in the code", () => {
    const { count, marks } = inspect(parted, { ...USUAL, overlay: "cuts" });
    expect([count, ...marks]).toEqual([undefined, -1, -1, -1, -1]);
    expect(run(codeFor(parted, { ...USUAL, overlay: "cuts" })).cuts).toEqual([]);
  });
});

it("the size that a map was opened for and the chosen size do not add up", () => {
  // The wall has a gap of 2 tiles near the ends, one of 3 further off, and one of 4 at the bottom.
  const rows = [..."..#...#...."].map((tile) => Array.from({ length: 11 }, (_, x) => Number(x === 5 && tile === "#")));
  const map = core.fromMatrix(rows, { start: { x: 0, y: 0 }, goals: [{ x: 7, y: 0 }] });
  const costs = (on, openedSize) => [2, 3, 4].map((size) => inspect(on, { ...USUAL, size, openedSize }).cost);
  expect(costs(map, 1)).toEqual([7, 13, 21]);
  expect(costs(sizedCopy(map, 2), 2)).toEqual([7, 13, 21]);
  expect(new Walk(copyOf(sizedCopy(map, 2)), { ...USUAL, units: 20 }).frame.positions).toHaveLength(20);
});

describe("tools", () => {
  it("make a door, swing it, and erase it", () => {
    const { session, use } = bench();
    const isOpen = () => boardOf(session.current.maze).isFloor(15);
    const states = ["door", "door", "door", "erase"].map((tool) =>
      [use(tool, [5, 1]), isOpen(), ...session.current.rules.doors].slice(1),
    );
    expect(states).toEqual([[false, 15], [true, 15], [false, 15], [true]]);
    const undone = states.map(() => [session.undo(), isOpen(), ...session.current.rules.doors].slice(1));
    expect(undone).toEqual([[false, 15], [true, 15], [false, 15], [true]]);
  });

  it("leave the terrain under a door, on screen and in the code", () => {
    const { session, tools, use } = bench();
    use("terrain", [5, 0], [5, 4]);
    use("wall", [5, 1], [5, 4]);
    use("door", [5, 0]);
    const code = codeFor(session.current.maze, { ...USUAL, ...session.current.rules });
    tools.swingAllDoors();
    expect(core.costAt(session.current.maze, { x: 5, y: 0 })).toBe(5);
    expect(run(`${code}setDoor(doors[0], true);\nexport const opened = solve(map).cost;`).opened).toBe(
      core.solve(session.current.maze).cost,
    );
  });

  it("point tiles along a drag, and link by a drag or by two taps, each as one step of the history", () => {
    const { session, tools, use, ways } = bench();
    use("oneWay", [5, 0], [3, 0]);
    expect(ways().oneWays).toEqual([5, 4, 3].map((x) => ({ at: { x, y: 0 }, leave: ["west"] })));
    use("link", [0, 0], [9, 0]);
    use("link", [0, 4]);
    expect(tools.linkFrom).toBe(40);
    use("link", [9, 4]);
    expect([ways().links.map(({ to }) => to.y), tools.linkFrom]).toEqual([[0, 4], NONE]);

    const before = ways();
    use("erase", [0, 0], [9, 0]);
    expect([ways().oneWays, ways().links.length]).toEqual([[], 1]);
    session.undo();
    expect([ways().oneWays.length, ways().links.length]).toEqual([3, before.links.length]);
    for (let step = 0; step < 3; step++) session.undo();
    expect(ways()).toEqual({ oneWays: [], links: [] });
  });
});

it.each([false, true])("a walk follows a wall, a link and a goal that change while it goes on (free: %s)", (isFree) => {
  const { session, use } = bench();
  const walk = new Walk(copyOf(session.current.maze), { units: 3, diagonals: "never", isFree, body: 0.4 });
  const after = (edit) => {
    edit();
    walk.step(copyOf(session.current.maze));
    for (let step = 0; step < 60; step++) walk.step();
    return walk.frame;
  };
  expect(after(() => use("wall", [5, 0], [5, 4])).counts.unreachable).toBe(3);
  expect(after(() => use("link", [0, 0], [9, 0])).counts.arrived).toBe(3);
  expect([...after(() => use("pan", [8, 2], [1, 4])).positions]).toContain(41);
});

describe("another tiling", () => {
  it("keeps tiles, costs, ends, links and one-way tiles, there and back", () => {
    const { session, use } = bench();
    use("terrain", [3, 1], [6, 1]);
    use("door", [4, 1]);
    use("link", [0, 0], [9, 4]);
    use("oneWay", [7, 4], [7, 0]);
    use("oneWay", [5, 3], [1, 3]);
    const contents = (map) => [boardOf(map).kinds, boardOf(map).costs, map.goals, waysOf(boardOf(map))];
    const { maze } = session.current;
    for (const tiling of ["hex-odd-r", "hex-odd-q"])
      expect(contents(retiled(retiled(maze, tiling), "square"))).toEqual(contents(maze));
  });

  it("lets a one-way corridor be walked in its direction only", () => {
    const tilings = fc.constantFrom("square", "hex-odd-r", "hex-even-r", "hex-odd-q", "hex-even-q");
    const headings = fc.constantFrom("north", "east", "south", "west");
    fc.assert(
      fc.property(tilings, headings, fc.constantFrom("enter", "leave"), (tiling, heading, part) => {
        const isUpright = heading === "north" || heading === "south";
        const tiles = [0, 1, 2, 3, 4].map((along) => (isUpright ? { x: 0, y: along } : { x: along, y: 0 }));
        if (heading === "north" || heading === "west") tiles.reverse();
        const map = core.fromMatrix(isUpright ? tiles.map(() => [0]) : [tiles.map(() => 0)]);
        for (const at of tiles) core.setOneWay(map, at, { [part]: [heading] });
        const other = retiled(map, tiling);
        expect(core.solve(other, { from: tiles[0], to: tiles[4] }).moves).toBe(4);
        expect(core.solve(other, { from: tiles[4], to: tiles[0] }).status).toBe("unreachable");
      }),
    );
  });

  it("gives a slanted one-way hexagon a way out on squares", () => {
    const map = core.fromMatrix(
      [0, 1, 2].map(() => [0, 0, 0]),
      { tiling: "hex-odd-r" },
    );
    core.setOneWay(map, { x: 1, y: 1 }, { leave: ["north-east"] });
    expect(waysOf(boardOf(retiled(map, "square"))).oneWays[0].leave).toEqual(["north", "north-east", "east"]);
  });

  it.each([
    [7, 7, "x", "hex-odd-r"],
    [7, 7, "y", "hex-odd-q"],
    [8, 7, "both", "hex-odd-q"],
    [7, 7, "both", undefined],
  ])("of a %ix%i map that wraps in %s is %s", (width, height, wrap, tiling) => {
    const map = core.fromMatrix(
      Array.from({ length: height }, () => Array(width).fill(0)),
      { wrap },
    );
    expect(hexagonsFor(map)).toBe(tiling);
    if (tiling) expect(retiled(map, tiling)).toMatchObject({ tiling, wrap });
  });
});

it("the player takes a frame a step, none while paused, and at rest only after an edit", () => {
  const player = new CrowdPlayer();
  const frameAt = (position, moving) => ({ positions: [position], statuses: [moving], counts: { moving, stuck: 0 } });
  let isEdited = false;
  const shows = (frame, elapsed) => {
    player.offer(frame, () => isEdited);
    player.tick(elapsed);
    return player.to === frame;
  };
  expect([shows(frameAt(0, 1), 0), shows(frameAt(1, 1), 50), shows(frameAt(1, 1), 70)]).toEqual([true, false, true]);
  player.togglePause();
  expect(shows(frameAt(2, 0), 999)).toBe(false);
  player.togglePause();
  expect([shows(frameAt(2, 0), 0), shows(frameAt(2, 0), 999)]).toEqual([true, false]);
  isEdited = true;
  expect(shows(frameAt(2, 0), 0)).toBe(true);
});
