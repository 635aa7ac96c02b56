import { colord, extend } from "colord";
import namesPlugin from "colord/plugins/names";
import type { Paint } from "../../raster/polygons.ts";
import type { Element } from "../../reading/xml.ts";

extend([namesPlugin]);

/** The properties of an element that decide what it covers, and in which colour. */
export type Style = Readonly<Record<string, string | undefined>>;

const PROPERTIES = [
  ...["fill", "fill-rule", "fill-opacity", "stroke", "stroke-width", "stroke-linecap", "stroke-opacity"],
  ...["color", "opacity", "display", "visibility", "vector-effect", "background", "background-color"],
];

/** Declarations by selector. Of a selector only its last part is heeded: a tag, a class or an id. */
export type StyleSheet = ReadonlyMap<string, Style>;

export function styleSheetOf(css: string): StyleSheet {
  const sheet = new Map<string, Style>();
  // What a media query holds, such as a dark theme, is left out with it.
  const plain = css.replace(/\/\*.*?(\*\/|$)/gs, "").replace(/@media[^{]{0,200}\{.*?(\}\s*\}|$)/gs, "");
  for (const rule of plain.split("}")) {
    const [selectors, body = ""] = rule.split("{");
    const declarations = declarationsOf(body);
    for (const selector of selectors.split(",")) {
      const key = selector
        .trim()
        .split(/[\s>]+|(?=[.#])/)
        .at(-1) as string;
      sheet.set(key, { ...sheet.get(key), ...declarations });
    }
  }
  return sheet;
}

function declarationsOf(text: string): Style {
  const pairs = text.split(";").map((declaration) => declaration.split(/[:!]/).map((part) => part.trim()));
  return Object.fromEntries(pairs.filter(([name]) => PROPERTIES.includes(name)));
}

export function styleOf({ name, attributes }: Element, sheet: StyleSheet, inherited: Style): Style {
  const own: Record<string, string | undefined> = {};
  for (const property of PROPERTIES) if (attributes[property] !== undefined) own[property] = attributes[property];
  const classes = attributes.class?.split(/\s+/).map((each) => `.${each}`) ?? [];
  for (const selector of ["*", name, ...classes, `#${attributes.id}`]) Object.assign(own, sheet.get(selector));
  if (attributes.style !== undefined) Object.assign(own, declarationsOf(attributes.style));
  if (own.opacity !== undefined) own.opacity = String(shareOf(own.opacity) * shareOf(inherited.opacity));
  return { ...inherited, ...own };
}

const shareOf = (text: string = "1"): number =>
  Math.min(Math.max(Number.parseFloat(text) / (text.endsWith("%") ? 100 : 1), 0), 1) || 0;

/** Undefined for `none`, and for a gradient or a pattern. */
export function paintOf(style: Style, part: "fill" | "stroke" | "background"): Paint | undefined {
  const value =
    (part === "background" ? style["background-color"] : undefined) ??
    style[part] ??
    (part === "fill" ? "black" : "none");
  if (value === "none") return undefined;
  const parsed = colord(value === "currentColor" ? (style.color ?? "black") : value);
  const { r, g, b, a } = parsed.rgba;
  const opacity = a * shareOf(style.opacity) * shareOf(style[`${part}-opacity`]);
  return parsed.isValid() && opacity > 0 ? { colour: [r, g, b], opacity } : undefined;
}
