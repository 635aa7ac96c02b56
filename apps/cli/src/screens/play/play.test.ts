import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { addLink, fromMatrix, generate, setOneWay } from "@bearings/core";
import { hintShown, movesOf, newGame, takeHint } from "@bearings/core/internal/game";
import { wordCategory } from "@bearings/messages/facts/game";
import { courseOf } from "@bearings/view-models/game";
import { describe, expect, test } from "vitest";
import { drive, named } from "../../../test/drive-screens.ts";
import { scratchFolder } from "../../../test/run-cli.ts";
import { SMALL_ROUTE, smallMaze } from "../../../test/small-maze.ts";
import { DataFolder } from "../../store/data-folder.ts";
import { Recorder } from "../../store/recorder.ts";
import { dailyCourse } from "./courses.ts";
import { playScreen } from "./play-screen.ts";
import { replayOf } from "./replay-of.ts";

function play({
  folder = scratchFolder(),
  maze = smallMaze(),
  game = newGame(maze),
  title = "Small",
  ghost,
  storedAs,
  record,
} = {}) {
  const recorder = record && new Recorder(record, new DataFolder(folder).replays);
  return drive(folder, (host) => playScreen(host, { category: named(title), game, ghost }, { storedAs }), { recorder });
}

const items = (folder) => folder.readAll().map(({ item }) => item);

