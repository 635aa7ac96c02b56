import type { Point } from "@bearings/core";

/** Converts between a level's tiles and its pixels. Both directions also work off the map. */
export interface Geometry {
  toTile(pixel: Point): Point;
  /** The middle of a tile. */
  toPixel(tile: Point): Point;
}

export function rectangles(tileWidth: number, tileHeight: number): Geometry {
  return {
    toTile: ({ x, y }: Point): Point => ({ x: Math.floor(x / tileWidth), y: Math.floor(y / tileHeight) }),
    toPixel: ({ x, y }: Point): Point => ({ x: (x + 0.5) * tileWidth, y: (y + 0.5) * tileHeight }),
  };
}

/** Tiled's isometric map: x runs down to the right and y down to the left, from a top corner at `originX`. */
export function diamonds(tileWidth: number, tileHeight: number, originX: number): Geometry {
  return {
    toTile({ x, y }: Point): Point {
      const [across, down] = [(x - originX) / tileWidth, y / tileHeight];
      return { x: Math.floor(down + across), y: Math.floor(down - across) };
    },
    toPixel: ({ x, y }: Point): Point => ({
      x: originX + ((x - y) * tileWidth) / 2,
      y: ((x + y + 1) * tileHeight) / 2,
    }),
  };
}

/** Tiled's oblique map: each row is shifted to the right by `skew.x` pixels, and each column down by `skew.y`. */
export function parallelograms(tileWidth: number, tileHeight: number, skew: Point): Geometry {
  const [across, down] = [skew.x / tileHeight, skew.y / tileWidth];
  const upright = rectangles(tileWidth, tileHeight);
  const determinant = 1 - across * down;
  return {
    toTile: ({ x, y }: Point): Point =>
      upright.toTile({ x: (x - across * y) / determinant, y: (y - down * x) / determinant }),
    toPixel(tile: Point): Point {
      const { x, y } = upright.toPixel(tile);
      return { x: x + across * y, y: y + down * x };
    },
  };
}

/** The same tiles, drawn `by` pixels further right and down. */
export const shifted = (geometry: Geometry, by: Point): Geometry => ({
  toTile: ({ x, y }: Point): Point => geometry.toTile({ x: x - by.x, y: y - by.y }),
  toPixel(tile: Point): Point {
    const { x, y } = geometry.toPixel(tile);
    return { x: x + by.x, y: y + by.y };
  },
});

export interface Stagger {
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** The length of a hexagon's two sides that run across the shifted rows. 0 makes it a diamond. */
  readonly side: number;
  /** `y` shifts rows to the right, and `x` shifts columns down. */
  readonly axis: "x" | "y";
  readonly index: "odd" | "even";
}

const transposed = ({ x, y }: Point): Point => ({ x: y, y: x });

export function staggered(stagger: Stagger): Geometry {
  const { tileWidth, tileHeight, side, axis, index } = stagger;
  if (axis === "x") {
    const rows = staggered({ ...stagger, axis: "y", tileWidth: tileHeight, tileHeight: tileWidth });
    return {
      toTile: (pixel: Point): Point => transposed(rows.toTile(transposed(pixel))),
      toPixel: (tile: Point): Point => transposed(rows.toPixel(transposed(tile))),
    };
  }
  const slope = Math.floor((tileHeight - side) / 2);
  const rowHeight = slope + side;
  const push = (y: number): number => ((y & 1) === Number(index === "odd") ? tileWidth / 2 : 0);
  const toPixel = ({ x, y }: Point): Point => ({
    x: (x + 0.5) * tileWidth + push(y),
    y: y * rowHeight + tileHeight / 2,
  });
  return {
    toPixel,
    toTile(pixel: Point): Point {
      const inRow = (y: number): Point => ({ x: Math.floor((pixel.x - push(y)) / tileWidth), y });
      // A row's band of pixels belongs to its own tiles, except the two corners above each tile, which belong to the
      // row before.
      const tile = inRow(Math.floor(pixel.y / rowHeight));
      const edge = (slope * Math.abs(pixel.x - toPixel(tile).x)) / (tileWidth / 2);
      return pixel.y - tile.y * rowHeight < edge ? inRow(tile.y - 1) : tile;
    },
  };
}

/** The same tiles, counted from `origin`. */
export function countedFrom(origin: Point, geometry: Geometry): Geometry {
  return {
    toTile(pixel: Point): Point {
      const { x, y } = geometry.toTile(pixel);
      return { x: x - origin.x, y: y - origin.y };
    },
    toPixel: ({ x, y }: Point): Point => geometry.toPixel({ x: x + origin.x, y: y + origin.y }),
  };
}

/** The corners of a rectangle, clockwise. */
export const boxAt = (left: number, top: number, width: number, height: number): Point[] => [
  { x: left, y: top },
  { x: left + width, y: top },
  { x: left + width, y: top + height },
  { x: left, y: top + height },
];
