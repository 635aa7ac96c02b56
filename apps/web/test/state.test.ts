import { generate, pack } from "@bearings/core";
import { boardOf, DIAGONAL_RULES } from "@bearings/core/internal/maze";
import { readLink, toMazeDocument, writeLink } from "@bearings/formats";
import { USUAL_RULES, writeRules } from "@bearings/view-models/edit";
import { hexagonsFor, SCENE_NAMES, sceneOf } from "@bearings/view-models/sandbox";
import fc from "fast-check";
import { expect, it } from "vitest";
import { jobs } from "../src/worker/jobs.ts";
import { Tab } from "./tab.ts";

const CODE = "bz1-b7-bt-7-cw";
const PLAIN = "S......\n.......\n...#...\n.......\n......E\n";
const MASK = [
  [1, 0],
  [1, 1],
];

const among = (choices, pick) => choices[pick % choices.length];

/** Undo may list one-way tiles and links in another order, which changes nothing. */
function tilesOf(maze) {
  const { code, oneWays = [], links = [], ...tiles } = toMazeDocument(maze);
  return JSON.stringify([tiles, [...oneWays, ...links].map((way) => JSON.stringify(way)).sort()]);
}

/** The map on screen, with its rules. */
const mapOf = ({ page }) => ({ tiles: tilesOf(page.shown.value.maze), ...page.rules.value });

/** All that a link must bring to someone else. */
function sharedOf(tab) {
  const { stage, ...view } = tab.page.view.value;
  const isMaking = view.mode === "learn" && stage === "carve" && tab.page.shown.value.recipe !== undefined;
  return { ...mapOf(tab), view, isMaking };
}

/** All that Reload, Back and Forward must bring back. */
const screenOf = (tab) => ({ ...sharedOf(tab), fileName: tab.page.shown.value.origin });

async function openTab(hash, storage = new Map()) {
  const tab = new Tab(storage);
  tab.entry.hash = hash;
  await tab.load();
  await tab.settle();
  return tab;
}

async function openFile(tab, name, contents, options = {}) {
  tab.page.openFile({ file: new File([contents], name), options });
  await tab.settle();
  expect([tab.page.openDialog.value, tab.page.shown.value.origin]).toEqual([undefined, name]);
}

/** Asks the worker for a file, as the Save dialog does. */
function save({ page }, format, isSolved) {
  const { maze } = page.shown.value;
  const { diagonals = "never", sandbox } = writeRules(maze, page.rules.value);
  const rule = boardOf(maze).hasCorners ? diagonals : "never";
  return jobs.write(pack(maze), { format, sandbox, diagonals: rule, route: isSolved ? rule : undefined });
}

function draw({ page }, tool, pick) {
  const { grid } = boardOf(page.shown.value.maze);
  // Strokes keep to a few tiles, so that they often meet.
  const [from, to] = [pick, tool === "door" ? pick : pick >> 2].map((n) =>
    grid.centre(grid.positionOf(1 + (n % 4), 1)),
  );
  page.tools.choose({ tool });
  const stroke = page.tools.press(from);
  stroke.move(to);
  stroke.end();
}

/** What a person expects of one tab, kept apart from the page's own records. */
class Person {
  /** What was last on screen at each entry of the browser's history. */
  screens = new Map();
  /** For each drawing: its chosen rules, each state of its tiles and doors, and the last that was drawn. */
  drawings = new Map();
  language = "en";
  isLanguageInLink = false;

  constructor(tab) {
    this.tab = tab;
  }

  /** Call after each action. Only one that `chooses` may change a drawing's rules, and only one that `draws` its tiles. */
  look({ chooses, draws }) {
    const { page, entry } = this.tab;
    const { tiles, doors, ...chosen } = mapOf(this.tab);
    const state = JSON.stringify([tiles, doors]);
    const drawing = page.drawings.current;
    const known = this.drawings.get(drawing) ?? { chosen, states: new Set([state]) };
    this.drawings.set(drawing, known);
    if (chooses) known.chosen = chosen;
    if (draws && drawing.revision !== known.revision) {
      known.states.add(state);
      known.last = state;
    }
    known.revision = drawing.revision;
    expect(chosen, "the drawing's rules").toEqual(known.chosen);
    expect(known.states, "the drawing's tiles and doors").toContain(state);
    expect(page.language.value).toBe(this.language);
    expect(readLink(entry.hash).lang).toBe(this.isLanguageInLink ? this.language : undefined);
    expect(page.notices.value.filter(({ kind }) => kind === "error")).toEqual([]);
    this.screens.set(entry, screenOf(this.tab));
  }

  /** Undo and Redo must still reach the last stroke of every drawing. */
  expectNothingLost() {
    const { drawings, shown, rules } = this.tab.page;
    const reached = new Set();
    const note = () => reached.add(JSON.stringify([tilesOf(shown.value.maze), rules.value.doors]));
    drawings.edit(() => {});
    while (drawings.canUndo) drawings.undo();
    for (note(); drawings.canRedo; note()) drawings.redo();
    for (const { last } of this.drawings.values()) if (last !== undefined) expect(reached).toContain(last);
  }
}

