import { type Span, spanOf } from "../output/plain-text.ts";
import { labelsOf } from "../output/sheet.ts";
import type { Outcome } from "../program.ts";

/** Matches the text as whole words or a whole number, however it is spaced. */
function phrase(text: string, flags: string): RegExp {
  const literal = text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replace(/\s+/g, "\\s+");
  const [before, after] = [/^[\w-]/.test(text) ? "(?<![\\w-]|\\d\\.)" : "", /\w$/.test(text) ? "(?!\\w|\\.\\d)" : ""];
  return new RegExp(before + literal + after, `g${flags}`);
}

interface Saying extends Span {
  /** The word before it, and the character after it. More would take in what follows a prompt. */
  readonly context: string;
}

/**
 * Detects that a program says there is no route, and ignores the same words in a prompt such as "Enter no. of rows".
 */
export class NoRoute {
  private readonly none: string;
  /** The contexts in which some of the right routes came with these words, and those in which all of them did. */
  private readonly sometimes: ReadonlySet<string>;
  private readonly always: ReadonlySet<string>;

  /** `answered` holds the outputs that give a correct route. */
  constructor(none: string, answered: readonly string[]) {
    this.none = none;
    const contexts = answered.map((text) => new Set(this.sayingsIn(text).map(({ context }) => context)));
    this.sometimes = new Set(contexts.flatMap((each) => [...each]));
    this.always = new Set([...this.sometimes].filter((context) => contexts.every((each) => each.has(context))));
  }

  /** Where the output says it, if it does. `answer` is where the output seems to give a route as well. */
  saidIn(text: string, answer: Span | undefined): Span | undefined {
    const remarks = answer === undefined ? this.always : this.sometimes;
    // Alone on the last line, the words override any answer, unless they are a 0, which could be a time or a tile.
    const isLastWord = ({ start, end }: Span): boolean =>
      this.none !== "0" && /^\n?$/.test(text[start - 1] ?? "") && text.slice(end).trim() === "";
    return this.sayingsIn(text).findLast((saying) => !remarks.has(saying.context) || isLastWord(saying));
  }

  /**
   * Whether the words are on screen while the answer goes to a file, or are the last message on standard error. A stack
   * trace is ignored.
   */
  isSaidAside({ stderr, screen = "" }: Outcome): boolean {
    const messages = stderr.split("\n").filter((line) => /^(?!Node\.js v|sh: )\S/.test(line));
    const last = messages.at(-1)?.trim() ?? "";
    const isWords = /\p{L}/u.test(this.none);
    const isInMessage = last.toLowerCase() === this.none.toLowerCase() || (isWords && phrase(this.none, "").test(last));
    return isInMessage || phrase(this.none, "i").test(screen);
  }

  private sayingsIn(text: string): Saying[] {
    const spans = Array.from(text.matchAll(phrase(this.none, "i")), spanOf);
    return labelsOf(text, spans).map(([before, after], n) => ({ ...spans[n], context: `${before} ${after[0]}` }));
  }
}
