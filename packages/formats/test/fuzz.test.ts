import { readFileSync } from "node:fs";
import { BearingsError, createRandom, generate, solve } from "@bearings/core";
import { expect, it } from "vitest";
import { EXERCISE_NAMES, INPUT_FORMATS, OUTPUT_FORMATS, readMaze } from "../src/index.ts";
import { bytesOf, messagesOf } from "./helpers.ts";
import { ENCODINGS, ldtkLevel, TILESET, tiledJson, tmx } from "./level-files.ts";
import { BLACK, drawingOf, imageOf, WHITE } from "./pictures.ts";

const ROUNDS = 400;
const tiles = generate({ width: 9, height: 7, seed: 1 });
const cells = generate({ shape: "square", width: 4, height: 3, seed: 1 });

const GIDS = [
  [1, 2, 1],
  [0, 1, 1],
];
const OBJECTS = `<objectgroup name="Things"><object name="Hero" x="8" y="8" width="9" height="9" rotation="9"/>
<object x="1" y="1"><polygon points="0,0 9,9 0,19"/></object></objectgroup></map>`;

const SEEDS = {
  ...Object.fromEntries(
    ENCODINGS.map((encoding) => [
      `${encoding} in TMX`,
      Buffer.from(tmx(GIDS, { encoding }).replace("</map>", OBJECTS)),
    ]),
  ),
  "Tiled's JSON": Buffer.from(JSON.stringify(tiledJson(GIDS, { origin: { x: 1, y: 1 }, orientation: "hexagonal" }))),
  LDtk: Buffer.from(JSON.stringify({ jsonVersion: "1", levels: [ldtkLevel("Top", [[0, 0, 1]])] })),
  "version 2": readFileSync(new URL("fixtures/written-v2/ways.json", import.meta.url)),
  ...Object.fromEntries(OUTPUT_FORMATS.map((format) => [format, bytesOf(tiles, format)])),
  posts: bytesOf(cells, "text", { charset: "ascii" }),
  box: bytesOf(cells, "text"),
  underscores: Buffer.from(" _____\n|_  | |\n| |  _|\n|_____|\n"),
  "cells as json": bytesOf(cells, "json"),
  strings: Buffer.from('m = ["#####",\n "#S E#",\n "#####"]'),
  "ends in a header": Buffer.from("3 4\n1 0\n2 2\n####\n...#\n##.#\n"),
  "wall bits": Buffer.from("BD513\nC53AE\nB96C3\nC4556\n\n0,0\n4,3\n"),
  micromouse: Buffer.from("0 0 0 1 1 1\n0 1 0 1 0 1\n0 2 1 0 0 1\n1 0 0 1 1 1\n1 1 0 1 0 1\n1 2 1 1 0 0\n"),
  "a list of cells": Buffer.from(
    'cell,E,W,N,S\n"(1, 1)",1,0,0,1\n"(2, 1)",0,0,1,0\n"(1, 2)",0,1,0,1\n"(2, 2)",0,0,1,0\n',
  ),
  "cells as objects": Buffer.from(
    JSON.stringify(
      [0, 1].map((y) => [0, 1].map((x) => ({ top: y === 0, right: x === 1, bottom: y === 1, left: x === 0 }))),
    ),
  ),
  "a Markdown table": Buffer.from("| 0 | 0 | 1 |\n|---|---|---|\n| 1 | 0 | 1 |\n| 1 | 0 | 0 |\n"),
  "full width": Buffer.from("■■■■■\n■入  出■\n■■■■■\n■      ■\n■■■■■\n"),
  "sized matrix": Buffer.from("3 4\n1 1 1 1\n0 0 S 1\n1 1 0 1\n"),
};

const SCRAPS = [
  ..."\n\n\r\t  ,;[]{}\"'#█%X*.:SEo+-|_│─┌╵019",
  "/*",
  "//",
  "-1",
  "1e999",
  "null",
  "\x1b[2J",
  "🧱",
  "\n\n",
  "map",
  "99999999",
];

