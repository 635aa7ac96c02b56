import { createRandom, solve, toMatrix } from "@bearings/core";
import { encode } from "fast-png";
import jpeg from "jpeg-js";
import { GifWriter } from "omggif";

// A scene is a function from a point to a colour. A style wraps one scene in another, and `shot` turns it into pixels.

export const [BLACK, WHITE, GREEN, RED] = [
  [0, 0, 0],
  [255, 255, 255],
  [20, 180, 50],
  [230, 30, 30],
];

/** The maze's tiles, with a gap in the top and the bottom of its outer wall. */
export function gappedTiles(maze) {
  const tiles = toMatrix(maze);
  tiles[0][1] = tiles.at(-1)[tiles[0].length - 2] = 0;
  return tiles;
}

export function mazeScene(tiles, { pitch, thickness, wall = BLACK, floor = WHITE }) {
  const sizeOf = (count) => Math.floor(count / 2) * pitch + thickness;
  const tileAt = (at) => 2 * Math.floor(at / pitch) + Number(at % pitch >= thickness);
  const [width, height] = [sizeOf(tiles[0].length), sizeOf(tiles.length)];
  const isWall = (x, y) => x >= 0 && y >= 0 && x < width && y < height && tiles[tileAt(y)][tileAt(x)] === 1;
  /** The middle of a cell. */
  const middleOf = ({ x, y }) => ({ x: (x + 0.5) * pitch + thickness / 2, y: (y + 0.5) * pitch + thickness / 2 });
  return { width, height, isWall, middleOf, room: pitch - thickness, at: (x, y) => (isWall(x, y) ? wall : floor) };
}

const over = (scene, colourAt) => ({ ...scene, at: (x, y) => colourAt(x, y) ?? scene.at(x, y) });

export function withDot(scene, cell, colour) {
  const middle = scene.middleOf(cell);
  return over(scene, (x, y) => (Math.hypot(x - middle.x, y - middle.y) < 0.35 * scene.room ? colour : undefined));
}

export function withRoute(scene, maze, colour) {
  const points = solve(maze, { path: "waypoints" }).path.map(scene.middleOf);
  const isBetween = (at, a, b) => at > Math.min(a, b) - scene.room / 7 && at < Math.max(a, b) + scene.room / 7;
  const isOn = (x, y) =>
    points.some(
      (to, index) => index > 0 && isBetween(x, points[index - 1].x, to.x) && isBetween(y, points[index - 1].y, to.y),
    );
  return over(scene, (x, y) => (isOn(x, y) ? colour : undefined));
}

/** Rings, as of letters, in a line below the maze. */
export const withCaption = (scene) =>
  over(scene, (x, y) =>
    x > 8 && x < scene.width - 8 && Math.abs(Math.hypot((x % 11) - 5, y - scene.height - 17) - 3.5) < 0.8
      ? BLACK
      : undefined,
  );

/** A title bar above, and a line all round. */
export const withWindow = (scene) =>
  over(scene, (x, y) => {
    const beyond = Math.max(-x, -y, x - scene.width, y - scene.height);
    return y < -24 || (beyond > 27 && beyond < 29) ? [70, 70, 74] : undefined;
  });

/** Moves each point to where `warp` says that it comes from, and keeps `isWall` in step. */
export const warped = (scene, warp) => ({
  ...scene,
  at: (x, y) => scene.at(...warp(x, y)),
  isWall: (x, y) => scene.isWall(...warp(x, y)),
});

export const turned = (scene, angle) =>
  warped(scene, (x, y) => {
    const [dx, dy] = [x - scene.width / 2, y - scene.height / 2];
    return [
      scene.width / 2 + dx * Math.cos(angle) - dy * Math.sin(angle),
      scene.height / 2 + dx * Math.sin(angle) + dy * Math.cos(angle),
    ];
  });

/** As by an unsteady hand. */
export const wobbled = (scene) =>
  warped(scene, (x, y) => [x + 4 * Math.sin(y / 17 + x / 41), y + 4 * Math.sin(x / 19 + 1)]);

/** On yellowish paper that gets half as much light at one side. */
export const unevenlyLit = (scene) => ({
  ...scene,
  at: (x, y) =>
    scene
      .at(x, y)
      .map((value, channel) => (30 + 0.8 * value) * [1, 0.94, 0.8][channel] * (0.9 - (0.4 * x) / scene.width)),
});

export const MARGIN = 34;

/** With MARGIN round it, and each pixel the mean of four points. */
export function shot(scene, { scale = 1, noise = 0 } = {}) {
  const [width, height] = [scene.width, scene.height].map((size) => Math.round((size + 2 * MARGIN) * scale));
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  const random = createRandom(width);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    const colours = [0, 1, 2, 3].map((part) =>
      scene.at((x + 0.25 + (part & 1) / 2) / scale - MARGIN, (y + 0.25 + (part >> 1) / 2) / scale - MARGIN),
    );
    const grain = random.int(2 * noise + 1) - noise;
    for (let channel = 0; channel < 3; channel++)
      data[4 * pixel + channel] = colours.reduce((sum, colour) => sum + colour[channel], 0) / 4 + grain;
  }
  return { width, height, data: new Uint8Array(data.buffer) };
}

const rgbOf = ({ data }) => data.filter((_, at) => at % 4 < 3);

export const ENCODERS = {
  png: (pixels) => encode(pixels),
  jpeg: (pixels) => new Uint8Array(jpeg.encode(pixels, 70).data),
  gif({ width, height, data }) {
    const palette = Array.from({ length: 256 }, (_, index) =>
      index < 216 ? 51 * ((Math.floor(index / 36) << 16) | ((Math.floor(index / 6) % 6) << 8) | (index % 6)) : 0,
    );
    const indexes = Array.from({ length: width * height }, (_, pixel) =>
      [0, 1, 2].reduce((index, channel) => 6 * index + Math.round(data[4 * pixel + channel] / 51), 0),
    );
    const bytes = new Uint8Array(2 * width * height + 1024);
    const writer = new GifWriter(bytes, width, height, { palette });
    writer.addFrame(0, 0, width, height, indexes);
    return bytes.slice(0, writer.end());
  },
  ppm: (pixels) =>
    new Uint8Array(
      Buffer.concat([Buffer.from(`P6\n# a maze\n${pixels.width} ${pixels.height}\n255\n`), rgbOf(pixels)]),
    ),
};
