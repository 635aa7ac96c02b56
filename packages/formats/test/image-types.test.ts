import { readdirSync, readFileSync } from "node:fs";
import { BearingsError } from "@bearings/core";
import { decodeImage } from "@bearings/pictures";
import fc from "fast-check";
import { expect, it } from "vitest";
import { readMaze } from "../src/index.ts";
import { brief, errorOf } from "./helpers.ts";

// Pillow wrote these from one picture, with eight pixels a tile. Those named turned-N have that Exif orientation.
const folder = new URL("fixtures/image-types/", import.meta.url);
const names = readdirSync(folder);
const bytesOf = (name) => new Uint8Array(readFileSync(new URL(name, folder)));

it.each(names)("decodes %s", (name) => {
  expect(brief(readMaze(bytesOf(name)).maze)).toBe(
    "blocks 1,0 7,6 #.#######/#...#...#/###.#.#.#/#.#...#.#/#.#####.#/#.......#/#######.#",
  );
});

it.each(names)("refuses %s when it is cut short, or from its header when it is too large", (name) => {
  const bytes = bytesOf(name);
  expect(errorOf(() => readMaze(bytes.subarray(0, Math.floor(0.8 * bytes.length)))).reason).toBe("cut-image");
  expect(errorOf(() => readMaze(bytes, { maxPositions: 100 })).reason).toBe("many-pixels");
});

it("decodes a bitmap that is packed in runs, and grey or bits as text", () => {
  const header = Buffer.alloc(62);
  header.write("BM");
  for (const [at, value] of [
    [10, 62],
    [14, 40],
    [18, 4],
    [22, 2],
    [26, 1 + (8 << 16)],
    [30, 1],
    [58, 0xffffff],
  ])
    header.writeUInt32LE(value, at);
  const runs = Buffer.concat([header, Buffer.of(1, 0, 0, 3, 1, 0, 1, 0, 0, 0, 3, 1, 1, 0, 0, 1)]);
  for (const file of [runs, Buffer.from("P2 4 2 9\n9 9 9 0\n0 9 0 9\n"), Buffer.from("P1\n# bits\n4 2\n0001\n1010")]) {
    expect([...decodeImage(file).data.filter((_, at) => at % 4 === 1)]).toEqual([255, 255, 255, 0, 0, 255, 0, 255]);
  }
});

it("ends in pixels or a typed error on a damaged image", () => {
  const edits = fc.array(fc.tuple(fc.oneof(fc.nat(80), fc.nat()), fc.nat(255)), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(fc.constantFrom(...names.map(bytesOf)), edits, (original, changes) => {
      const bytes = original.slice();
      for (const [at, value] of changes) bytes[at % bytes.length] = value;
      try {
        const { width, height, data } = decodeImage(bytes, 2 ** 18);
        expect(data.length).toBe(4 * width * height);
      } catch (error) {
        expect(error).toBeInstanceOf(BearingsError);
      }
    }),
    { numRuns: 600 },
  );
});

it("ends in a maze or a typed error on a damaged SVG", () => {
  const original = `<svg viewBox="0 0 30 30" width="300"><style>.a{stroke:#000}</style><g id="g" transform="rotate(3) scale(.9)" class="a" fill="none"><path d="M1 1H29V29q-9 0-9-9a5 5 0 0 1-9 0z"/><polygon points="5,5 9,5 9,9"/><circle cx="20" cy="9" r="3"/></g><use href="#g" x="2"/></svg>`;
  const scraps = fc.constantFrom("", " ", "-", "0", "1e999", "1e30", "z", "M", "A", "(", ")", "%", ",", "NaN", "{");
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(original.length), scraps), { maxLength: 3 }), (changes) => {
      const text = changes.reduce(
        (before, [at, scrap]) => before.slice(0, at) + scrap + before.slice(at + 1),
        original,
      );
      try {
        readMaze(text, { inputFormat: "pixels" });
      } catch (error) {
        expect(error).toBeInstanceOf(BearingsError);
      }
    }),
    { numRuns: 120 },
  );
});
