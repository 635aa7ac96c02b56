import { addKey, addLink, fromMatrix, generate, setOneWay } from "@bearings/core";
import { boardOf, listDirections, TILINGS } from "@bearings/core/internal/maze";
import { expect, it } from "vitest";
import { pictureOf, positionsOverlay, renderText } from "./index.ts";

const look = { charset: "ascii" };

it("lays hexagons like bricks", () => {
  const rows = [
    [0, 1, 0],
    [1, 0, 0],
  ];
  expect(renderText(fromMatrix(rows, { tiling: "hex-odd-r" }), look)).toBe("S ##   \n ##  E \n");
  expect(renderText(fromMatrix(rows, { tiling: "hex-odd-q" }), look)).toBe("S  \n # \n##E\n#  \n   \n");
});

it.each(TILINGS)("draws each %s tile where it is placed, touching those that it shares a side with", (tiling) => {
  const charactersOf = (tile) => {
    const rows = Array.from({ length: 4 }, (_, y) => Array.from({ length: 4 }, (_, x) => Number(4 * y + x === tile)));
    const lines = renderText(fromMatrix(rows, { tiling }), look).split("\n");
    return lines.flatMap((line, y) => [...line].flatMap((character, x) => (character === "#" ? { x, y } : [])));
  };
  const map = fromMatrix(Array(4).fill([0, 0, 0, 0]), { tiling });
  const { grid } = boardOf(map);
  for (let tile = 0; tile < grid.size; tile++) {
    const own = charactersOf(tile);
    expect(own[0]).toEqual(pictureOf(map, look).place({ x: tile % 4, y: tile >> 2 }));
    for (const side of listDirections(grid.neighbours(tile))) {
      const gaps = charactersOf(grid.step(tile, side)).flatMap((a) => own.map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
      expect(Math.min(...gaps)).toBe(1);
    }
  }
});

it("shows one-way tiles as arrows and links as letters, through a route but not through fog", () => {
  const map = fromMatrix([Array(11).fill(0)]);
  setOneWay(map, { x: 1, y: 0 }, { leave: ["east"] });
  setOneWay(map, { x: 2, y: 0 }, { enter: ["north", "east", "west"] });
  setOneWay(map, { x: 3, y: 0 }, { leave: [] });
  addLink(map, { from: { x: 4, y: 0 }, to: { x: 7, y: 0 } });
  const portal = addLink(map, { from: { x: 5, y: 0 }, to: { x: 8, y: 0 }, oneWay: true });
  expect(renderText(map, look)).toBe("S>^%Cd CD E\n");
  expect(renderText(map, { ...look, overlay: positionsOverlay([0, 1, 4, 9], "route") })).toBe("*>^%Cd CD* \n");
  expect(renderText(map, { ...look, isSeen: (tile) => tile < 5 })).toBe("S>^%C/////E\n");
  portal.remove();
  expect(renderText(map, look)).toBe("S>^%C  C  E\n");
});

it("shows keys and doors as letters, until the key is held, and gives links other letters", () => {
  const map = fromMatrix([Array(9).fill(0)]);
  addKey(map, { at: { x: 1, y: 0 }, doors: [{ x: 3, y: 0 }] });
  addKey(map, { at: { x: 2, y: 0 }, doors: [{ x: 4, y: 0 }], letter: "C" });
  addLink(map, { from: { x: 5, y: 0 }, to: { x: 7, y: 0 } });
  expect(renderText(map, look)).toBe("SacACD DE\n");
  expect(renderText(map, { ...look, held: 0b1 })).toBe("S c'CD DE\n");
  expect(renderText(map, { ...look, overlay: positionsOverlay([0, 1, 3, 6], "route") })).toBe("*acACD*D \n");
});

it("shows stairs up and down at the same place of two floors", () => {
  const rows = renderText(generate({ width: 9, floors: 2 }), look).split("\n");
  const landings = rows.filter((row) => /[\^v]/.test(row));
  expect(landings.map((row) => row.indexOf("v") - row.indexOf("^"))).toEqual([10]);
});
