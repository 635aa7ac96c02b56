import { readFileSync } from "node:fs";
import { fromCode, generate } from "@bearings/core";
import {
  carriesOn,
  fingerprintOf,
  hintShown,
  isSameMaze,
  isWon,
  movesOf,
  takeHint,
} from "@bearings/core/internal/game";
import { emptyMaze } from "@bearings/core/internal/maze";
import { decompressMaze, fromMazeDocument, openBrowserGame, toMazeDocument } from "@bearings/formats";
import { courseOf, GameArchive, GameSwitcher, isBegun, scoreTables } from "@bearings/view-models/game";
import fc from "fast-check";
import { afterEach, expect, it, vi } from "vitest";
import { BrowserStorage } from "../src/play/browser-storage.ts";

/** Like a browser's, its entries are its own keys. */
class FakeStorage {
  #isFull = false;

  fill(isFull = !this.#isFull) {
    this.#isFull = isFull;
  }

  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, value) {
    if (this.#isFull) throw new DOMException("full", "QuotaExceededError");
    this[key] = value;
  }

  removeItem(key) {
    delete this[key];
  }
}

function openBrowser(entries = {}) {
  const [localStorage, sessionStorage] = ["localStorage", "sessionStorage"].map((kind) =>
    Object.assign(new FakeStorage(), entries[kind]),
  );
  vi.stubGlobal("window", { localStorage, sessionStorage });
  vi.stubGlobal("localStorage", localStorage);
}

function loadPage(nameOf = (maze) => maze.code) {
  const storage = new BrowserStorage(nameOf);
  return { storage, switcher: new GameSwitcher(new GameArchive(storage, () => new Date()), storage) };
}

afterEach(() => vi.unstubAllGlobals());

const sample = (version) =>
  JSON.parse(readFileSync(new URL(`fixtures/storage-v${version}.json`, import.meta.url), "utf8"));
const sampleCourse = () => courseOf(generate({ width: 7, seed: 7 }));
const stepOn = (session) => session.move(hintShown(takeHint(session.game, 0))[0], "step");

it.each([1, 2, 3])("the game that version %i stored opens whole, and has one save afterwards", (version) => {
  openBrowser(sample(version));
  const { storage, switcher } = loadPage();
  const session = switcher.turnTo(sampleCourse());
  expect(session.game).toMatchObject({
    hasFog: true,
    times: [0, 0, 300, 600],
    hints: [{ move: 3, time: 900 }],
    time: 1500,
  });
  expect([isWon(session.ghost), session.category]).toEqual([true, sampleCourse().category]);
  session.leave();
  expect(storage.games("save").map(({ item }) => item.game.moves.length)).toEqual([3]);
});

it.each([2, 3])("the score and the replay of version %i open, and are written again as version 3", (version) => {
  openBrowser({ localStorage: sample(version).localStorage });
  const { storage } = loadPage();
  const [[score], [replay], [save]] = [storage.scores(), storage.games("replay"), storage.games("save")];
  const [won, unfinished] = [replay, save].map(({ item }) => openBrowserGame(item, sampleCourse().maze));
  expect([isWon(won.game), score.item.moves]).toEqual([true, movesOf(won.game)]);
  openBrowser();
  storage.addWin(score.id, { ...score.item, fingerprint: fingerprintOf(won.game.maze) }, won.game);
  storage.addSave(save.id, unfinished);
  const parsed = (texts) => Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, JSON.parse(text)]));
  expect(parsed(localStorage)).toEqual(parsed(sample(3).localStorage));
});

it.each([
  ["cut short", (text) => text.slice(0, -9), /not valid JSON/],
  ["from a later release", (text) => text.replace('"version":2', '"version":4'), /later release/],
  ["with a move through a wall", (text) => text.replace(/"x":\d/, '"x":6'), undefined],
])("a save that is %s is passed over, and left as it is", (_, spoil, problem) => {
  const [key, text] = Object.entries(sample(2).localStorage).find(([key]) => key.includes("save"));
  openBrowser({ localStorage: { [key]: spoil(text) } });
  const { storage, switcher } = loadPage();
  expect(storage.games("save")[0].problem).toEqual(problem && expect.stringMatching(problem));
  const session = switcher.turnTo(sampleCourse());
  stepOn(session);
  expect([movesOf(session.game), localStorage[key]]).toEqual([1, spoil(text)]);
});

