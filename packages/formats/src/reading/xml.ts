import { printable } from "@bearings/core/internal/errors";
import type { Element } from "@bearings/pictures";
import { SaxesParser } from "saxes";
import { isFileRefusal, pastLimit, refusal } from "../facts/fact.ts";
import { checkStructuredLength } from "./input.ts";

/** The limit on elements and attributes together. */
const MOST_PARTS = 2 ** 20;
const MOST_DEPTH = 64;
const LONGEST_DOCTYPE = 2 ** 16;
/** Replacing an entity takes about as long as parsing this many characters. */
const ENTITY_COST = 16;

/** The name of the root element, if the start of a text is XML's. */
export function rootNameOf(text: string): string | undefined {
  const head = text.slice(0, LONGEST_DOCTYPE);
  const preamble = /\s*(<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>[]*(\[.*?\]\s*)?>)/gisy;
  return /^\s*<(?:\w+:)?(\w+)[\s>/]/.exec(head.replace(preamble, ""))?.[1];
}

/** Expands the entities that a text's doctype defines. The result never grows past the limit on length. */
function withEntities(text: string): string {
  const entities = new Map<string, string>();
  let length = text.length;
  const expanded = (part: string): string =>
    part.replace(/&([\w.:-]+);/g, (reference, name) => {
      length += (entities.get(name)?.length ?? 0) + ENTITY_COST;
      checkStructuredLength(length);
      return entities.get(name) ?? reference;
    });
  for (const [, name, , value] of text
    .slice(0, LONGEST_DOCTYPE)
    .matchAll(/<!ENTITY\s+([\w.:-]+)\s+(["'])(.{0,8192}?)\2\s*>/gs)) {
    entities.set(name, expanded(value.includes("<") ? value : value.replaceAll('"', "&quot;")));
  }
  return entities.size === 0 ? text : expanded(text);
}

/** The root element. */
export function parseXml(source: string): Element {
  const text = withEntities(source);
  const open: Element[] = [{ name: "", attributes: {}, parent: undefined, children: [], text: "" }];
  let count = 0;
  const parser = new SaxesParser();

  parser.on("opentag", ({ name, attributes }) => {
    count += 1 + Object.keys(attributes).length;
    if (count > MOST_PARTS || open.length > MOST_DEPTH)
      throw pastLimit("many-elements", { limit: MOST_PARTS, depth: MOST_DEPTH });
    const parent = open.length > 1 ? open[open.length - 1] : undefined;
    const element = { name: name.slice(name.indexOf(":") + 1), attributes, parent, children: [], text: "" };
    open[open.length - 1].children.push(element);
    open.push(element);
  });
  const addText = (part: string): void => {
    const element = open[open.length - 1];
    if (element.text !== "" || part.trim() !== "") element.text += part;
  };
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("closetag", () => open.pop());
  try {
    parser.write(text.trimStart()).close();
  } catch (error) {
    if (isFileRefusal(error)) throw error;
    const line = parser.line + text.slice(0, text.length - text.trimStart().length).split("\n").length - 1;
    throw refusal("not-xml", { cause: printable((error as Error).message).slice(0, 200), line });
  }
  return open[0].children[0];
}

export const childrenNamed = ({ children }: Element, name: string): Element[] =>
  children.filter((child) => child.name === name);