const OPTIONS = [
  ...Array(12).fill({}),
  ...INPUT_FORMATS.map((inputFormat) => ({ inputFormat })),
  ...["#", "0", "1,2", " ", "🧱", "white"].map((wall) => ({ wall })),
  ...EXERCISE_NAMES.map((exercise) => ({ exercise })),
  { layout: "{h} {w}\n{sr} {sc}\n{gr} {gc}\n{grid}" },
  { layout: "{h} {w}\n{walls}" },
  { tiles: "# SE" },
  { tileCosts: { S: 2, 1: 3 } },
  { encoding: "gbk" },
  { costs: true },
  { wallLayer: ["Things"], from: "Hero" },
  { unitSize: 2 },
  { from: { x: 1, y: 1 }, to: { x: 2, y: 2 } },
];

function mutate(bytes, random) {
  const at = random.int(bytes.length + 1);
  const end = Math.min(at + random.pick([0, 1, 1, 3, 20, 1000]), bytes.length);
  const middle = random.pick([
    () => Buffer.from(random.pick(SCRAPS)),
    () => Buffer.from(random.pick(SCRAPS).repeat(random.int(6))),
    () => Buffer.of(random.int(256)),
    () => bytes.subarray(random.int(at + 1), end),
  ])();
  return Buffer.concat([bytes.subarray(0, at), middle, bytes.subarray(end)]);
}

/** The one thing that must always hold: a maze that can be solved, or a typed error, and only printable words. */
function isRead(bytes, options) {
  const reading = outcomeOf(bytes, options);
  const words = reading instanceof BearingsError ? reading.message.split("\n") : messagesOf(reading);
  expect(words.join(" ")).not.toMatch(/\p{Cc}|undefined|NaN/u);
  return !(reading instanceof BearingsError) && solve(reading.maze).status !== undefined;
}

function outcomeOf(bytes, options) {
  try {
    return readMaze(bytes, { ...options, open: () => TILESET });
  } catch (error) {
    if (error instanceof BearingsError) return error;
    throw new Error(JSON.stringify([bytes.toString(), options]), { cause: error });
  }
}

it.each(Object.entries(SEEDS))("ends in a maze or a typed error on damaged %s", (name, seed) => {
  const random = createRandom(name);
  const outcomes = new Set();
  for (let round = 0; round < ROUNDS; round++) {
    let bytes = seed;
    for (let edits = round === 0 ? 0 : 1 + random.int(4); edits > 0; edits--) bytes = mutate(bytes, random);
    outcomes.add(isRead(bytes, round === 0 ? {} : random.pick(OPTIONS)));
  }
  expect(outcomes).toEqual(new Set([true, false]));
});

it("ends in a maze or a typed error on scraps of every family", () => {
  const random = createRandom("scraps");
  for (let round = 0; round < 5 * ROUNDS; round++) {
    const alphabet = ["\n", ...Array.from({ length: 1 + random.int(5) }, () => random.pick(SCRAPS))];
    isRead(
      Buffer.from(Array.from({ length: random.int(40) }, () => random.pick(alphabet)).join("")),
      random.pick(OPTIONS),
    );
  }
});

// Damage to a PNG's bytes seldom gets past its checksums, so this damages the pixels.
it("ends in a maze or a typed error on any pixels", () => {
  const random = createRandom("pixels");
  for (let round = 0; round < ROUNDS / 2; round++) {
    const blot = () => random.pick([BLACK, WHITE, [255, 0, 0, 255], [0, 0, 0, 0], [200, 200, 200, 128]]);
    const rarity = random.pick([2, 30, 300]);
    const png =
      round % 2 === 0
        ? imageOf(1 + random.int(12), 1 + random.int(12), () => (random.int(rarity) === 0 ? blot() : WHITE))
        : drawingOf(cells, {
            pitch: 2 + random.int(9),
            thickness: 1,
            over: () => (random.int(rarity) === 0 ? blot() : undefined),
          });
    isRead(png, random.pick(OPTIONS));
  }
});
