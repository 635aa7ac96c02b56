import { addKey, addLink, createRandom, fromCosts, fromMatrix, generate, setOneWay, solve } from "@bearings/core";
import { boardOf, keysOn, listDirections, positionsAt } from "@bearings/core/internal/maze";
import { decode } from "fast-png";
import { GifReader } from "omggif";
import { describe, expect, it } from "vitest";
import { writeMaze } from "../../formats/src/index.ts";
import { writePdf } from "../../print/src/pdf/index.ts";
import { watchesToGif } from "../../view-models/src/gif/index.ts";
import { layoutFor } from "../../view-models/src/gif/layout.ts";
import { Lesson } from "../../view-models/src/watch/index.ts";
import { paintPatch } from "../src/canvas/paint-patch.ts";
import { css, IndexedRaster, mazeToSvg, middleOfEdge, PAPER, pictureOf } from "../src/index.ts";
import { pdfPages, segmentsOf, svgStrokes } from "./paths.ts";
import { colourAt, pdfShapes, recordingContext, svgShapes } from "./shapes.ts";

/** The backdrop of a GIF, or that mixed with the floor. */
const PALE = /^#f.f.[ef].$/;
const ROWS = ["000100", "010100", "010101", "000100"].map((row) => [...row].map(Number));

function gameMap(options) {
  const map = fromMatrix(ROWS, options);
  addLink(map, { from: { x: 2, y: 3 }, to: { x: 4, y: 0 }, oneWay: true });
  setOneWay(map, { x: 0, y: 2 }, { enter: ["north-east", "south-east"] });
  addKey(map, { at: { x: 2, y: 0 }, doors: [{ x: 4, y: 2 }] });
  return map;
}

const SCENES = {
  blocks: () => generate({ width: 9, height: 7, seed: 1 }),
  square: () => generate({ shape: "square", width: 5, height: 4, seed: 1 }),
  hex: () => generate({ shape: "hex", width: 4, seed: 1 }),
  triangle: () => generate({ shape: "triangle", width: 7, height: 3, seed: 1 }),
  circle: () => generate({ shape: "circle", width: 3, seed: 1 }),
  weave: () => generate({ width: 6, height: 5, weave: 1, seed: 3 }),
  mask: () =>
    generate({
      shape: "square",
      width: 6,
      mask: [
        [1, 0],
        [1, 1],
      ],
      seed: 1,
    }),
  costs: () =>
    fromCosts([
      [1, 9, 3, 1],
      [1, Infinity, 2, 1],
      [5, 1, 1, 1],
    ]),
  "a game's map": () => gameMap(),
  "hex tiles": () => gameMap({ tiling: "hex-odd-r" }),
  wrap: () => fromMatrix(ROWS, { wrap: "both" }),
  "floors and keys": () => generate({ shape: "square", width: 5, floors: 2, keys: 2, seed: 1 }),
  "floors of hexagons": () => generate({ shape: "hex", width: 4, floors: 3, keys: 1, seed: 1 }),
};

/** Each gives the colour at a point of the drawing, and the size of its pixels. */
const BACK_ENDS = {
  async PDF(maze, options) {
    const figures = pictureOf(maze, options).layers.flatMap((layer) => layer.figures);
    const page = { width: 500, height: 500, labels: [], drawings: [{ figures, origin: { x: 0, y: 0 }, scale: 20 }] };
    const shapes = pdfShapes((await pdfPages(await writePdf([page], "")))[0]);
    return { pixel: 0.005, at: (point) => colourAt(shapes, point) };
  },
  canvas(maze, { solution, wallWidth }) {
    // At this density there is no grid between tiles, and costs have no numbers.
    const [scale, density] = [100, 10];
    const context = recordingContext(scale);
    const scene = { maze, palette: PAPER, route: [...positionsAt(boardOf(maze).grid, solution, "path")], wallWidth };
    paintPatch(context, scene, { left: 0, top: 0, width: 3000, height: 3000, scale, originX: 0, originY: 0, density });
    // The playground marks the ends above the canvas.
    return { pixel: 1 / scale, at: (point) => colourAt(context.shapes, point), lacks: ["start", "goal", "edge"] };
  },
  PNG(maze, { solution, wallWidth }) {
    const { data, width, palette, text } = decode([...writeMaze(maze, "png", { path: solution, wallWidth }).chunks][0]);
    const { layout, drawing } = JSON.parse(text.bearings);
    const { origin, scale } = drawing ?? {
      origin: { x: layout.columns.origin, y: layout.rows.origin },
      scale: layout.rows.pitch,
    };
    const indexAt = ({ x, y }) => data[Math.floor(origin.y + y * scale) * width + Math.floor(origin.x + x * scale)];
    return {
      pixel: 1 / scale,
      at: (point) => `#${Buffer.from(palette[indexAt(point)]).toString("hex")}`,
      lacks: ["edge"],
    };
  },
  async GIF(maze, { wallWidth }) {
    const [{ watch }] = new Lesson({ recipes: [], maze }).stages;
    const options = { caption: () => ({ title: "", status: "" }), speed: 1000, wallWidth };
    const gif = new GifReader(Buffer.concat(await watchesToGif([watch], options)));
    const pixels = Buffer.alloc(4 * gif.width * gif.height);
    gif.decodeAndBlitFrameRGBA(0, pixels);
    const { grid, hasWallTiles, floors } = boardOf(maze);
    const { origin, scale } = layoutFor(grid.extent, hasWallTiles, 1, undefined, floors !== null).maze;
    const at = ({ x, y }) => {
      const pixel = Math.floor(origin.y + y * scale) * gif.width + Math.floor(origin.x + x * scale);
      return `#${pixels.toString("hex", 4 * pixel, 4 * pixel + 3)}`.replace(PALE, "#ffffff");
    };
    // The first frame is the maze before the search.
    return { pixel: 1 / scale, at, lacks: ["edge"], isUnsolved: true };
  },
};

