import type { Room } from "@bearings/render-ascii";

/** The alternate screen, no cursor, and no wrapping at the right edge, so that nothing can scroll. */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
/** Terminals that know this mode show what lies between as one change, and the others ignore it. */
const BEGIN_FRAME = "\x1b[?2026h";
const END_FRAME = "\x1b[?2026l";

export interface Output extends Partial<Room> {
  write(text: string): unknown;
}

/** The whole window. A frame overwrites the lines that changed and never clears first, so nothing flickers. */
export class Display {
  private readonly output: Output;
  private shown: string[] = [];

  constructor(output: Output) {
    this.output = output;
  }

  /** Some terminals, such as serial lines, report no size. */
  get room(): Room {
    return { columns: this.output.columns || 80, rows: this.output.rows || 24 };
  }

  enter(): void {
    this.output.write(ENTER);
    this.forget();
  }

  leave(): void {
    this.output.write(LEAVE);
  }

  /** Makes the next frame draw every line. */
  forget(): void {
    this.shown = [];
  }

  /**
   * Draws the lines that changed. Each must fill the window's width, because clearing to the end would erase a full
   * line's last character.
   */
  show(lines: readonly string[]): void {
    const { columns, rows } = this.room;
    let changes = "";
    for (let row = 0; row < rows; row++) {
      const line = lines[row] ?? " ".repeat(columns);
      if (line === this.shown[row]) continue;
      this.shown[row] = line;
      changes += `\x1b[${row + 1};1H${line}`;
    }
    if (changes !== "") this.output.write(BEGIN_FRAME + changes + END_FRAME);
  }
}
