import { generate, toMatrix } from "@bearings/core";
import { describe, expect, it } from "vitest";
import { readMaze } from "../src/index.ts";
import { errorOf, wallsOf } from "./helpers.ts";

const maze = generate({ shape: "square", width: 7, height: 5, seed: 6 });
const tiles = toMatrix(maze).flatMap((row, y) => row.flatMap((isWall, x) => (isWall ? [{ x, y }] : [])));
/** As x1, y1, x2, y2, in cells. */
const walls = tiles
  .filter(({ x, y }) => (x + y) % 2 === 1)
  .map(({ x, y }) => [x >> 1, y >> 1, (x + 1) >> 1, (y + 1) >> 1]);

const svg = (attributes, body) =>
  `<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${body}</svg>`;
const lines = (scale, more = "") =>
  walls
    .map(
      (wall) =>
        `<line ${["x1", "y1", "x2", "y2"].map((name, at) => `${name}="${scale * wall[at]}"`).join(" ")} ${more}/>`,
    )
    .join("");
const path = walls.map(([x1, y1, x2, y2]) => `M${x1},${y1}${x2 > x1 ? "h" : "v"}${x2 - x1 + y2 - y1}`).join("");

it.each([
  ["lines along its very edge", svg('width="350" height="250"', lines(50, 'stroke="black"'))],
  ["no size at all", svg("", lines(20, 'style="stroke: rgb(0, 0, 90); stroke-width: 2"'))],
  [
    "a style sheet",
    svg(
      'viewBox="-5 -5 150 110"',
      `<defs><style><![CDATA[/* walls */ g .wall, rect { stroke: #000 }]]></style></defs><g>${lines(20, 'class="a wall"')}</g>`,
    ),
  ],
  [
    "one path in a tiny view",
    svg('viewBox="-1 -1 9 7" width="100%"', `<path d="${path}" stroke="navy" stroke-width=".1" fill="none"/>`),
  ],
  [
    "hairlines for a laser cutter",
    svg('width="90mm" height="70mm" viewBox="-1 -1 9 7"', `<path d="${path}" stroke="red" stroke-width="0.001"/>`),
  ],
  [
    "nested transforms",
    svg(
      'width="400" height="300"',
      `<g transform="translate(20 30)"><g transform="scale(40)" stroke="#222" stroke-width="0.1">${lines(1)}</g></g>`,
    ),
  ],
  [
    "rules that outweigh one another",
    svg(
      'viewBox="-9 -9 160 120" color="navy"',
      `<style>#maze > line { stroke: currentColor } line { stroke: white } .route { stroke: none !important }</style>
       <g id="maze">${lines(20, 'stroke="white"')}<line class="route" x2="140" y1="20" y2="20" style="stroke: black"/></g>`,
    ),
  ],
  [
    "entities",
    svg('viewBox="-9 -9 160 120"', lines(20, 'style="&wall;"')).replace(
      "<svg",
      '<!DOCTYPE svg [<!ENTITY wall "stroke:#000">]><svg',
    ),
  ],
  ["white lines on nothing", svg('viewBox="-9 -9 160 120" stroke="white"', lines(20))],
  [
    "a hidden layer and a route",
    svg(
      'viewBox="-9 -9 160 120" stroke="black"',
      `${lines(20)}<path display="none" d="M0 20H140"/><polyline points="10,10 14,10" stroke="red"/><text>Start</text>`,
    ),
  ],
  [
    "a square for each tile",
    svg(
      'width="150" height="110"',
      tiles.map(({ x, y }) => `<rect x="${10 * x}" y="${10 * y}" width="10" height="10"/>`).join(""),
    ),
  ],
  [
    "one square used again",
    svg(
      'viewBox="0 0 15 11"',
      `<defs><rect id="w" width="1" height="1"/></defs>${tiles.map(({ x, y }) => `<use href="#w" x="${x}" y="${y}"/>`).join("")}`,
    ),
  ],
])("reads an SVG with %s", (_, text) => {
  const reading = readMaze(text);
  expect([reading.format, toMatrix(reading.maze)]).toEqual(["svg", toMatrix(maze)]);
});

it("takes a green and a red circle for the ends", () => {
  const dots =
    '<circle cx="50" cy="30" r="6" fill="green" stroke="none"/><circle cx="110" cy="10" r="6" fill="#e00" stroke="none"/>';
  const { maze: read } = readMaze(svg('viewBox="-9 -9 160 120" stroke="black"', lines(20) + dots));
  expect([wallsOf(read), read.start, read.goals]).toEqual([wallsOf(maze), { x: 2, y: 1 }, [{ x: 5, y: 0 }]]);
});

describe("refuses", () => {
  const doubling = Array.from(
    { length: 40 },
    (_, at) => `<g id="g${at + 1}"><use href="#g${at}"/><use href="#g${at}"/></g>`,
  );
  it.each([
    ["only an image", svg('width="400" height="400"', '<image href="maze.png"/>'), "blank-svg"],
    ["broken XML", svg("", "<g>"), "not-xml"],
    ["a part that uses itself", svg("", '<g id="a"><use href="#a"/></g>'), "intricate-svg"],
    ["parts that double forty times", svg("", `<defs>${doubling.join("")}</defs><use href="#g20"/>`), "intricate-svg"],
    [
      "a sheet painted over and over",
      svg('width="9e9" height="9e9"', '<rect width="100%" height="100%"/>'.repeat(99)),
      "intricate-svg",
    ],
  ])("%s", (_, text, reason) => {
    expect(errorOf(() => readMaze(text)).reason).toBe(reason);
  });
});
