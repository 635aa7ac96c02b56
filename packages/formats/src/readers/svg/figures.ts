import type { Point } from "@bearings/core";
import type { Size } from "@bearings/core/internal/maze";
import { pastLimit } from "../../facts/fact.ts";
import type { FillRule, Paint } from "../../raster/polygons.ts";
import type { Element } from "../../reading/xml.ts";
import { lengthOf, linesOf, pathOf, scaleOf } from "./shapes.ts";
import { paintOf, type Style, styleOf, styleSheetOf } from "./styles.ts";

/** One shape of an SVG, in the units of its root. */
export interface Figure {
  readonly lines: readonly (readonly Point[])[];
  readonly fill: Paint | undefined;
  readonly rule: FillRule;
  readonly stroke: Paint | undefined;
  readonly strokeWidth: number;
  readonly hasCaps: boolean;
}

const GROUPS = ["svg", "g", "a", "switch"];
/** Counted as they are drawn, since `use` can repeat a part, and a part that repeats another. */
export const MOST_SHAPES: number = 2 ** 18;
const [MOST_PATH_LENGTH, MOST_DEPTH] = [2 ** 22, 64];

/** The shapes in the order of painting. Text, images, gradients, dashes and clipping are left out. */
export function figuresOf(root: Element, viewport: Size): { figures: Figure[]; background: Paint | undefined } {
  const all = [...elementsIn(root)];
  const sheet = styleSheetOf(all.flatMap(({ name, text }) => (name === "style" ? [text] : [])).join("\n"));
  const byId = new Map(
    all.flatMap((element) => (element.attributes.id ? [[`#${element.attributes.id}`, element]] : [])),
  );
  const figures: Figure[] = [];
  let [shapes, pathLength] = [0, 0];

  const visit = (element: Element, inherited: Style, outer: string, depth: number, isUsed: boolean): void => {
    const { name, attributes, children } = element;
    const path = pathOf(element, viewport);
    pathLength += (attributes.d ?? attributes.points ?? "").length + (attributes.transform ?? "").length;
    if (++shapes > MOST_SHAPES || pathLength > MOST_PATH_LENGTH || depth > MOST_DEPTH) throw tooIntricate();
    const style = styleOf(element, sheet, inherited);
    if (style.display === "none") return;
    const isPlaced = name === "use" || (name === "svg" && depth > 0);
    const shift = isPlaced ? ` translate(${lengthOf(attributes.x)} ${lengthOf(attributes.y)})` : "";
    const own = `${attributes.transform ?? ""}${shift}`;
    const transform = own === "" ? outer : asMatrix(`${outer} ${own}`);
    const used = name === "use" ? byId.get(attributes.href ?? attributes["xlink:href"] ?? "") : undefined;
    if (used !== undefined) visit(used, style, transform, depth + 1, true);
    if (GROUPS.includes(name) || (name === "symbol" && isUsed)) {
      for (const child of children) visit(child, style, transform, depth + 1, false);
    }
    if (path === undefined || style.visibility === "hidden") return;
    const width = lengthOf(style["stroke-width"] ?? "1", viewport.width);
    figures.push({
      lines: linesOf(path, transform),
      fill: name === "line" ? undefined : paintOf(style, "fill"),
      rule: style["fill-rule"] === "evenodd" ? "evenodd" : "nonzero",
      stroke: width > 0 ? paintOf(style, "stroke") : undefined,
      strokeWidth:
        style["vector-effect"] === "non-scaling-stroke" ? 0 : width * (transform === "" ? 1 : scaleOf(transform)),
      hasCaps: (style["stroke-linecap"] ?? "butt") !== "butt",
    });
  };
  visit(root, {}, "", 0, false);
  return { figures, background: paintOf(styleOf(root, sheet, {}), "background") };
}

export const tooIntricate = (): Error => pastLimit("intricate-svg", { limit: MOST_SHAPES });

/** One transform for a list of them, so that a shape deep in groups costs no more than any other. */
function asMatrix(transforms: string): string {
  const [[origin, across, down]] = linesOf("M0 0L1 0L0 1", transforms);
  const numbers = [across.x - origin.x, across.y - origin.y, down.x - origin.x, down.y - origin.y, origin.x, origin.y];
  return `matrix(${numbers.join(" ")})`;
}

function* elementsIn(element: Element): Generator<Element> {
  yield element;
  for (const child of element.children) yield* elementsIn(child);
}
