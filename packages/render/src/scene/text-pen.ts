import type { Pen } from "../outline/pen.ts";

const COMMANDS_PER_CHUNK = 4096;

/** A thousandth of a cell is finer than any printer. */
export const short = (value: number): number => Math.round(value * 1000) / 1000;

/** A pen that writes a path down as text. */
export abstract class TextPen implements Pen {
  private readonly chunks: string[] = [];
  private commands: string[] = [];

  abstract moveTo(x: number, y: number): void;
  abstract lineTo(x: number, y: number): void;
  abstract arc(x: number, y: number, radius: number, from: number, to: number): void;
  abstract closePath(): void;

  get text(): string {
    return this.chunks.join("") + this.commands.join("");
  }

  /** Joined as they come, since millions of short strings take many times the memory of their text. */
  protected write(command: string): void {
    if (this.commands.push(command) < COMMANDS_PER_CHUNK) return;
    this.chunks.push(this.commands.join(""));
    this.commands = [];
  }
}
