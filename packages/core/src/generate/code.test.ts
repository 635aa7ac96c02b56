import fc from "fast-check";
import { expect, it } from "vitest";
import { fingerprint } from "../../test/fingerprint.ts";
import golden from "../../test/fixtures/golden-codes.json" with { type: "json" };
import { fromCode, generate, generators, setWall } from "../index.ts";

// Printed codes must give the same maze for ever. Add to the golden file; never change what is in it.
it.each(golden.codes)("$code gives the maze that it always gave", ({ code, options, maze }) => {
  expect(fingerprint(fromCode(code))).toBe(maze);
  expect(generate(options).code).toBe(code);
});

it.each(golden.masked)("a masked $options.shape maze stays as it was", ({ options, maze }) => {
  expect(fingerprint(generate({ ...options, mask: golden.mask }))).toBe(maze);
});

it("has a golden code for every generator on every shape that it takes", () => {
  const pinned = golden.codes.map(({ options }) => `${options.generator} ${options.shape}`);
  const all = generators.flatMap(({ name, supports }) => supports.shapes.map((shape) => `${name} ${shape}`));
  expect(pinned).toEqual(expect.arrayContaining(all));
});

it("holds every option, and can be typed in capitals", () => {
  const options = fc.record({
    shape: fc.constantFrom("blocks", "square", "hex", "triangle", "circle"),
    width: fc.constantFrom(3, 5, 9),
    generator: fc.constantFrom("prim", "wilson"),
    seed: fc.oneof(fc.maxSafeInteger(), fc.string()),
    braid: fc.double({ min: 0, max: 1, noNaN: true }),
    ends: fc.constantFrom("corners", "farthest"),
  });
  fc.assert(
    fc.property(options, (options) => {
      const maze = generate(options);
      expect(maze.code).toMatch(/^bz1-[a-z0-9-]+$/);
      expect(fingerprint(fromCode(` ${maze.code.toUpperCase()}\n`))).toBe(fingerprint(maze));
    }),
  );
});

it("catches a slip of the pen, a code cut short and a code from a later release", () => {
  const { code } = generate({ seed: 12345 });
  expect(() => fromCode(code.replace("12345", "12354"))).toThrow(/typing mistake/);
  expect(() => fromCode(code.slice(0, -3))).toThrow(/not a whole maze code/);
  for (const version of ["bz2", "bz3"]) {
    expect(() => fromCode(code.replace("bz1", version))).toThrow(expect.objectContaining({ code: "newer-version" }));
  }
  expect(() => fromCode(generate({ weave: 0.5 }).code.replace("w50", "w30"))).toThrow(/typing mistake/);
});

it("is lost by an edit", () => {
  const maze = generate();
  setWall(maze, { x: 2, y: 2 }, false);
  expect(maze.code).toBeUndefined();
});
