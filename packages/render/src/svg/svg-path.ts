import type { Figure } from "../scene/figure.ts";
import { short } from "../scene/text-pen.ts";
import { SvgPen } from "./svg-pen.ts";

export function svgPath({ colour, lineWidth, dashes, parts }: Figure): string {
  const pen = new SvgPen();
  for (const draw of parts) draw(pen);
  const dashed = dashes === undefined ? "" : ` stroke-dasharray="${dashes.map(short).join(" ")}"`;
  const paint =
    lineWidth === undefined
      ? `fill="${colour}" fill-rule="evenodd"`
      : `fill="none" stroke="${colour}" stroke-width="${short(lineWidth)}" stroke-linecap="round" stroke-linejoin="round"${dashed}`;
  return `<path ${paint} d="${pen.text}"/>`;
}
