import fc from "fast-check";
import { expect, it } from "vitest";
import { learnMarker } from "../src/answers/marker.ts";
import { makeCases, showsRoute, taskOf } from "../src/index.ts";
import { runAll } from "../src/runs.ts";
import { drawn, mazeIn, printing, search, sides } from "./programs.ts";

/** Picks by name, so that a counterexample reads as a description of a program. */
const oneOf = (table) => fc.constantFrom(...Object.keys(table));

const INPUTS = {
  digits: { layout: "{h} {w}\n{grid}", tiles: "1 0" },
  packed: { layout: "{w} {h}\n{grid}", tiles: "#.SE" },
  square: { layout: "{n}\n{grid}\n{sr} {sc}\n{gr} {gc}", tiles: "1 0", base: 1 },
  bordered: { layout: "{h} {w}\n{grid}", tiles: "# AB", border: true, size: sides(3, 9) },
};

const PROMPTS = {
  none: "",
  inline: "Enter no. of rows and columns (1-100): Enter the maze (0 = floor, 1 = wall): ",
  short: "Enter 2 sizes and the maze: ",
  menu: "== Maze 2 ==\n1. Solve\n2. Help\n0. Exit\nChoice (0-2): \n",
  chinese: "请输入行数和列数：\n请输入迷宫（0 为通路，1 为墙；输出 -1 表示无解）：\n",
};

const LOOKS = {
  digits: { wall: "1", floor: "0", separator: " ", route: "2", dead: "3" },
  framed: { wall: "1", floor: "0", separator: " ", route: "*", dead: "x", isFramed: true },
  packed: { wall: "#", floor: ".", route: "*", dead: "x" },
  blank: { wall: "#", floor: " ", route: "o", dead: "." },
  doubled: { wall: "██", floor: "  ", route: "()", dead: "..", isFramed: true },
  wide: { wall: "■", floor: "  ", route: "☆", dead: "×", isFramed: true },
  aligned: { wall: "  #", floor: "  .", route: "  @", dead: "  -", margin: (r) => String(r).padStart(2) },
  table: { wall: "#", floor: "0", separator: "\t", route: "x", dead: "-", margin: (r) => `${r}行\t`, end: "\n\n" },
  lists: { wall: "1", floor: "0", separator: ", ", route: "8", dead: "5", margin: () => "[" },
};

const PAIRS = {
  bare: (tiles) => tiles.map(([r, c]) => `${r} ${c}`).join("\n"),
  bracketed: (tiles) => tiles.map(([r, c]) => `(${r},${c})`).join(" "),
  arrows: (tiles) => tiles.map(([r, c]) => `(${r}, ${c})`).join(" -> "),
  python: (tiles) => `[${tiles.map(([r, c]) => `[${r}, ${c}]`).join(", ")}]`,
  steps: (tiles) => tiles.map(([r, c], step) => `Step ${step + 1}: (${r},${c})`).join("\n"),
  wrapped: (tiles) => tiles.map(([r, c], step) => `(${r},${c},1)${step % 5 === 4 ? "\n" : "\t"}`).join(""),
  words: (tiles) => tiles.map(([r, c]) => `<${r},${c}>`).join(" to "),
  counted: (tiles) => `${tiles.length}\n${PAIRS.bare(tiles)}`,
};

const LETTERS = {
  packed: (letters) => letters,
  spaced: (letters) => [...letters].join(" "),
  words: (letters) => [...letters].map((it) => ({ R: "right", D: "down", L: "left", U: "up" })[it]).join("\n"),
  counted: (letters) => `YES\n${letters.length}\n${letters}`,
};

const LABELS = {
  none: (answer) => `${answer}\n`,
  heading: (answer) => `Result:\n${answer}\n`,
  sentence: (answer, { route }) => `The shortest path is ${answer} ${route.length === 2 ? "step" : "steps"} long.\n`,
  visits: (answer, { visited }) => `Shortest path: ${answer} (visited ${visited.length} cells)\n`,
  chinese: (answer) => `最短路径为：${answer}\n`,
  special: (answer, { route }) => (route.length === 1 ? `Already there: ${answer}\n` : `Answer: ${answer}\n`),
};

const REMARKS = {
  none: () => "",
  visits: ({ visited }) => `Visited ${visited.length} cells\n`,
  bareVisits: ({ visited }) => `${visited.length - 1}\n`,
  explored: ({ visited }, pairs) => `${visited.length}\n${pairs(visited)}\n`,
  reports: ({ visited }) => visited.map(([r, c]) => `@visit ${r} ${c}\n@say no way up at 3\n`).join(""),
  ends: ({ start, goal }) => `Start (${start}), goal (${goal})\n`,
  size: ({ width, height }) => `The maze is ${height} x ${width}\n`,
  found: ({ route, goal }) => (route ? `Found at position: ${goal.join(" ")}\n` : ""),
  time: ({ visited }) => `Time: 0.00${visited.length} s, ${visited.length % 3} ticks\n`,
  exit: () => "Press 0 to exit\n",
  again: () => "Solve another? (yes/no): \n",
};