describe("playing", () => {
  test.each([
    [[..."ddssddss"]],
    [[..."lljjlljj"]],
    ["right right down down right right down down".split(" ")],
    [["D", "J"]],
    [["shift-right", "shift-down"]],
    [["d", "space", "s", "space"]],
  ])("%j wins", (keys) => {
    expect(
      play()
        .press(...keys)
        .text(),
    ).toMatch(/You win![\s\S]*Moves +8\b[\s\S]*A perfect route/);
  });

  test("the clock waits for the first move, and stands still in the help", () => {
    const app = play().wait(5000).press("d").wait(1200).press("?").wait(5000);
    expect(app.text()).toContain("run on to the next junction");
    expect(app.press("x").text()).toContain("Moves 1  Time 0:01.2");
  });

  test("trail, hint and restart show on the maze", () => {
    const app = play().press("d", "d");
    expect(app.text()).toContain("##S . P ##");
    expect(app.press("t").text()).toContain("##S   P ##");
    expect(app.press("i").text()).toMatch(/Hints 1[\s\S]*##\* \* \* ##/);
    expect(app.press("r").text()).toMatch(/^Small +Moves 0[\s\S]*##P {5}##/);
  });

  test("fog is chosen before the first move, and ranked apart", () => {
    const app = play().press("f");
    expect(app.text()).toContain("/ ");
    expect(app.press("d", "f").text()).toContain("Fog cannot change during a game");
    app.press(...SMALL_ROUTE.slice(1));
    expect(items(app.store.wins)).toMatchObject([{ fog: true }]);
  });

  test("level 3 scrolls at 80x24, and tells where the exit is until it shows", () => {
    const maze = generate({ width: 35, generator: "prim" });
    const app = play({ maze });
    expect(app.text()).toContain("Exit: 32 right, 32 down.");
    let game = newGame(maze);
    for (let next = hintShown(takeHint(game, 0)); next.length > 1; next = hintShown(takeHint(game, 0))) {
      app.press({ 1: "d", [-1]: "a", 35: "s", [-35]: "w" }[next[0] - game.path.at(-1)]);
      game = { ...game, path: [...game.path, next[0]] };
      expect(app.stack.draw().slice(1, 22).join("")).toContain("P");
    }
    expect(app.text()).not.toContain("Exit:");
  });

  test("control characters in a title do not reach the screen", () => {
    expect(play({ title: "a\x1b[2J\x07\x9bb" }).text()).toMatch(/^[ -~\n]+$/);
  });
});

describe("on a game's map", () => {
  const open = (width, height, options) => fromMatrix(Array(height).fill(Array(width).fill(0)), options);

  test("a link is taken by Enter, or among several by its number, and a run stops at it", () => {
    const maze = fromMatrix([[0, 0, 1, 0, 1, 0, 0]]);
    addLink(maze, { from: { x: 1, y: 0 }, to: { x: 3, y: 0 } });
    expect(play({ maze }).press("D").text()).toMatch(/Moves 1 [\s\S]*Enter takes the link to 3,0/);
    addLink(maze, { from: { x: 1, y: 0 }, to: { x: 5, y: 0 } });
    const app = play({ maze }).press("d", "d");
    expect(app.text()).toContain("Links: 1 to 3,0, 2 to 5,0.");
    expect(app.press("2", "d").text()).toContain("You win!");
  });

  test("a one-way tile that leads nowhere says so", () => {
    const maze = fromMatrix([
      [0, 0, 0],
      [0, 1, 0],
    ]);
    setOneWay(maze, { x: 0, y: 1 }, { leave: ["south"] });
    expect(play({ maze }).press("s").text()).toContain("No way leads to the exit from here");
  });

  test("the help of a weave maze does not call its crossings links", () => {
    const help = play({ maze: generate({ width: 9, weave: 1 }) })
      .press("?")
      .text();
    expect([help.includes("run on"), help.includes("link")]).toEqual([true, false]);
  });

  test("hexagons have keys for their slanted sides", () => {
    expect(
      play({ maze: open(2, 3, { tiling: "hex-odd-r" }) })
        .press("n", "n")
        .text(),
    ).toContain("You win!");
  });
});

describe("after a win", () => {
  test("the review names the costliest wrong turn and draws it, and the bear dances", () => {
    const app = play().press(..."sswwddssddwsss");
    const first = app.text();
    expect(first).toContain("2 wrong turns. The costliest, at 1,1, cost 4 moves.");
    expect(first).toMatch(/Efficiency +57%/);
    expect(first).toContain("##x ##* ##. ##");
    expect(app.wait(300).text()).not.toBe(first);
  });

  test("a rematch races the last game's ghost, and ranks the two", () => {
    const app = play()
      .press("d")
      .wait(1000)
      .press("d")
      .wait(3000)
      .press(...SMALL_ROUTE.slice(2));
    expect(app.press("r", "s").wait(1500).text()).toContain("##S   G ##");
    expect(app.press("w", ...SMALL_ROUTE).text()).toMatch(/No\. 2 of 2\. Best: 800\.[\s\S]*Beat the ghost by 2\.5 s/);
    expect(app.press("r", ...SMALL_ROUTE).text()).toContain("New best! It was 800.");
  });

  test("enter goes up a level, and leaving that game unbegun saves nothing", () => {
    const maze = generate({ width: 15 });
    let game = newGame(maze);
    while (hintShown(takeHint(game, 0)).length > 1)
      game = { ...game, path: [...game.path, hintShown(takeHint(game, 0))[0]], times: [...game.times, 0] };
    const app = play({ game }).press(game.path.at(-1) % 15 === 13 ? "s" : "d", "enter");
    expect(app.text()).toMatch(/^Level 2 +bz1-b25-/);
    expect(items(app.press("q").store.saves)).toEqual([]);
  });
});

describe("saving", () => {
  test.each(["q", "escape", "ctrl-c"])("%s saves the moves and the clock", (key) => {
    const app = play().press("d").wait(700).press("d").wait(50).press(key);
    expect(app.stack.front).toBeUndefined();
    expect(items(app.store.saves)).toMatchObject([
      { category: named("Small"), game: { times: [0, 0, 700], time: 750 } },
    ]);
  });

  test("a resumed game replaces its save, and a win removes it", () => {
    const folder = scratchFolder();
    const { saves } = play({ folder }).press("d", "q").store;
    const resume = () => play({ folder, game: items(saves)[0].game, storedAs: saves.ids()[0] });
    resume().press("d", "q");
    expect(items(saves).map(({ game }) => movesOf(game))).toEqual([2]);
    resume().press(...SMALL_ROUTE.slice(2));
    expect(saves.ids()).toEqual([]);
  });

  test("two games at once, even from one save, lose nothing", () => {
    const folder = scratchFolder();
    const { saves, wins: scores } = play({ folder }).press("d", "q").store;
    const games = [1, 2, 3, 4].map(() => play({ folder, game: items(saves)[0].game, storedAs: saves.ids()[0] }));
    for (const [index, keys] of ["aq", "daq", SMALL_ROUTE.slice(1), SMALL_ROUTE.slice(1)].entries())
      games[index].press(...keys);
    expect(
      items(saves)
        .map(({ game }) => movesOf(game))
        .sort(),
    ).toEqual([2, 3]);
    expect(items(scores)).toHaveLength(2);
  });

  test("a folder that cannot be written gives a message, and the game goes on", () => {
    const folder = join(scratchFolder(), "a-file");
    writeFileSync(folder, "");
    const app = play({ folder }).press("d", "q");
    expect(app.text()).toContain("Not saved: cannot write to");
    expect(app.press(...SMALL_ROUTE.slice(1)).text()).toMatch(/You win![\s\S]*Not kept/);
    expect(play({ folder }).press("q", "q").stack.front).toBeUndefined();
  });

  test("a game is saved as it goes, so a process that is killed loses half a second at most", () => {
    const app = play().press("d").wait(100).press("d", "s").wait(500);
    expect(items(app.store.saves).map(({ game }) => movesOf(game))).toEqual([3]);
    expect(items(app.press("s", "?").store.saves).map(({ game }) => movesOf(game))).toEqual([4]);
  });

  test("a restart keeps the game, z takes it up again, and leaving after one saves no empty game", () => {
    const folder = scratchFolder();
    const { saves } = play({ folder }).press("d", "d", "q").store;
    const resume = () => play({ folder, game: items(saves)[0].game, storedAs: saves.ids()[0] });
    resume().press("r", "q");
    expect(items(saves).map(({ game }) => movesOf(game))).toEqual([2]);
    const app = resume().press("r", "r");
    expect(app.text()).toContain("z undo restart");
    expect(app.press("z").text()).toContain("Moves 2");
  });

  test("a win that could not be written is written once it can be", () => {
    const folder = join(scratchFolder(), "a-file");
    writeFileSync(folder, "");
    const app = play({ folder }).press(...SMALL_ROUTE, "q");
    expect(app.text()).toContain("press q again");
    rmSync(folder);
    expect(app.press("q").stack.farewells()).toEqual([]);
    expect([app.store.wins, app.store.replays, app.store.saves].map((part) => part.ids().length)).toEqual([1, 1, 0]);
  });

  test("racing a recording into its own file keeps the win until there is another, and then among the replays", () => {
    const record = join(scratchFolder(), "run.json");
    const [ghost] = items(play({ record }).press("s", "w", ...SMALL_ROUTE).store.replays);
    const won = readFileSync(record, "utf8");
    for (const keys of ["q", "dq"]) {
      expect(
        play({ record, ghost })
          .press(...keys)
          .stack.farewells()
          .join(),
      ).toContain("keeps the game that it had");
      expect(readFileSync(record, "utf8")).toBe(won);
    }
    const { replays } = play({ record, ghost }).press(...SMALL_ROUTE).store;
    expect(JSON.parse(readFileSync(record, "utf8")).moves).toHaveLength(8);
    expect(items(replays).map(movesOf).sort()).toEqual([10, 8]);
  });

  test("a damaged score is reported and left as it is", () => {
    const folder = scratchFolder();
    const { wins: scores } = play({ folder }).press(...SMALL_ROUTE).store;
    const path = scores.pathOf(scores.ids()[0]);
    writeFileSync(path, "{");
    expect(
      play({ folder })
        .press(...SMALL_ROUTE)
        .text(),
    ).toContain("Left out of the ranking");
    expect([readFileSync(path, "utf8"), scores.ids().length]).toEqual(["{", 2]);
  });

  test("a recorded win is not replaced by a game left unfinished", () => {
    const folder = scratchFolder();
    const path = join(folder, "run.json");
    play({ record: path }).press(...SMALL_ROUTE, "r", "d", "q");
    expect(JSON.parse(readFileSync(path, "utf8")).moves).toHaveLength(8);
    expect(readdirSync(folder)).toEqual(["run.json"]);
  });
});

test("a replay plays, pauses, steps, seeks and changes speed, and then offers its ghost", () => {
  const played = play();
  for (const key of SMALL_ROUTE) played.press(key).wait(1000);
  const app = drive(scratchFolder(), (host) => replayOf(host, items(played.store.replays)[0], {}));
  const move = () => Number(/Move (\d)\/8/.exec(app.text())[1]);
  const script = [
    [() => app.wait(1500), 2],
    [() => app.press("space").wait(3000), 2],
    [() => app.press("right", "right", "left"), 3],
    [() => app.press("space", "+").wait(1000), 5],
    [() => app.press("0"), 0],
    [() => app.press("right"), 1],
    [() => app.press("5"), 4],
    [() => app.press("e"), 8],
    [() => app.press("["), 3],
  ];
  for (const [act, expected] of script) expect(act() && move()).toBe(expected);
  expect(app.press("g").text()).toContain("The ghost gets out at 0:07.0");
});

test("mazes are ranked by kind, and the day is that of UTC", () => {
  const title = (options) => wordCategory(courseOf(generate(options)).category);
  expect([
    title({ width: 25 }),
    title({ width: 25, generator: "prim" }),
    title({ shape: "square", width: 15 }),
  ]).toEqual(["Level 2", "Level 2 prim", "15x15 square"]);
  expect(wordCategory(dailyCourse(new Date("2026-03-14T23:30:00-05:00")).category)).toBe("Daily 2026-03-15");
});