/** Each is given the person, a number to choose by, and the rest of the browser. It checks what only it promises. */
const ACTIONS = {
  async draw({ tab }, pick) {
    const [before, { revision }] = [mapOf(tab), tab.page.drawings.current];
    draw(tab, among(["door", "door", "erase", "wall", "terrain", "oneWay", "link"], pick), pick >> 3);
    const after = mapOf(tab);
    if (tab.page.drawings.current.revision === revision) return;
    tab.page.drawings.undo();
    expect(mapOf(tab), "after Undo").toEqual(before);
    tab.page.drawings.redo();
    expect(mapOf(tab), "after Redo").toEqual(after);
  },
  undo: ({ tab }) => tab.page.drawings.undo(),
  redo: ({ tab }) => tab.page.drawings.redo(),
  bringBack: ({ tab }) => tab.page.notices.value.find(({ text }) => /aside|放/.test(text))?.action.act(),

  chooseRules({ tab: { page } }, pick) {
    const size = page.rules.value.openedSize + (pick % 3);
    page.chooseRules(pick % 2 === 0 ? { diagonals: among(DIAGONAL_RULES, pick >> 1) } : { size });
  },
  chooseView({ tab: { page } }, pick) {
    page.chooseView({ mode: among(["learn", "learn", "sandbox"], pick), stage: among(["carve", "search"], pick >> 2) });
    if (pick % 5 === 0) page.changeSandbox({ overlay: among(["cuts", "none"], pick) });
  },
  toggleLanguage(person, _, browser) {
    person.language = person.language === "en" ? "zh" : "en";
    browser.language = person.language;
    return person.tab.page.toggleLanguage();
  },

  async generate({ tab }, seed) {
    const { diagonals, size } = mapOf(tab);
    tab.page.changeSettings({
      seed,
      width: 9,
      height: 9,
      mask: seed % 2 === 0 ? MASK : undefined,
      floors: among([1, 1, 2], seed),
    });
    await tab.settle();
    expect(tab.page.rules.value).toEqual({ ...USUAL_RULES, diagonals, size });
  },
  async showScene({ tab }, pick) {
    const name = among(SCENE_NAMES, pick);
    tab.page.showScene(name);
    await tab.settle();
    expect(mapOf(tab)).toEqual({ tiles: tilesOf(sceneOf(name).map), ...sceneOf(name).rules });
  },
  async changeTiling({ tab }) {
    const [{ maze }, rules] = [tab.page.shown.value, tab.page.rules.value];
    if (rules.openedSize > 1) return;
    tab.page.showTiling(maze, maze.tiling ? "square" : hexagonsFor(maze));
    await tab.settle();
    expect(tab.page.rules.value).toEqual(rules);
    expect(boardOf(tab.page.shown.value.maze).oneWays?.rules.size ?? 0).toBe(boardOf(maze).oneWays?.rules.size ?? 0);
  },

  async openPlain({ tab }, pick) {
    const size = among([1, 1, 2], pick);
    await openFile(tab, `plain-${pick % 2}.txt`, PLAIN, { unitSize: size });
    expect(tab.page.rules.value).toEqual({ ...USUAL_RULES, size, openedSize: size });
  },
  async save({ tab }, pick, { disk }) {
    const format = among(["json", "json", "png", "svg", "text"], pick);
    const { blob, notices } = await save(tab, format, pick % 2 === 0 && format !== "json");
    const { tiles, ...rules } = mapOf(tab);
    const diagonals = boardOf(tab.page.shown.value.maze).hasCorners ? rules.diagonals : "never";
    const name = `${disk.length}.${format}`;
    if (format === "json") disk.push({ name, blob, holds: { tiles, ...rules, diagonals } });
    else if (format !== "text") disk.push({ name, blob, holds: { ...USUAL_RULES, diagonals } });
    else expect(notices.some(({ reason }) => reason === "lost-diagonals")).toBe(diagonals !== "never");
  },
  async openSaved({ tab }, pick, { disk }) {
    if (disk.length === 0) return;
    const { name, blob, holds } = among(disk, pick);
    await openFile(tab, name, blob);
    expect(mapOf(tab)).toMatchObject(holds);
  },

  async reload(person, _, browser) {
    const { tab } = person;
    const before = [screenOf(tab), tab.page.settings.value];
    await tab.load();
    await tab.settle();
    expect([screenOf(tab), tab.page.settings.value]).toEqual(before);
    person.drawings.clear();
    if (!person.isLanguageInLink) person.language = browser.language;
  },
  async travel({ tab, screens }, pick) {
    if (!tab.go(among([-1, -1, 1, -2], pick))) return;
    const { entry, entries } = tab;
    const { length } = entries;
    await tab.settle();
    expect([screenOf(tab), tab.index, entries.length]).toEqual([screens.get(entry), entries.indexOf(entry), length]);
  },
  async cancelBack({ tab }) {
    const look = () => [screenOf(tab), tab.page.settings.value, tab.entry.hash];
    const before = look();
    tab.isSlow = true;
    tab.go(-1);
    const [loading] = tab.page.activities.value;
    loading?.cancel();
    tab.isSlow = false;
    await tab.settle();
    if (loading) expect(look()).toEqual(before);
  },
  async followOtherTab(person, pick, { people }) {
    const { tab } = person;
    const other = people.find((someone) => someone !== person).tab;
    const lang = readLink(other.entry.hash).lang ?? among(["zh", undefined, undefined], pick);
    const hash = `#${writeLink({ ...readLink(other.entry.hash), lang })}`;
    if (pick % 2 === 0) tab.follow(hash);
    else tab.page.openText(`http://localhost/${hash}`);
    await tab.settle();
    expect(sharedOf(tab)).toEqual(sharedOf(other));
    if (lang) Object.assign(person, { language: lang, isLanguageInLink: true });
  },
};