it("the next maze after a win is a new game, even if another seed gives the same walls", () => {
  openBrowser();
  const { switcher } = loadPage();
  const withSeed = (seed) => courseOf(generate({ width: 5, height: 3, seed }));
  const won = switcher.turnTo(withSeed(1));
  while (!isWon(won.game)) stepOn(won);
  expect(switcher.turnTo(withSeed(1))).toBe(won);
  expect(movesOf(switcher.turnTo(withSeed(2)).game)).toBe(0);
});

it("a game on a maze that cannot be stored says so, and waits at that maze", () => {
  openBrowser();
  const { switcher } = loadPage();
  const unnamed = courseOf(emptyMaze("blocks", 9, 5));
  stepOn(switcher.turnTo(unnamed));
  switcher.turnTo(sampleCourse());
  expect([switcher.archive.problem, movesOf(switcher.turnTo(unnamed).game)]).toEqual([
    expect.stringContaining("Save recording"),
    1,
  ]);
});

it("migrates the games and scores of version 2 on a file's maze, so that the file finds them", async () => {
  const { localStorage: entries } = sample("2-file");
  openBrowser({ localStorage: entries });
  // The page has yet to work out the name of a maze that it has just read.
  const { storage, switcher } = loadPage(() => undefined);
  const maze = await decompressMaze(storage.games("save")[0].item.name);
  const figures = () => storage.scores().map(({ item: { fingerprint: _, ...rest } }) => rest);
  const tables = () => scoreTables(storage.scores()).map(({ category, wins }) => [category.name, wins.length]);
  const before = figures();
  switcher.turnTo(courseOf(maze, { name: "maze.txt" }));
  expect(tables()).toHaveLength(3);

  await storage.migrate(decompressMaze);
  switcher.catchUp();
  expect(figures()).toEqual(before);
  expect(tables()).toEqual([
    ["lost.txt", 1],
    ["maze.txt", 2],
  ]);
  expect([movesOf(switcher.session.game), switcher.session.best]).toEqual([3, 835]);
});

