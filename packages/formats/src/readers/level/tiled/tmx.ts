import type { Element } from "@bearings/pictures";
import { childrenNamed } from "../../../reading/xml.ts";
import { plainValue } from "./schema.ts";

type Json = Record<string, unknown>;

/** The attributes that are numbers in Tiled's JSON. */
const NUMBERS = /^(x|y|id|gid|firstgid|rotation|hexsidelength|(offset|skew)[xy]|(tile)?(width|height))$/;

const LAYER_TYPES: Readonly<Record<string, string>> = {
  layer: "tilelayer",
  objectgroup: "objectgroup",
  group: "group",
};

/** A map, tileset or template in TMX, as Tiled would have saved it in JSON. Only what gives walls and ends is kept. */
export function jsonOfTmx(root: Element): Json {
  if (root.name === "tileset") return tilesetOf(root);
  if (root.name === "template") {
    return {
      object: childrenNamed(root, "object").map(objectOf)[0],
      tileset: childrenNamed(root, "tileset").map(tilesetOf)[0],
    };
  }
  return { ...fieldsOf(root), tilesets: childrenNamed(root, "tileset").map(tilesetOf), layers: layersOf(root) };
}

function fieldsOf(element: Element): Json {
  const fields = Object.entries(element.attributes).map(([name, text]) => [
    name,
    NUMBERS.test(name) ? numberOf(text) : text,
  ]);
  const [properties] = childrenNamed(element, "properties");
  return { ...Object.fromEntries(fields), properties: properties?.children.map(propertyOf) };
}

/** A value that is not a number stays text, so that the schema's error can quote it. */
const numberOf = (text: string = ""): number | string => (Number.isFinite(Number(text)) ? Number(text) : text);

/** A property, or an item of a list. */
function propertyOf(property: Element): Json {
  const { name, type, value = property.text } = property.attributes;
  if (type === "list") return { name, type, value: childrenNamed(property, "item").map(propertyOf) };
  if (type === "class") {
    const members = childrenNamed(property, "properties").flatMap(({ children }) => children.map(propertyOf));
    return { name, value: Object.fromEntries(members.map((member) => [member.name, plainValue(member)])) };
  }
  const isNumber = type === "int" || type === "float" || type === "object";
  return { name, value: type === "bool" ? value === "true" : isNumber ? Number(value) : value };
}

function tilesetOf(tileset: Element): Json {
  const tileOf = (tile: Element): Json => ({
    ...fieldsOf(tile),
    ...childrenNamed(tile, "image")
      .map(fieldsOf)
      .map(({ width, height }) => ({ imagewidth: width, imageheight: height }))[0],
    objectgroup: childrenNamed(tile, "objectgroup").map((group) => ({ objects: childrenNamed(group, "object") }))[0],
  });
  const [tileoffset] = childrenNamed(tileset, "tileoffset").map(fieldsOf);
  return { ...fieldsOf(tileset), tileoffset, tiles: childrenNamed(tileset, "tile").map(tileOf) };
}

function layersOf(parent: Element): Json[] {
  return parent.children
    .filter(({ name }) => Object.hasOwn(LAYER_TYPES, name))
    .map((layer) => {
      const [data] = childrenNamed(layer, "data");
      return {
        ...fieldsOf(layer),
        ...(data && tilesOf(data)),
        type: LAYER_TYPES[layer.name],
        layers: layersOf(layer),
        objects: childrenNamed(layer, "object").map(objectOf),
      };
    });
}

function tilesOf(data: Element): Json {
  const { encoding, compression } = data.attributes;
  const contentOf = (element: Element): string | (number | string)[] =>
    encoding === undefined
      ? childrenNamed(element, "tile").map(({ attributes }) => numberOf(attributes.gid))
      : element.text;
  const chunks = childrenNamed(data, "chunk").map((chunk) => ({ ...fieldsOf(chunk), data: contentOf(chunk) }));
  const isBlank = data.text === "" && data.children.length === 0;
  return { encoding, compression, ...(chunks.length > 0 || isBlank ? { chunks } : { data: contentOf(data) }) };
}

function objectOf(object: Element): Json {
  const shapes = object.children.map(({ name, attributes }) => {
    const pairs = attributes.points?.trim().split(/\s+/);
    const points = pairs?.map((pair) => pair.split(",").map(numberOf)).map(([x, y]) => ({ x, y }));
    return [name, points ?? true];
  });
  return { ...Object.fromEntries(shapes), ...fieldsOf(object) };
}
