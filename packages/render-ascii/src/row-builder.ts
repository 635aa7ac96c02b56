import type { Style } from "./glyphs.ts";

export interface Span {
  readonly text: string;
  readonly style: Style;
}

/** One line of text. Neighbouring spans differ in style. */
export type Row = readonly Span[];

/** Collects a row's characters, and merges runs of one style. */
export class RowBuilder {
  private readonly spans: Span[] = [];
  private text = "";
  private style: Style = "floor";

  add(text: string, style: Style): void {
    if (style !== this.style) this.endSpan();
    this.text += text;
    this.style = style;
  }

  finish(): Row {
    this.endSpan();
    return this.spans;
  }

  private endSpan(): void {
    if (this.text !== "") this.spans.push({ text: this.text, style: this.style });
    this.text = "";
  }
}
