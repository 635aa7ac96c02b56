import { addLink, fromMatrix, setOneWay, solve } from "@bearings/core";
import { boardOf, TILINGS, WALL } from "@bearings/core/internal/maze";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { mazeToPdf } from "../../print/src/pdf/index.ts";
import { centreOf, mazeToSvg, positionsIn } from "../src/index.ts";
import { crossings, gap, pdfPages, pdfStrokes, segmentsOf, svgStrokes } from "./paths.ts";

const isInside = (segments, point) => crossings(segments, point, { x: -7.123, y: -3.456 }) % 2 === 1;
const tiles = fc.array(fc.array(fc.constantFrom(0, 0, 1), { minLength: 6, maxLength: 6 }), {
  minLength: 5,
  maxLength: 5,
});

describe.each(TILINGS)("%s tiles", (tiling) => {
  it("are covered where they are wall, in SVG and PDF, and a route between them crosses no wall", () =>
    fc.assert(
      fc.asyncProperty(tiles, async (rows) => {
        const map = fromMatrix([...rows, [1, 1, 1, 1, 1, 1]], { tiling });
        const { kinds } = boardOf(map);
        const { path } = solve(map, { partial: true });
        const svg = mazeToSvg(map, { solution: path });
        const walls = segmentsOf(svgStrokes(svg, "walls"));
        const [page] = await pdfPages(await mazeToPdf(map));
        for (const segments of [
          walls,
          segmentsOf(pdfStrokes(page.replace(/^.*?^S$/ms, (edge) => (svg.includes('id="edge"') ? "" : edge)))),
        ]) {
          expect([...kinds.keys()].map((tile) => isInside(segments, centreOf(map, tile)))).toEqual(
            [...kinds].map((kind) => kind === WALL),
          );
        }
        const route = path.length > 1 ? segmentsOf(svgStrokes(svg, "solution")) : [];
        expect(route.filter(([from, to]) => crossings(walls, from, to) > 0)).toEqual([]);
      }),
      { numRuns: 4 },
    ));

  it("are all found in a window that holds them", () => {
    const map = fromMatrix(Array(4).fill([0, 0, 0]), { tiling });
    expect(positionsIn(map, { left: 0, top: 0, right: 9, bottom: 9 })).toHaveLength(12);
  });
});

it("lifts the pen where a route takes a link, and joins the link's ends with a dashed arc", () => {
  const map = fromMatrix([[0, 0, 1, 1, 0, 0]]);
  addLink(map, { from: { x: 1, y: 0 }, to: { x: 4, y: 0 } });
  const svg = mazeToSvg(map, { solution: solve(map).path });
  expect(svgStrokes(svg, "solution").map((stroke) => stroke.map(({ x }) => x))).toEqual([
    [0.5, 1.5],
    [4.5, 5.5],
  ]);
  const [arc] = svgStrokes(svg, "links");
  expect([gap(arc[0], { x: 1.5, y: 0.5 }), gap(arc.at(-1), { x: 4.5, y: 0.5 })]).toEqual([
    expect.closeTo(0.34),
    expect.closeTo(0.34),
  ]);
  expect(Math.max(...arc.map(({ y }) => Math.abs(y - 0.5)))).toBeLessThan(0.5);
});

it.each([
  [{ leave: ["east"] }, 1, 0],
  [{ enter: ["north"] }, 0, -1],
  [{ enter: ["north", "east", "south"] }, 1, 0],
])("points the arrow of %j the way that one may go", (rule, x, y) => {
  const map = fromMatrix([[0, 0, 0]]);
  setOneWay(map, { x: 1, y: 0 }, rule);
  const [[left, tip, right]] = svgStrokes(mazeToSvg(map), "one-way");
  const pointing = ["x", "y"].map((axis) => Math.sign(Math.round(10 * (2 * tip[axis] - left[axis] - right[axis]))) + 0);
  expect(pointing).toEqual([x, y]);
});

it("a window whose edge is within rounding of a tile's edge misses no column", () => {
  const map = fromMatrix([Array(12).fill(0)]);
  addLink(map, { from: { x: 0, y: 0 }, to: { x: 9, y: 0 } });
  for (let ulps = -8; ulps <= 8; ulps++) {
    const window = { left: 3.2 + ulps * Number.EPSILON, top: 0, right: 7, bottom: 1 };
    expect(positionsIn(map, window)).toEqual(expect.arrayContaining([3, 4, 5, 6]));
  }
});
