import type { Point } from "@bearings/core";
import { boxAt, type Geometry } from "../geometry.ts";
import type { PlacedObject } from "../level-data.ts";
import type { TiledMap, TiledObject } from "./schema.ts";
import type { Tile } from "./tilesets.ts";

export interface Setting {
  readonly map: TiledMap;
  readonly geometry: Geometry;
  readonly layer: string;
  /** The total offset of the layer and its groups, in pixels. */
  readonly offset: Point;
}

const ELLIPSE_SIDES = 24;

/** An object that shows a `tile` takes that tile's class and properties, unless it has its own. */
export function placeObject(
  given: TiledObject,
  tile: Tile | undefined,
  { map, geometry, layer, offset }: Setting,
): PlacedObject {
  const { name = "", width = 0, height = 0, rotation = 0 } = given;
  const properties = { ...tile?.properties, ...given.properties };
  const isIsometric = map.orientation === "isometric";
  const [skewX, skewY] =
    map.orientation === "oblique" ? [map.skewx / map.tileheight, map.skewy / map.tilewidth] : [0, 0];
  // An isometric map measures its objects along its two axes, in tile heights.
  const project = ({ x, y }: Point): Point =>
    isIsometric
      ? { x: ((x - y) * map.tilewidth) / map.tileheight / 2, y: (x + y) / 2 }
      : { x: x + skewX * y, y: y + skewY * x };
  const anchor = project({ x: given.x ?? 0, y: given.y ?? 0 });
  const left = anchor.x + offset.x + (isIsometric ? (map.height * map.tilewidth) / 2 : 0);
  const [cos, sin] = [Math.cos, Math.sin].map((of) => Math.round(1e12 * of((rotation * Math.PI) / 180)) / 1e12);
  const place = ({ x, y }: Point): Point => ({
    x: left + cos * x - sin * y,
    y: anchor.y + offset.y + sin * x + cos * y,
  });

  const shape = tile === undefined ? shapeOf(given).map(project) : tileShape(given, tile, map);
  const outline = shape.map(place);
  const middleOf = (axis: "x" | "y"): number =>
    (outline.reduce((least, point) => Math.min(least, point[axis]), Infinity) +
      outline.reduce((most, point) => Math.max(most, point[axis]), -Infinity)) /
    2;
  const middle = { x: middleOf("x"), y: middleOf("y") };
  const type = given.class || given.type || tile?.type || "";
  return {
    object: { name, type, layer, ...middle, width, height, tile: geometry.toTile(middle), properties },
    outline,
    isClosed: given.polyline === undefined && outline.length > 2,
  };
}

/** An object's outline, relative to its position and before rotation. */
function shapeOf({ width = 0, height = 0, ellipse, capsule, polygon, polyline }: TiledObject): readonly Point[] {
  const points = polygon ?? polyline ?? [];
  if (points.length > 0) return points;
  if (width === 0 && height === 0) return [{ x: 0, y: 0 }];
  if (!ellipse && !capsule) return boxAt(0, 0, width, height);
  // A capsule is a circle that has been pulled apart along its longer side.
  const [across, down] = capsule ? [0, 1].map(() => Math.min(width, height) / 2) : [width / 2, height / 2];
  const along = (share: number, radius: number, size: number): number =>
    radius * share + (share > 0 ? size - radius : radius);
  return Array.from({ length: ELLIPSE_SIDES }, (_, side) => {
    const angle = (2 * Math.PI * (side + 0.5)) / ELLIPSE_SIDES;
    return { x: along(Math.cos(angle), across, width), y: along(Math.sin(angle), down, height) };
  });
}

/** A tile stands on its bottom left corner. On an isometric map it is upright, and covers only the ground at its foot. */
function tileShape(object: TiledObject, tile: Tile, map: TiledMap): Point[] {
  const [ownWidth, ownHeight] = [tile.width || map.tilewidth, tile.height || map.tileheight];
  const [width, height] = [object.width || ownWidth, object.height || ownHeight];
  const alignment = tile.alignment ?? (map.orientation === "isometric" ? "bottom" : "bottomleft");
  // The tileset's offset grows with the object.
  const left =
    width * (tile.offset.x / ownWidth - (alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5));
  const top =
    height * (tile.offset.y / ownHeight - (alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5));
  if (map.orientation !== "isometric") return boxAt(left, top, width, height);
  return [{ x: left + width / 2, y: top + height - map.tileheight / 2 }];
}
