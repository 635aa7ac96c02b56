const LINE_END = 0x0a;

/**
 * Keeps the beginning and the end of a stream of any length. Java prints an error's cause first, and Python prints it
 * last.
 */
export class KeptEnds {
  /** The number of bytes added, whether they were kept or not. */
  bytes = 0;
  private readonly kept: number;
  private readonly head: Buffer[] = [];
  private readonly tail: Buffer[] = [];
  private tailBytes = 0;
  private hasGap = false;

  /** At least `kept` bytes are kept at each end. */
  constructor(kept: number) {
    this.kept = kept;
  }

  add(chunk: Buffer): void {
    const isHead = this.bytes < this.kept;
    this.bytes += chunk.length;
    (isHead ? this.head : this.tail).push(chunk);
    if (!isHead) this.tailBytes += chunk.length;
    while (this.tail.length > 0 && this.tailBytes - this.tail[0].length >= this.kept) {
      this.tailBytes -= this.tail.splice(0, 1)[0].length;
      this.hasGap = true;
    }
  }

  /** The kept text. A gap is shown as a line of three dots, and lines that it cuts are left out. */
  text(encoding: string | undefined): string {
    const [head, tail] = [this.head, this.tail].map((chunks) => Buffer.concat(chunks));
    const whole = this.hasGap
      ? [
          head.subarray(0, head.lastIndexOf(LINE_END) + 1),
          Buffer.from("...\n"),
          tail.subarray(tail.subarray(0, this.kept >> 1).indexOf(LINE_END) + 1),
        ]
      : [head, tail];
    return new TextDecoder(encoding).decode(Buffer.concat(whole));
  }
}