/** The middle of each side of each position, and points all over it. */
function pointsOn(maze) {
  const board = boardOf(maze);
  const random = createRandom(1);
  const near = (at) => at + (random.int(81) - 40) / 100;
  return [...board.kinds.keys()].flatMap((position) => {
    const { x, y } = board.grid.centre(position);
    const sides = listDirections(board.grid.sides(position)).map((side) =>
      middleOfEdge(board.grid.edge(position, side)),
    );
    const isMarked = keysOn(board).some(({ at, doors }) => [at, ...doors].includes(position));
    const inside = Array.from({ length: isMarked ? 120 : 8 }, () => ({ x: near(x), y: near(y) }));
    // No point lies exactly between two tiles.
    return [{ x, y }, ...sides, ...inside]
      .map((point) => ({ x: point.x + 0.0013, y: point.y + 0.0017 }))
      .filter((point) => board.isFloor(board.grid.locate(point)) || board.hasWallTiles);
  });
}

describe.each(Object.entries(BACK_ENDS))("%s shows what SVG shows of", (_, draw) => {
  it.each(Object.entries(SCENES))("%s", async (name, make) => {
    const maze = make();
    const options = {
      solution: solve(maze).path,
      wallWidth: name === "hex" ? 0.3 : name === "weave" ? 0.16 : undefined,
    };
    const { pixel, at, lacks = [], isUnsolved } = await draw(maze, options);
    const svg = svgShapes(mazeToSvg(maze, { ...options, ...(isUnsolved && { solution: [] }) }));
    const expected = pointsOn(maze)
      .map((point) => ({ point, colour: colourAt(svg, point, 1.3 * pixel) }))
      .filter(({ colour }) => colour !== undefined && !lacks.some((part) => css(PAPER[part]) === colour));

    expect(
      expected
        .filter(({ point, colour }) => at(point) !== colour)
        .map(({ point, colour }) => [point, colour, at(point)]),
    ).toEqual([]);
    const keys = keysOn(boardOf(maze)).map(({ index }) => PAPER.keys[index]);
    const compared = [PAPER.wall, PAPER.floor, ...keys, ...(isUnsolved ? [] : [PAPER.route])].map(css);
    expect([...new Set(expected.map(({ colour }) => colour))]).toEqual(expect.arrayContaining(compared));
  });
});

it.each([undefined, "hex-odd-r", "staggered-odd-r"])(
  "breaks a route at a seam, and marks both sides of it: %s",
  (tiling) => {
    const map = fromMatrix(Array(4).fill([0, 0, 1, 1, 1, 0, 0]), { wrap: "x", tiling });
    const { status, path } = solve(map, { from: { x: 1, y: 1 }, to: { x: 5, y: 1 } });
    const svg = mazeToSvg(map, { solution: path });
    const { width } = boardOf(map).grid.extent;
    const sideOf = ({ x }) => Math.sign(Math.trunc((4 * x) / width - 2));
    expect(status).toBe("found");
    expect(segmentsOf(svgStrokes(svg, "solution")).filter(([from, to]) => Math.abs(from.x - to.x) > 2)).toEqual([]);
    expect(new Set(svgStrokes(svg, "seams").flat().map(sideOf))).toEqual(new Set([-1, 1]));
  },
);

it("leaves out a key that is held, and shows the floor through its door", () => {
  const map = gameMap();
  const colours = (held) => {
    const shapes = svgShapes(mazeToSvg(map, { held }));
    return [
      { x: 2.15, y: 0.35 },
      { x: 4.25, y: 2.7 },
    ].map((point) => colourAt(shapes, point));
  };
  expect([colours(0), colours(1)]).toEqual([Array(2).fill(css(PAPER.keys[0])), ["#ffffff", "#ffffff"]]);
});

it("tells all keys apart without colour, and numbers all floors", () => {
  const maze = generate({ shape: "square", width: 6, floors: 16, keys: 8, seed: 1 });
  const { layers } = pictureOf(maze, { palette: { ...PAPER, keys: [0] } });
  const svg = mazeToSvg(maze, { palette: { ...PAPER, keys: [0] } });
  const letters = svgShapes(/<g id="keys".*?<\/g>/s.exec(svg)[0]).filter((_, index) => index % 5 === 4);
  const formOf = ({ segments }) => segments.map(([a, b]) => Math.round(Math.atan2(b.y - a.y, b.x - a.x) * 2)).join();
  expect(new Set(letters.map(formOf)).size).toBe(8);
  expect(layers.map(({ name }) => name)).toEqual(["Walls", "Stairs", "Keys", "Floors", "Ends"]);
  expect(svgStrokes(svg, "floors")).toHaveLength(16);
});

it("fills by the even-odd rule, with smooth edges", () => {
  const raster = new IndexedRaster({ width: 6, height: 1 }, 0xffffff);
  const box = (pen, left, right) => {
    pen.moveTo(left, 0);
    for (const [x, y] of [
      [right, 0],
      [right, 1],
      [left, 1],
    ])
      pen.lineTo(x, y);
  };
  const boxes = (pen) => [box(pen, 0, 4.5), box(pen, 1, 2)];
  raster.paint({ colour: "#000000", parts: [boxes] }, { origin: { x: 0, y: 0 }, scale: 1 });
  expect([...raster.data].map((index) => raster.palette[index][0])).toEqual([0, 255, 0, 0, 128, 255]);
});
