import { createRandom } from "@bearings/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { generatorTaskOf, judgeGenerator } from "../src/index.ts";
import { outcomeOf, sides } from "./programs.ts";

const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/** A backtracker's maze as rows of tiles, in which true is a wall. */
function carved(rows, columns, random) {
  const walls = Array.from({ length: 2 * rows + 1 }, () => Array(2 * columns + 1).fill(true));
  const carve = (r, c) => {
    walls[r][c] = false;
    for (const [dr, dc] of STEPS.map((step) => [random.next(), step])
      .sort()
      .map(([, step]) => step)) {
      if (!walls[r + 2 * dr]?.[c + 2 * dc]) continue;
      walls[r + dr][c + dc] = false;
      carve(r + 2 * dr, c + 2 * dc);
    }
  };
  carve(1, 1);
  return walls;
}

/** A maze that is dug tile by tile, and so keeps to no lattice. */
function dug(height, width, random) {
  const walls = Array.from({ length: height }, () => Array(width).fill(true));
  for (const frontier = [[1, 1]]; frontier.length > 0; ) {
    const [[r, c]] = frontier.splice(random.int(frontier.length), 1);
    if (r < 1 || c < 1 || r > height - 2 || c > width - 2) continue;
    if (!walls[r][c] || STEPS.filter(([dr, dc]) => !walls[r + dr][c + dc]).length > 1) continue;
    walls[r][c] = false;
    frontier.push(...STEPS.map(([dr, dc]) => [r + dr, c + dc]));
  }
  return walls;
}

const rowsIn = (symbolAt) => (walls) => walls.map((row, r) => row.map((isWall, c) => symbolAt(isWall, r, c)).join(""));
const tiles = (wall, floor) => rowsIn((isWall) => (isWall ? wall : floor));
const thin = (post, across, down) =>
  rowsIn((isWall, r, c) => {
    if (c % 2 === 1) return isWall ? across : " ".repeat(across.length);
    return r % 2 === 0 ? post : isWall ? down : " ";
  });

const LOOKS = {
  hashes: tiles("#", " "),
  dots: tiles("X", "."),
  digits: tiles("1 ", "0 "),
  zeros: tiles("0", "1"),
  doubled: tiles("██", "  "),
  spaced: tiles("# ", "  "),
  wide: tiles("■", "  "),
  emoji: tiles("🟫", "⬜"),
  brackets: tiles("[]", "  "),
  thinPosts: thin("+", "---", "|"),
  thinPlain: thin("#", "##", "#"),
  thinNarrow: thin("+", "-", "|"),
  thinBox: thin("┼", "──", "│"),
  thinUnderscores: (walls) => {
    const line = (r) =>
      walls[r].map((isWall, c) => (c % 2 === 1 ? " _"[+isWall] : r > 0 && walls[r - 1][c] ? "|" : " "));
    return walls.flatMap((_, r) => (r % 2 === 0 ? line(r).join("") : []));
  },
};

const PROMPTS = [
  "",
  "Rows and columns: ",
  "=== MAZE ===\n1. Make\n0. Quit\nMaze:\n",
  "请输入大小：",
  "*********\n* Mazes *\n*********\n\n",
];
const TRAILERS = ["", "Done in 3 ms\n", "\n# is a wall\nPress 0 to exit\n", "@say carved\n@carve 1 1\n"];

const innerWalls = (walls, isWall) =>
  walls.flatMap((row, r) =>
    row.flatMap((each, c) =>
      each === isWall && (r + c) % 2 === 1 && r * c > 0 && r < walls.length - 1 && c < row.length - 1 ? [[r, c]] : [],
    ),
  );

