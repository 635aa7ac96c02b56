import { printable } from "@bearings/core/internal/errors";
import { SaxesParser } from "saxes";
import { isFileRefusal, pastLimit, refusal } from "../facts/fact.ts";
import { MAX_STRUCTURED_LENGTH } from "./limits.ts";

export interface Element {
  /** Without any namespace prefix. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: Element[];
  text: string;
}

const MOST_ELEMENTS = 2 ** 21;
const MOST_DEPTH = 64;

/** The name of the root element, if the start of a text is XML's. */
export function rootNameOf(head: string): string | undefined {
  const body = head.replace(/<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>[]*(\[.*?\])?\s*>/gis, "");
  return /^\s*<(?:\w+:)?(\w+)[\s>/]/.exec(body)?.[1];
}

/** The root element. Entities that the file defines for itself are not expanded. */
export function parseXml(text: string, mostElements: number = MOST_ELEMENTS): Element {
  if (text.length > MAX_STRUCTURED_LENGTH)
    throw pastLimit("large-structure", { limit: MAX_STRUCTURED_LENGTH / 2 ** 20 });
  const open: Element[] = [{ name: "", attributes: {}, children: [], text: "" }];
  let count = 0;
  const parser = new SaxesParser();
  parser.on("doctype", (doctype) => {
    for (const [, name] of doctype.matchAll(/<!ENTITY\s+([\w.-]+)/g)) parser.ENTITIES[name] = "";
  });
  parser.on("opentag", ({ name, attributes }) => {
    if (++count > mostElements || open.length > MOST_DEPTH) {
      throw pastLimit("many-elements", { limit: mostElements, depth: MOST_DEPTH });
    }
    const element = { name: name.slice(name.indexOf(":") + 1), attributes, children: [], text: "" };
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
    throw refusal("not-xml", { cause: printable((error as Error).message).slice(0, 200) });
  }
  return open[0].children[0];
}

export const childrenNamed = ({ children }: Element, name: string): Element[] =>
  children.filter((child) => child.name === name);