/** The actions that may change the rules of a drawing that the page already has. */
const CHOOSING = ["chooseRules", "travel", "cancelBack", "followOtherTab"];

it("loses and leaks nothing, whatever is opened, drawn, undone, saved and reloaded in two tabs", async () => {
  const names = fc.constantFrom(...Object.keys(ACTIONS), "draw", "draw", "undo", "chooseRules", "travel", "openSaved");
  const scripts = fc.array(fc.tuple(fc.nat(1), names, fc.nat(999)), { maxLength: 60, size: "max" });
  const property = fc.asyncProperty(scripts, async (script) => {
    const storage = new Map();
    const people = [new Person(await openTab(`#${CODE}`, storage)), new Person(await openTab(`#${CODE}`, storage))];
    const browser = { people, disk: [], language: "en" };
    for (const person of people) person.look({});
    for (const [who, name, pick] of script) {
      await ACTIONS[name](people[who], pick, browser);
      await people[who].tab.settle();
      people[who].look({ chooses: CHOOSING.includes(name), draws: name === "draw" });
    }
    for (const person of people) person.expectNothingLost();
  });
  await fc.assert(property, { numRuns: 40 });
});

it("gives each of two files with the same tiles its own rule, and a plain file none", async () => {
  const tab = await openTab(`#${CODE}`);
  const files = [];
  await openFile(tab, "plain.txt", PLAIN);
  for (const diagonals of ["never", "always"]) {
    tab.page.chooseRules({ diagonals });
    files.push((await save(tab, "json")).blob);
  }
  const ruleOf = async (contents) => (await openFile(tab, "map", contents)) ?? tab.page.rules.value.diagonals;
  const found = [];
  for (const contents of [files[1], files[0], files[1], PLAIN]) found.push(await ruleOf(contents));
  expect(found).toEqual(["always", "never", "always", "never"]);
});

it("keeps the rule that was chosen for a file when that file is read again", async () => {
  const tab = await openTab(`#${CODE}`);
  await openFile(tab, "plain.txt", PLAIN);
  tab.page.chooseRules({ diagonals: "always" });
  tab.page.openFile({ ...tab.page.shown.value.source, options: { unitSize: 2 } });
  await tab.settle();
  expect(tab.page.rules.value).toEqual({ diagonals: "always", size: 2, openedSize: 2, doors: [] });
});

it("stops offering a drawing back once Undo has returned to it", async () => {
  const tab = await openTab(`#${CODE}`);
  draw(tab, "door", 1);
  tab.page.showEmptyMap();
  await tab.settle();
  const offers = tab.page.notices.value.length;
  tab.page.drawings.undo();
  expect([offers, tab.page.notices.value.length, tab.page.rules.value.doors]).toEqual([1, 0, [9]]);
});

it("opens a link of release 1.1.0 with its doors and unit size, and leaves them behind with that map", async () => {
  const tab = await openTab(`#v=1&mode=sandbox&sandbox=overlay:cuts,size:2,units:20,doors:7x7.8.9&code=${CODE}`);
  expect([tab.page.rules.value, tab.page.view.value.sandbox]).toEqual([
    { ...USUAL_RULES, size: 2, doors: [8, 9] },
    "overlay:cuts,units:20",
  ]);
  tab.page.showEmptyMap();
  await tab.settle();
  expect([tab.page.shown.value.maze.width, tab.page.rules.value.doors]).toEqual([7, []]);
});

it("shows another person the very step of a masked maze's making", async () => {
  const tab = await openTab(`#${CODE}`);
  tab.page.changeSettings({ shape: "hex", width: 9, height: 9, mask: MASK }, { stage: "carve" });
  await tab.settle();
  const link = await tab.page.currentLink(new AbortController().signal, 12);
  const { page } = await openTab(`#${writeLink(link)}`);
  expect([page.view.value.stage, page.linkedStep()]).toEqual(["carve", 12]);
  expect(tilesOf(generate(page.shown.value.recipe))).toBe(mapOf(tab).tiles);
});
