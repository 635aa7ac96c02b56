import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fingerprint } from "../../test/fingerprint.ts";
import { difficultyOf, fromCode, fromMatrix, generate, generatePuzzle } from "../index.ts";
import { SHAPE_NAMES, toBlocks } from "../internal/maze.ts";
import { planPuzzles, startDifficulty, startPuzzlePick } from "../internal/puzzle.ts";

function drawn(...rows) {
  const find = (mark) => {
    const y = rows.findIndex((row) => row.includes(mark));
    return { x: rows[y].indexOf(mark), y };
  };
  return fromMatrix(
    rows.map((row) => [...row].map((tile) => tile === "#")),
    { start: find("S"), goals: find("G") },
  );
}

const scoreOf = (maze) => difficultyOf(maze).score;

describe("difficultyOf", () => {
  it("takes in a straight corridor at one glance, whatever lies beyond the goal", () => {
    expect(difficultyOf(drawn("S......G..", "#########."))).toEqual({
      score: 1,
      solutionGlances: 1,
      decisions: 0,
      wrongTurnCost: 0,
      wastedGlances: 0,
    });
  });

  it("charges a wrong turn that leads towards the goal three times as much as one that leads away", () => {
    // In each, one fork has four glances behind its wrong turn: three bends and a dead end.
    const towards = drawn("S....####", "#.##..###", "#.###.#G#", "#.#####.#", "#.......#");
    const away = drawn("###S....G", "####.####", "##...####", "#..######");
    const parts = { decisions: 1, wrongTurnCost: 4 };
    expect(difficultyOf(towards)).toEqual({ ...parts, solutionGlances: 4, wastedGlances: 3, score: 7 });
    expect(difficultyOf(away)).toEqual({ ...parts, solutionGlances: 2, wastedGlances: 1, score: 3 });
  });

  it("is null without a route, and 0 when the start is the goal", () => {
    expect(difficultyOf(drawn("S#G"))).toBeNull();
    expect(difficultyOf(fromMatrix([[1]]))).toBeNull();
    expect(scoreOf(fromMatrix([[0]]))).toBe(0);
  });

  it("counts the same glances and decisions with thin walls as with tiles, however the work is sliced", () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const maze = generate({ shape: "square", width: 9, generator: "wilson", seed });
        const run = startDifficulty(toBlocks(maze));
        let tiles = run.advance(7);
        while (tiles === undefined) tiles = run.advance(7);
        expect(tiles).toEqual(difficultyOf(maze));
      }),
    );
  });
});

describe.each(SHAPE_NAMES)("generatePuzzle on %s", (shape) => {
  it("orders easy, medium and hard, and each comes back from its code", () => {
    for (const seed of [1, "two"]) {
      const [easy, medium, hard] = ["easy", "medium", "hard"].map((difficulty) =>
        generatePuzzle({ shape, seed, difficulty }),
      );
      expect(scoreOf(easy)).toBeLessThan(scoreOf(medium));
      expect(scoreOf(medium)).toBeLessThan(scoreOf(hard));
      expect(fingerprint(fromCode(hard.code))).toBe(fingerprint(hard));
      expect(generatePuzzle({ shape, seed }).code).toBe(medium.code);
    }
  });
});

it("tries fewer candidates for a large maze, so that choosing stays a small multiple of making", () => {
  const stepsOf = (width) => {
    const run = startPuzzlePick({ shape: "square", width });
    let slices = 1;
    while (run.advance(10_000) === undefined) slices++;
    return (10_000 * slices) / width ** 2;
  };
  expect(stepsOf(600)).toBeLessThan(stepsOf(60) / 5);
});

it("names a wrong difficulty or option", () => {
  expect(() => generatePuzzle({ difficulty: "hrad" })).toThrow(/did you mean hard/);
  expect(() => generatePuzzle({ dificulty: "hard" })).toThrow(/did you mean difficulty/);
});

describe("planPuzzles", () => {
  const made = (options) => {
    const set = planPuzzles(options);
    return set.arrange(set.runs().map((run) => run.advance(Infinity)));
  };

  it.each(SHAPE_NAMES)("rises in score and size on %s", (shape) => {
    const puzzles = made({ shape, count: 6, difficulty: "rising", seed: 3 });
    const scores = puzzles.map(({ maze }) => scoreOf(maze));
    expect(scores).toEqual(scores.toSorted((a, b) => a - b));
    expect(puzzles.map(({ level }) => level)).toEqual(["easy", "easy", "medium", "medium", "hard", "hard"]);
    expect(puzzles[5].maze.height).toBeGreaterThan(2 * puzzles[0].maze.height);
  });

  it("lets shapes and masks take turns while the scores rise", () => {
    const shapes = ["square", "circle", "blocks"];
    const mask = [
      [0, 1, 0],
      [1, 1, 1],
      [0, 1, 0],
    ];
    const mazes = made({ shapes, masks: [null, mask], count: 18, difficulty: "rising" }).map(({ maze }) => maze);
    const scores = mazes.map(scoreOf);
    expect(mazes.map(({ shape, code }) => [shape, code === undefined])).toEqual(
      mazes.map((_, index) => [shapes[index % 3], index % 2 === 1]),
    );
    expect(scores).toEqual(scores.toSorted((a, b) => a - b));
    for (let kind = 0; kind < 6; kind++) expect(mazes[kind + 12].height).toBeGreaterThan(mazes[kind].height);
  });

  it("keeps a size that is given", () => {
    const puzzles = made({ width: 7, height: 5, count: 3, difficulty: "rising" });
    expect(puzzles.map(({ maze }) => [maze.shape, maze.width, maze.height])).toEqual(Array(3).fill(["square", 7, 5]));
  });

  it("finds all four mazes of 2x2, and says that there is no fifth", () => {
    const options = { width: 2, generator: "wilson", difficulty: "hard" };
    expect(new Set(made({ ...options, count: 4 }).map(({ maze }) => fingerprint(maze))).size).toBe(4);
    expect(() => made({ ...options, count: 5 })).toThrow(/only 4 of 5 different mazes/);
  });

  it.each([0, 1001, 1.5])("refuses a count of %d", (count) => {
    expect(() => planPuzzles({ count })).toThrow(/count must be/);
  });
});