/** Each spoils a maze in its own way, and is named for the fault that it makes. */
const MISTAKES = {
  loop: (walls, random) => {
    const [r, c] = random.pick(innerWalls(walls, true));
    walls[r][c] = false;
  },
  "cut-off": (walls) => {
    const [r, c] = innerWalls(walls, false)[0];
    walls[r][c] = true;
  },
  "open-wall": (walls) => {
    walls[0][1] = walls[walls.length - 1][1] = walls[walls.length - 1][3] = false;
  },
  "wrong-size": (walls) => walls.splice(1, 0, [...walls[1]], [...walls[2]], [...walls[1]], [...walls[2]]),
};

const styles = fc.record({
  look: fc.constantFrom(...Object.keys(LOOKS)),
  prompt: fc.constantFrom(...PROMPTS),
  trailer: fc.constantFrom(...TRAILERS),
  countsCells: fc.boolean(),
  hasDoors: fc.boolean(),
  trims: fc.boolean(),
  showsStart: fc.boolean(),
});

function generator({ look = "hashes", prompt = "", trailer = "", ...style }, spoil = () => {}) {
  const random = createRandom(1);
  const text = (walls) =>
    `${LOOKS[look](walls)
      .map((line) => (style.trims ? line.trimEnd() : line))
      .join("\n")}\n`;
  return async (input) => {
    const [rows, columns] = input
      .split(" ")
      .map((side) => (style.countsCells || look.startsWith("thin") ? +side : side >> 1));
    const walls = carved(rows, columns, random);
    const solid = style.showsStart
      ? `${text(walls.map((row, r) => row.map((_, c) => r % 2 === 0 || c % 2 === 0)))}\nCarved:\n`
      : "";
    if (style.hasDoors)
      walls[1][0] = walls[style.trims || look === "thinUnderscores" ? walls.length - 2 : 1][walls[0].length - 1] =
        false;
    spoil(walls, random);
    return outcomeOf(prompt + solid + text(walls) + trailer);
  };
}

const judged = (program, options = {}, pause = async () => {}) =>
  judgeGenerator(program, generatorTaskOf({ size: sides(5, 11), ...options }), { cases: 8, pause });

const numRuns = Number(process.env.BEARINGS_TEST_RUNS ?? 10);

it("passes a right generator, however it draws", async () => {
  const passes = async (style) => {
    expect((await judged(generator(style))).failure?.trial.outcome.stdout).toBeUndefined();
  };
  await fc.assert(fc.asyncProperty(styles, passes), { numRuns });
});

it("names the fault of a wrong generator, however it draws", async () => {
  const fails = async (style, kind) => {
    // Of two grids, the one of the size that was asked for is taken for the maze.
    fc.pre(!(style.showsStart && kind === "wrong-size"));
    const { verdict, failure } = await judged(generator(style, MISTAKES[kind]));
    expect([verdict, failure.trial.fault.kind], failure.trial.outcome.stdout).toEqual(["wrong", kind]);
  };
  await fc.assert(fc.asyncProperty(styles, fc.constantFrom(...Object.keys(MISTAKES)), fails), { numRuns });
});

it.each([
  ["hashes", [1]],
  ["thinPosts", [0, 1]],
])("asks one that draws %s for sides whose remainders by two are %j", async (look, remainders) => {
  const { cases } = await judged(generator({ look }));
  expect([...new Set(cases.flatMap(({ size }) => [size.width % 2, size.height % 2]))].sort()).toEqual(remainders);
});

it("passes a maze that is dug tile by tile, and fails one that stops digging", async () => {
  const random = createRandom(1);
  const digger =
    (rows) =>
    async (_, __, { width, height }) => {
      const walls = dug(rows(height), width, random);
      return outcomeOf(LOOKS.hashes(Array.from({ length: height }, (_, r) => walls[r] ?? walls[0])).join("\n"));
    };
  expect(await judged(digger((height) => height))).toMatchObject({ verdict: "pass" });
  expect((await judged(digger(() => 5))).failure.trial.fault.kind).toBe("uncarved");
});

