import { polar } from "../outline/pen.ts";
import { short, TextPen } from "../scene/text-pen.ts";

/** A cubic curve over an eighth of a turn strays from its circle by four millionths of the radius. */
const WIDEST_SWEEP = Math.PI / 4;

/** Writes the path operators of a PDF content stream. */
export class PdfPen extends TextPen {
  moveTo(x: number, y: number): void {
    this.write(`${short(x)} ${short(y)} m\n`);
  }

  lineTo(x: number, y: number): void {
    this.write(`${short(x)} ${short(y)} l\n`);
  }

  /** PDF has no arcs. Like every program that writes one, this uses cubic curves. */
  arc(x: number, y: number, radius: number, from: number, to: number): void {
    const pieces = Math.ceil(Math.abs(to - from) / WIDEST_SWEEP);
    const sweep = (to - from) / pieces;
    const handle = (4 / 3) * Math.tan(sweep / 4) * radius;
    for (let piece = 0; piece < pieces; piece++) {
      const [begin, end] = [from + piece * sweep, from + (piece + 1) * sweep];
      const [first, last] = [polar({ x, y }, radius, begin), polar({ x, y }, radius, end)];
      const points = [polar(first, handle, begin + Math.PI / 2), polar(last, handle, end - Math.PI / 2), last];
      this.write(`${points.map((point) => `${short(point.x)} ${short(point.y)}`).join(" ")} c\n`);
    }
  }

  closePath(): void {
    this.write("h\n");
  }
}
