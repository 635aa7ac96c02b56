import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { BearingsError, fromCosts, generate } from "@bearings/core";
import { recipeFor } from "@bearings/core/internal/generate";
import { DIAGONAL_RULES, SHAPE_NAMES } from "@bearings/core/internal/maze";
import { SOLVER_NAMES } from "@bearings/core/internal/solve";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { toMazeDocument } from "../maze-document.ts";
import { compressMaze, decompressMaze } from "./compressed-maze.ts";
import { compressRecipe, decompressRecipe } from "./compressed-recipe.ts";
import { LINK_MODES, LINK_STAGES, MAX_LINK_LENGTH, readLink, writeLink } from "./link.ts";

const CODE = "bz1-b31x21-bt-7-dd";
const deflated = (text: string) => deflateSync(text).toString("base64url");

describe("a link", () => {
  it("of version 1 opens as it did when it was stored", async () => {
    const stored = readFileSync(new URL("../../../test/fixtures/link-v1.txt", import.meta.url), "utf8");
    const { maze = "", ...choices } = readLink(new URL(stored).hash);
    expect(choices).toEqual({
      mode: "race",
      stage: "carve",
      solver: "dijkstra",
      race: ["bfs", "astar"],
      diagonals: "no-corners",
    });
    expect(toMazeDocument(await decompressMaze(maze))).toMatchObject({
      start: { x: 0, y: 0 },
      goals: [{ x: 3, y: 0 }],
      rows: ["....", "....", ".##."],
      costs: [
        [1, 9, 9, 1],
        [1, 0.5, 1, 1],
        [1, 1, 1, 1],
      ],
    });
  });

  it("reads back whatever was written, through an address", () => {
    const fields = {
      mode: fc.constantFrom(...LINK_MODES),
      stage: fc.constantFrom(...LINK_STAGES),
      solver: fc.constantFrom(...SOLVER_NAMES),
      race: fc.shuffledSubarray([...SOLVER_NAMES], { minLength: 2, maxLength: 4 }),
      diagonals: fc.constantFrom(...DIAGONAL_RULES),
      lang: fc.constantFrom("en", "zh"),
      recipe: fc.constant("a-b_"),
      step: fc.nat(),
      code: fc.constant(CODE),
    };
    fc.assert(
      fc.property(fc.record(fields, { requiredKeys: [] }), (link) => {
        expect(readLink(new URL(`http://localhost/#${writeLink(link)}`).hash)).toEqual(link);
      }),
    );
  });

  it.each([
    ["", {}],
    ["#lang=zh", { lang: "zh" }],
    [`#${CODE.toUpperCase()}`, { code: CODE }],
    ["v=1&race=bfs%2Cdfs&added-later=1", { race: ["bfs", "dfs"] }],
  ])("reads %j", (fragment, link) => {
    expect(readLink(fragment)).toEqual(link);
  });

  it.each([".", ")", ").", ",", ">", "%3E", "。", "%E3%80%82", "）。"])("reads a link that %s follows", (marks) => {
    expect(readLink(`#v=1&mode=play&code=${CODE}${marks}`)).toEqual({ mode: "play", code: CODE });
    expect(readLink(`#${CODE}${marks}`)).toEqual({ code: CODE });
    expect(readLink(`#v=1&maze=a-b_${marks}`)).toEqual({ maze: "a-b_" });
  });

  it.each([
    ["top", /neither a maze code nor/],
    ["v=2&mode=fly", /later release/],
    ["v=1&mode=rase", /did you mean race/],
    ["v=1&step=-1", /step must be a whole number/],
    ["v=1&race=bfs,bfs", /2 to 4 different solvers, not 1/],
    [`v=1&code=${CODE.slice(0, -1)}`, /not a whole maze code/],
    [`v=1&code=${CODE}&maze=x`, /both a code and a maze/],
    ["v=1&code=bz1-b4099-bn-0-df", /playground.* past the limit of 16,777,216/],
    [`v=1&maze=${"A".repeat(MAX_LINK_LENGTH)}`, /at most 64,000 characters/],
  ])("is refused by name (%#)", (fragment, message) => {
    expect(() => readLink(fragment)).toThrow(message);
  });
});

describe("a compressed maze", () => {
  it.each(SHAPE_NAMES)("keeps a masked %s maze, in characters that need no escaping", async (shape) => {
    const maze = generate({
      shape,
      width: 13,
      mask: [
        [1, 1],
        [1, 0],
      ],
      braid: 0.3,
      ends: "farthest",
    });
    const text = (await compressMaze(maze)) ?? "";
    expect(text).toMatch(/^[\w-]+$/);
    expect(toMazeDocument(await decompressMaze(text))).toEqual(toMazeDocument(maze));
  });

  it("is never misread when cut short or changed", async () => {
    const maze = fromCosts([
      [1, 2, 3],
      [1, Infinity, 1],
    ]);
    const text = (await compressMaze(maze)) ?? "";
    for (let index = 0; index < text.length; index++) {
      await expect(decompressMaze(text.slice(0, index))).rejects.toThrow(/cut short/);
      const changed = text.slice(0, index) + (text[index] === "A" ? "g" : "A") + text.slice(index + 1);
      // A change to bits that the format leaves unused is harmless.
      const outcome = await decompressMaze(changed).then(toMazeDocument, (error) => error);
      if (!(outcome instanceof BearingsError)) expect(outcome).toEqual(toMazeDocument(maze));
    }
  });

  it("is not made of a maze that no link can hold", async () => {
    expect(await compressMaze(generate({ width: 1001 }))).toBeUndefined();
  });

  it("is refused if it unfolds too far, or describes too large a maze", async () => {
    await expect(decompressMaze(deflated(" ".repeat(2 ** 25)))).rejects.toThrow(
      /once decompressed, are past the limit/,
    );
    const document = { ...toMazeDocument(generate()), width: 5000, height: 5000 };
    await expect(decompressMaze(deflated(JSON.stringify(document)))).rejects.toThrow(/limit of 16,777,216/);
  });
});

describe("a compressed recipe", () => {
  it("comes back with its mask", async () => {
    const masks = fc.nat(6).chain((more) => {
      const row = fc.array(fc.boolean(), { minLength: more + 1, maxLength: more + 1 });
      return fc.array(row, { minLength: 1, maxLength: 5 });
    });
    await fc.assert(
      fc.asyncProperty(masks, fc.constantFrom(...SHAPE_NAMES), fc.nat(), async (mask, shape, seed) => {
        const recipe = recipeFor({ shape, seed, braid: 0.2, mask });
        expect(await decompressRecipe(await compressRecipe(recipe))).toEqual({
          ...recipe,
          mask: mask.map((row) => Uint8Array.from(row, Number)),
        });
      }),
      { numRuns: 30 },
    );
  });

  it.each(["", "\n1 2\n1 1", "\n1 -2", "\n1 x", "\n0 99999999999"])("is refused with the rows %j", async (rows) => {
    await expect(decompressRecipe(deflated(CODE + rows))).rejects.toThrow(/cut short/);
  });
});