it("two tabs over one store lose no game and no score, keep no outdated save, and rank each maze in one table", () => {
  const codes = [1, 2, 3].map(
    (seed) => generate({ width: 5, seed, generator: "wilson", braid: seed % 2, height: 3 + 2 * seed }).code,
  );
  // Each visit makes the maze anew. The last has no code, and comes under several names or none.
  const uncoded = () => fromMazeDocument(toMazeDocument(fromCode(codes[2])));
  const courseAt = (pick) =>
    pick % 3 < 2 ? courseOf(fromCode(codes[pick % 3])) : courseOf(uncoded(), { name: ["a.txt", "b.txt"][pick % 7] });
  const courseLike = (maze) => courseAt(codes.findIndex((code) => isSameMaze(fromCode(code), maze)));
  const load = () => loadPage((maze) => maze.code ?? "text");
  const stored = ({ storage }, kind) =>
    storage.games(kind).map(({ id, item }) => ({
      storedAs: id,
      save: openBrowserGame(item, item.name === "text" ? uncoded() : fromCode(item.name)),
    }));
  const isSequel = (later, game) => isSameMaze(later.maze, game.maze) && carriesOn(later, game);

  let pauses = 0;
  const actions = {
    // No two pauses are equally long, so games that were played apart differ in their times.
    step: ({ switcher: { session } }) => [session.tick(++pauses), stepOn(session)],
    hint: ({ switcher }) => switcher.session.hint(),
    wait: ({ switcher }, pick) => switcher.session.tick(pick),
    restart: ({ switcher }) => switcher.session.restart(),
    goBack: ({ switcher }) => switcher.session.goBack(),
    fog: ({ switcher: { session } }) => session.setFog(!session.game.hasFog),
    race: ({ switcher: { session } }) => session.race(session.game),
    replay: ({ switcher }, pick) => switcher.showReplay(pick % 3 === 0 ? undefined : switcher.session.game),
    open: ({ switcher }, pick) => switcher.turnTo(courseAt(pick)),
    hearOfStorage: ({ switcher }) => switcher.catchUp(),
    awayAndBack({ switcher }, pick) {
      const { game } = switcher.session;
      const isPlayedOn = switcher.archive.sequelOf(switcher.session.current) !== undefined;
      switcher.turnTo(courseAt(pick));
      const back = switcher.turnTo(courseLike(game.maze)).game;
      // If the other tab has played on from this game, the maze's latest game may be any of that tab's.
      if (isBegun(game) && !isWon(game) && !isPlayedOn) expect(isSequel(back, game)).toBe(true);
    },
    resume(tab, pick) {
      const saves = stored(tab, "save");
      if (saves.length > 0) tab.switcher.resume(saves[pick % saves.length]);
    },
    fillOrFree: () => localStorage.fill(),
    // While something is unwritten the browser asks before it leaves, and this player first makes room.
    reload(tab) {
      const { session, archive, replay } = tab.switcher;
      localStorage.fill(false);
      tab.switcher.flush();
      expect(archive.retry()).toBe(true);
      Object.assign(tab, load());
      const { game, current, putAside } = tab.switcher.turnTo(courseLike(session.maze));
      expect(tab.switcher.replay?.path).toEqual(replay?.path);
      if (session.putAside) expect(isSequel(putAside.save.game, session.putAside.save.game)).toBe(true);
      if (isBegun(session.game) || session.putAside) expect(isSequel(game, session.game)).toBe(true);
      // A game that was stored is not stored a second time.
      if (session.current.storedAs) expect(tab.storage.has(current.storedAs)).toBe(true);
    },
  };

  let tabs = [];
  const inTab = (index) => {
    window.sessionStorage = tabs[index].sessionStorage;
    return tabs[index];
  };
  const names = fc.constantFrom(...Object.keys(actions), "reload", ...Array(8).fill("step"));
  const turns = fc.array(fc.array(fc.tuple(names, fc.nat(900)), { maxLength: 12 }), { minLength: 4, maxLength: 10 });
  fc.assert(
    fc.property(turns, (script) => {
      openBrowser();
      pauses = 0;
      tabs = [0, 1].map(() => ({ ...load(), sessionStorage: new FakeStorage() }));
      for (const index of [0, 1]) inTab(index).switcher.turnTo(courseAt(2));
      const played = [];
      const wins = [];
      for (const [turn, steps] of script.entries()) {
        const tab = inTab(turn % 2);
        for (const [name, pick] of steps) {
          const wasWon = isWon(tab.switcher.session.game);
          actions[name](tab, pick);
          const { game } = tab.switcher.session;
          if (isBegun(game)) played.push(game);
          if (name === "step" && !wasWon && isWon(game)) wins.push(game);
        }
      }
      for (const index of [0, 1]) actions.reload(inTab(index));
      const [tab] = tabs;
      const kept = [...stored(tab, "save"), ...stored(tab, "replay")].map(({ save }) => save.game);
      expect(played.filter((game) => !kept.some((later) => isSequel(later, game)))).toEqual([]);
      const isOutdated = (game) =>
        game.times.at(-1) > 0 && kept.some((other) => other !== game && isSequel(other, game));
      expect(kept.filter((game) => !isWon(game) && isOutdated(game))).toEqual([]);
      const tablesOfWins = new Set(wins.map(({ maze, hasFog }) => `${fingerprintOf(maze)} ${hasFog}`));
      const scores = tab.storage.scores();
      expect([scores.length, scoreTables(scores).length]).toEqual([wins.length, tablesOfWins.size]);
    }),
    { numRuns: 100 },
  );
});

it.each([
  ["reloads", (first) => Object.assign(first, loadPage())],
  ["is looked at again", ({ switcher }) => switcher.catchUp()],
  [
    "saves its clock, and then reloads",
    (first) => [first.switcher.session.tick(50), first.switcher.flush(), Object.assign(first, loadPage())],
  ],
  ["turns to another maze", ({ switcher }) => switcher.turnTo(courseOf(generate({ width: 9 })))],
])("a game that went on in a second tab is the one that the first has when it %s", (_, comeBack) => {
  openBrowser();
  const [first, second, ownMemory] = [loadPage(), loadPage(), window.sessionStorage];
  const playOn = ({ switcher }, moves) => {
    for (let move = 0; move < moves; move++) stepOn(switcher.turnTo(sampleCourse()));
    switcher.flush();
  };
  const inSecondTab = (act) => {
    window.sessionStorage = new FakeStorage();
    act();
    window.sessionStorage = ownMemory;
  };
  playOn(first, 2);
  inSecondTab(() => second.switcher.turnTo(sampleCourse()));
  // The first tab's clock runs on, so it saves the same moves under a new id, of which the second does not hear.
  first.switcher.session.tick(50);
  first.switcher.flush();
  inSecondTab(() => [stepOn(second.switcher.session), playOn(second, 4)]);
  comeBack(first);
  expect(movesOf(first.switcher.turnTo(sampleCourse()).game)).toBe(7);
  expect(first.storage.games("save").map(({ item }) => item.game.moves.length)).toEqual([7]);
});