it("marks just the tiles of a loop, and allows it if told to", async () => {
  const ring = async () => outcomeOf("#######\n#     #\n# ### #\n# #   #\n# # # #\n# #   #\n#######\n");
  const { failure } = await judged(ring, { size: sides(7, 7) });
  expect(
    failure.trial.fault.at
      .map(({ x, y }) => `${y}${x}`)
      .sort()
      .join(),
  ).toBe("33,34,35,43,45,53,54,55");
  expect(await judged(generator({}, MISTAKES.loop), { loops: true })).toMatchObject({ verdict: "pass" });
});

it.each([
  ["nothing", () => 1, { verdict: "wrong", hint: "unseeded" }],
  ["the second", (clock) => Math.floor(clock / 1000), { verdict: "pass" }],
])("a generator seeded by %s gets its verdict", async (_, seedAt, expected) => {
  let clock = 0;
  const program = async (_, __, { width, height }) =>
    outcomeOf(LOOKS.hashes(carved(height >> 1, width >> 1, createRandom(seedAt(clock)))).join("\n"));
  const pause = async (milliseconds) => {
    clock += milliseconds;
  };
  expect(await judged(program, {}, pause)).toMatchObject(expected);
});

it("gives each run another {seed}", async () => {
  const program = async (input) => {
    const [seed, side] = input.split("\n");
    return outcomeOf(LOOKS.hashes(carved(side >> 1, side >> 1, createRandom(seed))).join("\n"));
  };
  expect(await judged(program, { layout: "{seed}\\n{n}" })).toMatchObject({ verdict: "pass" });
});

it("finds the size above which a recursion overflows", async () => {
  const right = generator({});
  const program = (input, _, { width }) => (width > 21 ? outcomeOf("", "RecursionError: too deep\n", 1) : right(input));
  const { verdict, hint, failure } = await judged(program, { layout: "{n} {n}", size: sides(5, 41) });
  expect([verdict, hint, failure.trial.case.input]).toEqual(["crash", "deep-recursion", "23 23\n"]);
});

it.each([
  ["swapped-size", (input) => input.split(" ").reverse().join(" ")],
  ["fixed-size", () => "21 21"],
])("gives the hint %s", async (hint, misread) => {
  const right = generator({});
  expect(await judged((input) => right(misread(input)))).toMatchObject({ verdict: "wrong", hint });
});

it("knows the pitch of thin walls from other runs, where a maze has no wall between its columns", async () => {
  const right = generator({ look: "thinUnderscores" });
  const program = (input) => (input === "2 2\n" ? outcomeOf(" _ _\n _  |\n|_ _|\n") : right(input));
  expect(await judged(program, { size: sides(2, 9) })).toMatchObject({ verdict: "pass" });
});

it("takes a corner cell that is open on two sides for one opening", async () => {
  const openCorners = (walls) => {
    const [bottom, right] = [walls.length - 1, walls[0].length - 1];
    walls[0][1] = walls[1][0] = walls[bottom][right - 1] = walls[bottom - 1][right] = false;
  };
  expect(await judged(generator({ look: "thinPosts" }, openCorners))).toMatchObject({ verdict: "pass" });
});

it("calls a maze in a style that it does not know unreadable, and not wrong", async () => {
  const right = generator({ look: "thinNarrow" });
  const program = async (input) =>
    outcomeOf((await right(input)).stdout.replace(/[+|]/g, "][").replace(/^\]|\[$/gm, ""));
  expect(await judged(program)).toMatchObject({ verdict: "unreadable" });
});

it("passes a maze whose outer wall has a symbol of its own", async () => {
  const right = generator({});
  const program = async (input) => {
    const rows = (await right(input)).stdout.trimEnd().split("\n");
    return outcomeOf(
      rows.map((row, r) => (r % (rows.length - 1) === 0 ? row : row.replace(/(?<=.)#(?=.)/g, "X"))).join("\n"),
    );
  };
  expect(await judged(program)).toMatchObject({ verdict: "pass" });
});
