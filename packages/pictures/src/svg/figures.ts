import type { Point } from "@bearings/core";
import type { Size } from "@bearings/core/internal/maze";
import { parseCssColour } from "../raster/colour.ts";
import type { FillRule, Paint } from "../raster/polygons.ts";
import { cascadeOf, type Style } from "./cascade.ts";
import { type Element, MOST_SHAPES, tooIntricate } from "./element.ts";
import { lengthOf, linesOf, pathOf, scaleOf } from "./shapes.ts";

/** One shape of an SVG, in the units of its root. */
export interface Figure {
  readonly lines: readonly (readonly Point[])[];
  readonly fill: Paint | undefined;
  readonly rule: FillRule;
  readonly stroke: Paint | undefined;
  readonly strokeWidth: number;
  readonly hasCaps: boolean;
}

/** What an element inherits from its ancestors. */
interface Setting {
  readonly style: Style;
  readonly opacity: number;
  readonly transform: string;
  readonly viewport: Size;
  readonly depth: number;
}

const GROUPS = ["svg", "g", "a", "switch"];
const [MOST_PATH_LENGTH, MOST_DEPTH] = [2 ** 22, 64];

/** The shapes in the order of painting. Text, images, patterns, dashes and clipping are left out. */
export function figuresOf(root: Element, size: Size): { figures: Figure[]; background: Paint | undefined } {
  const all = [...elementsIn(root)];
  const styleOf = cascadeOf(all.flatMap(({ name, text }) => (name === "style" ? [text] : [])).join("\n"));
  const byId = new Map(all.flatMap((element) => (element.attributes.id ? [[element.attributes.id, element]] : [])));
  const target = ({ attributes }: Element): Element | undefined =>
    byId.get((attributes.href ?? attributes["xlink:href"] ?? "").slice(1));

  /** A gradient is painted in the colour of its first stop. */
  const paintOf = (value: string | undefined, style: Style, opacity: number): Paint | undefined => {
    const gradient = byId.get(/^url\(\W*([\w.:-]+)/.exec(value ?? "")?.[1] ?? "");
    const stop = gradient && (gradient.children[0] ?? target(gradient)?.children[0]);
    const text = stop ? styleOf(stop, style)["stop-color"] : value;
    const paint = parseCssColour(/^currentcolor$/i.test(text ?? "") ? (style.color ?? "black") : (text ?? "none"));
    return paint && paint.opacity * opacity > 0 ? { ...paint, opacity: paint.opacity * opacity } : undefined;
  };

  const figures: Figure[] = [];
  let [shapes, pathLength] = [0, 0];
  const visit = (element: Element, outer: Setting, use?: Element): void => {
    const { name, attributes, children } = element;
    pathLength += (attributes.d ?? attributes.points ?? "").length + (attributes.transform ?? "").length;
    if (++shapes > MOST_SHAPES || pathLength > MOST_PATH_LENGTH || outer.depth > MOST_DEPTH) throw tooIntricate();
    const style = styleOf(element, outer.style);
    if (style.display === "none" || (name === "symbol" && use === undefined)) return;
    const { placing, viewport } =
      element === root ? { ...outer, placing: "" } : placingOf(element, use, outer.viewport);
    const own = `${attributes.transform ?? ""}${placing}`;
    const transform = own === "" ? outer.transform : asMatrix(`${outer.transform} ${own}`);
    const opacity = outer.opacity * shareOf(style.opacity);
    const setting = { style, opacity, transform, viewport, depth: outer.depth + 1 };

    const used = name === "use" ? target(element) : undefined;
    if (used !== undefined) visit(used, setting, element);
    if (GROUPS.includes(name) || name === "symbol") for (const child of children) visit(child, setting);
    const path = pathOf(element, viewport);
    if (path === undefined || style.visibility === "hidden") return;
    const width = lengthOf(style["stroke-width"] ?? "1", viewport.width);
    figures.push({
      lines: linesOf(path, transform),
      fill:
        name === "line" ? undefined : paintOf(style.fill ?? "black", style, opacity * shareOf(style["fill-opacity"])),
      rule: style["fill-rule"] === "evenodd" ? "evenodd" : "nonzero",
      stroke: width > 0 ? paintOf(style.stroke, style, opacity * shareOf(style["stroke-opacity"])) : undefined,
      strokeWidth:
        style["vector-effect"] === "non-scaling-stroke" ? 0 : width * (transform === "" ? 1 : scaleOf(transform)),
      hasCaps: (style["stroke-linecap"] ?? "butt") !== "butt",
    });
  };
  visit(root, { style: {}, opacity: 1, transform: "", viewport: size, depth: 0 });
  const style = styleOf(root, {});
  return { figures, background: paintOf(style["background-color"] ?? style.background, style, 1) };
}

const shareOf = (text: string = "1"): number =>
  Math.min(Math.max(Number.parseFloat(text) / (text.endsWith("%") ? 100 : 1), 0), 1) || 0;

/** The transform by which a `use`, a symbol or an inner `svg` places what it holds, and the viewport that it gives it. */
function placingOf(
  { name, attributes }: Element,
  use: Element | undefined,
  outer: Size,
): { placing: string; viewport: Size } {
  if (!["use", "symbol", "svg"].includes(name)) return { placing: "", viewport: outer };
  const [x, y] = [lengthOf(attributes.x, outer.width), lengthOf(attributes.y, outer.height)];
  const shift = x === 0 && y === 0 ? "" : ` translate(${x} ${y})`;
  const box = name === "use" ? undefined : viewBoxOf(attributes.viewBox);
  if (box === undefined) return { placing: shift, viewport: outer };

  const [width, height] = (["width", "height"] as const).map((side) =>
    lengthOf(use?.attributes[side] ?? attributes[side] ?? "100%", outer[side]),
  );
  const { preserveAspectRatio: ratio = "" } = attributes;
  const stretch = [width / box.width, height / box.height];
  const [across, down] = ratio.includes("none")
    ? stretch
    : [0, 1].map(() => Math[ratio.includes("slice") ? "max" : "min"](...stretch));
  const shareAlong = (axis: string): number =>
    ratio.includes(`${axis}Min`) ? 0 : ratio.includes(`${axis}Max`) ? 1 : 0.5;
  const left = shareAlong("x") * (width - across * box.width) - across * box.x;
  const top = shareAlong("Y") * (height - down * box.height) - down * box.y;
  return { placing: `${shift} matrix(${across} 0 0 ${down} ${left} ${top})`, viewport: box };
}

export function viewBoxOf(text: string = ""): (Point & Size) | undefined {
  const [x, y, width, height] = text
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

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
