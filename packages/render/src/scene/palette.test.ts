import { expect, test } from "vitest";
import { css, heatColour, mix, PALETTES, withTerrain } from "./palette.ts";

/** WCAG 2's relative luminance. */
function luminance(colour: number): number {
  const [red, green, blue] = [16, 8, 0]
    .map((shift) => ((colour >> shift) & 255) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(one: number, other: number): number {
  const [darker, lighter] = [one, other].map(luminance).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

test.each(Object.entries(PALETTES))("%s walls stand at 3:1 against every floor, at any cost", (_, palette) => {
  const { backdrop, floor, visited, frontier, abandoned, detour, fog } = palette;
  const heats = Array.from({ length: 33 }, (_, step) => heatColour(palette, step / 32));
  const floors = [floor, visited, frontier, abandoned, detour, ...heats, ...heats.map((heat) => mix(floor, heat, 0.3))];
  const shaded = floors.flatMap((colour) =>
    [1, 2, 3, 5, 9, 100, 1e9].map((cost) => withTerrain(colour, cost, palette)),
  );
  const faint = [palette.wall, palette.thinWall].flatMap((wall) =>
    [backdrop, fog, ...shaded].filter((colour) => contrast(wall, colour) < 3).map((colour) => [wall, colour].map(css)),
  );
  expect(faint).toEqual([]);
});