/** Each gives what the program finds, in the place of the right result. */
const MISTAKES = {
  depthFirst: (maze) => search(maze, { isDepthFirst: true }),
  ignoresWalls: (maze) => search(maze, { ignoresWalls: true }),
  twoDirections: (maze) => search(maze, { order: "RD" }),
  stopsShort: (maze) => shortened(search(maze)),
  onOneSize: (maze) => (maze.width === 5 && maze.height === 5 ? shortened(search(maze)) : search(maze)),
};

const shortened = ({ route, letters, visited }) =>
  route?.length > 3
    ? { route: route.slice(0, -2), letters: letters.slice(0, -2), visited }
    : { route, letters, visited };

const styles = fc.record(
  {
    answer: fc.constantFrom("moves", "cells", "path", "path", "letters", "grid", "grid", "yesno"),
    none: fc.constantFrom(undefined, "-1", "No path", "NO", "无解"),
    order: fc.constantFrom("RDLU", "ULDR", "DURL"),
    copy: fc.constantFrom("none", "input", "before", "after", "both"),
    marksDeadEnds: fc.boolean(),
    isDepthFirst: fc.boolean(),
    ...{ input: oneOf(INPUTS), prompt: oneOf(PROMPTS), look: oneOf(LOOKS), pairs: oneOf(PAIRS) },
    ...{ letters: oneOf(LETTERS), label: oneOf(LABELS), before: oneOf(REMARKS), after: oneOf(REMARKS) },
  },
  { noNullPrototype: true },
);

function outputIn(style, task, maze, found) {
  const { base } = task.layout;
  const look = LOOKS[style.look];
  const pairs = (tiles) => PAIRS[style.pairs](tiles.map((tile) => tile.map((each) => each + base)));
  const marks = [
    [style.marksDeadEnds ? found.visited.filter(([r, c]) => !maze.walls[r][c]) : [], look.dead],
    [found.route ?? [], look.route],
  ];
  const answers = {
    moves: () => found.route.length - 1,
    cells: () => found.route.length,
    path: () => pairs(found.route),
    letters: () => LETTERS[style.letters](found.letters),
    grid: () => `\n${drawn(maze, look, marks)}`,
    yesno: () => (task.none === "无解" ? "有解" : "Yes"),
  };
  const remark = (name) => REMARKS[name]({ ...maze, ...found }, pairs);
  return [
    PROMPTS[style.prompt],
    { input: maze.input, before: drawn(maze, look), both: drawn(maze, look) }[style.copy],
    remark(style.before),
    found.route ? LABELS[style.label](answers[task.answer](), found) : `${task.none ?? "Stuck"}\n`,
    task.answer !== "grid" && ["after", "both"].includes(style.copy) ? drawn(maze, look, marks) : "",
    remark(style.after),
  ].join("");
}

const known = new Map();

/** The verdict on each case, and whether the program's answer to it is in truth right. */
async function marksOf(style, solve, anyRoute = false) {
  const options = { size: sides(1, 7), ...INPUTS[style.input], answer: style.answer, none: style.none, anyRoute };
  const task = taskOf(options);
  const key = JSON.stringify(options);
  if (!known.has(key)) known.set(key, makeCases(task, 30));
  const truths = [];
  const program = printing((input) => {
    const maze = mazeIn(input, options);
    const [found, best] = [solve(maze), search(maze)];
    const isWalk = !showsRoute(style.answer) || !found.route?.some(([r, c]) => maze.walls[r][c]);
    const lengthOf = ({ route }) => (style.answer === "yesno" ? route !== undefined : route?.length);
    truths.push(isWalk && lengthOf(found) === lengthOf(best));
    return outputIn(style, task, maze, found);
  });
  const runs = await runAll(program, known.get(key), {});
  return runs.map(learnMarker(runs, task)).map((trial, index) => ({ ...trial, isRight: truths[index] }));
}

const shown = (trial) => trial && `${trial.verdict} on\n${trial.case.input}for\n${trial.outcome.stdout}`;

// Set BEARINGS_TEST_RUNS to try many more styles.
const numRuns = Number(process.env.BEARINGS_TEST_RUNS ?? 20);

it("passes a right program, in whatever style it prints", async () => {
  const passes = async (style) => {
    const isDepthFirst = style.isDepthFirst && showsRoute(style.answer);
    const trials = await marksOf(style, (maze) => search(maze, { ...style, isDepthFirst }), isDepthFirst);
    expect(shown(trials.find(({ verdict }) => verdict !== "pass"))).toBeUndefined();
  };
  await fc.assert(fc.asyncProperty(styles, passes), { numRuns });
});

it("fails a wrong program on every case that it gets wrong, and calls no other case wrong", async () => {
  const verdicts = [];
  const fails = async (style, mistake) => {
    const trials = await marksOf(style, MISTAKES[mistake]);
    fc.pre(trials.some(({ isRight }) => !isRight));
    expect(shown(trials.find(({ verdict, isRight }) => verdict === (isRight ? "wrong" : "pass")))).toBeUndefined();
    verdicts.push(...trials.filter(({ isRight }) => isRight).map(({ verdict }) => verdict));
  };
  await fc.assert(fc.asyncProperty(styles, oneOf(MISTAKES), fails), { numRuns });
  // A program that is seldom right may not show where its answer is.
  expect(verdicts.filter((verdict) => verdict === "unreadable").length).toBeLessThan(verdicts.length / 10);
});
