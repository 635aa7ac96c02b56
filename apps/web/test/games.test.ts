import { readFileSync } from "node:fs";
import { fromCode, generate } from "@bearings/core";
import { hintShown, isWon, movesOf, takeHint } from "@bearings/core/internal/game";
import { emptyMaze } from "@bearings/core/internal/maze";
import { openBrowserGame } from "@bearings/formats";
import { courseOf, GameArchive, GameSwitcher, isBegun } from "@bearings/view-models/game";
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

function loadPage() {
  const storage = new BrowserStorage((maze) => maze.code);
  return { storage, switcher: new GameSwitcher(new GameArchive(storage, () => new Date()), storage) };
}

afterEach(() => vi.unstubAllGlobals());

const sample = (version) =>
  JSON.parse(readFileSync(new URL(`fixtures/storage-v${version}.json`, import.meta.url), "utf8"));
const sampleCourse = () => courseOf(generate({ width: 7, seed: 7 }));
const stepOn = (session) => session.move(hintShown(takeHint(session.game, 0))[0], "step");

it.each([1, 2])("the game that version %i stored opens whole, and has one save afterwards", (version) => {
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

it("the score and the replay that version 2 stored open, and what is written now is the same", () => {
  const { localStorage: entries } = sample(2);
  openBrowser({ localStorage: entries });
  const { storage } = loadPage();
  const [[score], [replay], [save]] = [storage.scores(), storage.games("replay"), storage.games("save")];
  const [won, unfinished] = [replay, save].map(({ item }) => openBrowserGame(item, sampleCourse().maze));
  expect([isWon(won.game), score.item.moves]).toEqual([true, movesOf(won.game)]);
  openBrowser();
  storage.addWin(score.id, score.item, won.game);
  storage.addSave(save.id, unfinished);
  const parsed = (texts) => Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, JSON.parse(text)]));
  expect(parsed(localStorage)).toEqual(parsed(entries));
});

it.each([
  ["cut short", (text) => text.slice(0, -9), /not valid JSON/],
  ["from a later release", (text) => text.replace('"version":2', '"version":3'), /later release/],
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

it("loses no game and counts no win twice, through changes of maze, reloads and a full storage", () => {
  const codes = [1, 2, 3].map((seed) => generate({ width: 5, seed }).code);
  // Each visit makes the maze anew, as Back and the panel's buttons do.
  const turnTo = ({ switcher }, code) => switcher.turnTo(courseOf(fromCode(code)));
  const figuresOf = ({ game, ghost }) => [game.path, game.hints, game.hasFog, ghost?.path];
  const stored = ({ storage }, kind) =>
    storage.games(kind).map(({ id, item }) => ({ storedAs: id, save: openBrowserGame(item, fromCode(item.name)) }));
  const actions = {
    step: ({ switcher }) => stepOn(switcher.session),
    hint: ({ switcher }) => switcher.session.hint(),
    wait: ({ switcher }, pick) => switcher.session.tick(pick),
    restart: ({ switcher }) => switcher.session.restart(),
    goBack: ({ switcher }) => switcher.session.goBack(),
    fog: ({ switcher: { session } }) => session.setFog(!session.game.hasFog),
    race: ({ switcher: { session } }) => session.race(session.game),
    otherMaze: (page, pick) => turnTo(page, codes[pick % 3]),
    awayAndBack(page, pick) {
      const { game } = page.switcher.session;
      turnTo(page, codes[pick % 3]);
      const back = turnTo(page, game.maze.code);
      if (isBegun(game) && !isWon(game)) expect(back.game.path).toEqual(game.path);
    },
    resume(page, pick) {
      const saves = stored(page, "save");
      if (saves.length > 0) page.switcher.resume(saves[pick % saves.length]);
    },
    fillOrFree: () => localStorage.fill(),
    // While something is unwritten the browser asks before it leaves, and this player first makes room.
    reload(page) {
      const { session, archive } = page.switcher;
      localStorage.fill(false);
      session.flush();
      expect(archive.retry()).toBe(true);
      page.storage.keepForTab(session);
      Object.assign(page, loadPage());
      expect(figuresOf(turnTo(page, session.maze.code))).toEqual(figuresOf(session));
    },
  };
  const names = fc.constantFrom(...Object.keys(actions), ...Array(6).fill("step"));
  fc.assert(
    fc.property(fc.array(fc.tuple(names, fc.nat(900)), { minLength: 15, maxLength: 60 }), (script) => {
      openBrowser();
      const page = loadPage();
      turnTo(page, codes[0]);
      const played = [];
      let wins = 0;
      for (const [name, pick] of script) {
        const wasWon = isWon(page.switcher.session.game);
        actions[name](page, pick);
        const { session } = page.switcher;
        page.storage.keepForTab(session);
        if (isBegun(session.game)) played.push(session.game);
        if (name === "step" && !wasWon && isWon(session.game)) wins++;
      }
      actions.reload(page);
      const kept = [...stored(page, "save"), ...stored(page, "replay")].map(({ save }) => save.game);
      const isCarriedOn = (game) => (later) =>
        later.maze.code === game.maze.code &&
        later.hasFog === game.hasFog &&
        later.hints.length >= game.hints.length &&
        game.path.every((position, move) => later.path[move] === position);
      expect(played.filter((game) => !kept.some(isCarriedOn(game)))).toEqual([]);
      expect(page.storage.scores()).toHaveLength(wins);
    }),
    { numRuns: 300 },
  );
});
