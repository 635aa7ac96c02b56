import type { Point } from "@bearings/core";
import { boxAt, type Geometry } from "../geometry.ts";
import type { PlacedObject } from "../level-data.ts";
import type { TiledMap, TiledObject } from "./schema.ts";
import { ID_BITS } from "./tile-data.ts";
import type { Tilesets } from "./tilesets.ts";

export interface Setting {
  readonly map: TiledMap;
  readonly geometry: Geometry;
  readonly tilesets: Tilesets;
  readonly layer: string;
  /** Of the layer and its groups together, in pixels. */
  readonly offset: Point;
}

const ELLIPSE_SIDES = 24;

export function placeObject(given: TiledObject, { map, geometry, tilesets, layer, offset }: Setting): PlacedObject {
  const { name = "", width = 0, height = 0, rotation = 0, gid, properties = {} } = given;
  const isIsometric = map.orientation === "isometric";
  // An isometric map measures its objects along its two axes, in tile heights.
  const project = ({ x, y }: Point): Point =>
    isIsometric ? { x: ((x - y) * map.tilewidth) / map.tileheight / 2, y: (x + y) / 2 } : { x, y };
  const anchor = project({ x: given.x ?? 0, y: given.y ?? 0 });
  const left = anchor.x + offset.x + (isIsometric ? (map.height * map.tilewidth) / 2 : 0);
  const [cos, sin] = [Math.cos, Math.sin].map((of) => Math.round(1e12 * of((rotation * Math.PI) / 180)) / 1e12);
  const place = ({ x, y }: Point): Point => ({
    x: left + cos * x - sin * y,
    y: anchor.y + offset.y + sin * x + cos * y,
  });

  const shape =
    gid === undefined
      ? shapeOf(given).map(project)
      : tileShape(width || map.tilewidth, height || map.tileheight, tilesets.alignmentOf(gid & ID_BITS), map);
  const outline = shape.map(place);
  const middleOf = (axis: "x" | "y"): number =>
    (outline.reduce((least, point) => Math.min(least, point[axis]), Infinity) +
      outline.reduce((most, point) => Math.max(most, point[axis]), -Infinity)) /
    2;
  const middle = { x: middleOf("x"), y: middleOf("y") };
  const type = given.class || given.type || "";
  return {
    object: { name, type, layer, ...middle, width, height, tile: geometry.toTile(middle), properties },
    outline,
    isClosed: given.polyline === undefined && outline.length > 2,
  };
}

/** From the object's position, before it is turned. */
function shapeOf({ width = 0, height = 0, ellipse, polygon, polyline }: TiledObject): readonly Point[] {
  const points = polygon ?? polyline ?? [];
  if (points.length > 0) return points;
  if (width === 0 && height === 0) return [{ x: 0, y: 0 }];
  if (!ellipse) return boxAt(0, 0, width, height);
  return Array.from({ length: ELLIPSE_SIDES }, (_, side) => {
    const angle = (2 * Math.PI * side) / ELLIPSE_SIDES;
    return { x: (width * (1 + Math.cos(angle))) / 2, y: (height * (1 + Math.sin(angle))) / 2 };
  });
}

/** A tile stands on its bottom left corner. On an isometric map it is upright, and covers only the ground at its foot. */
function tileShape(width: number, height: number, given: string | undefined, map: TiledMap): Point[] {
  const alignment = given ?? (map.orientation === "isometric" ? "bottom" : "bottomleft");
  const left = -width * (alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5);
  const top = -height * (alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5);
  if (map.orientation !== "isometric") return boxAt(left, top, width, height);
  return [{ x: left + width / 2, y: top + height - map.tileheight / 2 }];
}
