import { expect, it, vi } from "vitest";
import { regionColour } from "../src/sandbox/region-colour.ts";

vi.mock("../src/state/theme.ts", () => ({}));

const gap = (one, other) => Math.hypot(...[0, 8, 16].map((shift) => ((one >> shift) & 255) - ((other >> shift) & 255)));

it.each([0xffffff, 0x1a202c])("gives each region a colour of its own, on the floor %i", (floor) => {
  const colours = Array.from({ length: 100 }, (_, region) => regionColour(region, floor));
  expect(new Set(colours).size).toBe(100);
  const first = [floor, ...colours.slice(0, 12)];
  const gaps = first.flatMap((one, index) => first.slice(index + 1).map((other) => gap(one, other)));
  expect(Math.min(...gaps)).toBeGreaterThan(25);
});
