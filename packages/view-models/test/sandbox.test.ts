import * as core from "@bearings/core";
import { boardOf, emptyMaze, NONE, waysOf } from "@bearings/core/internal/maze";
import { describe, expect, it } from "vitest";
import { EditSession } from "../src/edit/index.ts";
import {
  CrowdPlayer,
  codeFor,
  inspect,
  OVERLAYS,
  readSettings,
  retiled,
  SandboxTools,
  SCENE_NAMES,
  sceneOf,
  settingsOn,
  Walk,
  writeSettings,
} from "../src/sandbox/index.ts";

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
  const doors = { tiles: [], set: (tiles) => Object.assign(doors, { tiles }) };
  const middle = ([x, y]) => ({ x: x + 0.5, y: y + 0.5 });
  const use = (tool, from, to = from) => {
    tools.choose({ tool });
    const stroke = tools.press(middle(from), doors);
    stroke.move(middle(to));
    stroke.end();
  };
  return { session, tools, doors, use, ways: () => waysOf(boardOf(session.current.maze)) };
}

describe.each(SCENE_NAMES)("the scene %s", (name) => {
  const { map, settings } = sceneOf(name);

  it("has a route, comes back from a link, and its crowd arrives", () => {
    expect(inspect(map, settings).status).toBe("found");
    expect(readSettings(map, writeSettings(map, settings), settings.diagonals)).toEqual(settings);
    const walk = new Walk(copyOf(map), settings);
    for (let step = 0; step < 600 && walk.frame.counts.arrived < settings.units; step++) walk.step();
    expect(walk.frame.counts.arrived).toBe(settings.units);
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
  expect(readSettings(map, text, "never")).toEqual({ ...readSettings(map, "", "never"), doors: [7] });
  expect(readSettings(sceneOf("towers").map, text, "never").doors).toEqual([]);
});

describe("tools", () => {
  it("make a door, swing it, and erase it", () => {
    const { session, doors, use } = bench();
    const isOpen = () => boardOf(session.current.maze).isFloor(15);
    const states = ["door", "door", "door", "erase"].map((tool) =>
      [use(tool, [5, 1]), isOpen(), ...doors.tiles].slice(1),
    );
    expect(states).toEqual([[false, 15], [true, 15], [false, 15], [true]]);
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

it("another tiling keeps tiles, ends and links", () => {
  const { map } = sceneOf("dungeon");
  const back = retiled(retiled(map, "hex-odd-r"), "square");
  expect([core.toMatrix(back), back.goals, waysOf(boardOf(back))]).toEqual([
    core.toMatrix(map),
    map.goals,
    waysOf(boardOf(map)),
  ]);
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
