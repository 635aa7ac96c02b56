import { polar } from "../outline/pen.ts";
import { short, TextPen } from "../scene/text-pen.ts";

/** Writes the `d` of an SVG path. */
export class SvgPen extends TextPen {
  private x = 0;
  private y = 0;

  moveTo(x: number, y: number): void {
    this.write(`M${this.goTo(x, y)}`);
  }

  lineTo(x: number, y: number): void {
    const [isLevel, isUpright] = [short(y) === this.y, short(x) === this.x];
    const point = this.goTo(x, y);
    this.write(isLevel ? `H${this.x}` : isUpright ? `V${this.y}` : `L${point}`);
  }

  /** SVG finds an arc's centre from its ends, and near half a turn rounding moves it far. A quarter is safe. */
  arc(x: number, y: number, radius: number, from: number, to: number): void {
    const pieces = Math.ceil(Math.abs(to - from) / (Math.PI / 2) - 1e-6);
    for (let piece = 1; piece <= pieces; piece++) {
      const end = polar({ x, y }, radius, from + ((to - from) * piece) / pieces);
      this.write(`A${short(radius)} ${short(radius)} 0 0 ${Number(to > from)} ${this.goTo(end.x, end.y)}`);
    }
  }

  closePath(): void {
    this.write("Z");
  }

  private goTo(x: number, y: number): string {
    this.x = short(x);
    this.y = short(y);
    return `${this.x} ${this.y}`;
  }
}
