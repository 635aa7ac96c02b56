import type { Line } from "../../reading/lines.ts";
import type { Table } from "./table.ts";

const ASCII = 128;
const MOST_STATES = 2 ** 12;
const SPACE = " ".charCodeAt(0);
const TAB = "\t".charCodeAt(0);

/**
 * Turns the rows of a matrix into numbers without making a string of each field, which would take most of the time of
 * reading a large one. A trie remembers the value of each spelling that has been met.
 */
export class FieldScanner {
  /** The row that was read last. */
  readonly values: Float64Array;
  private readonly table: Table;
  private readonly valueOfField: (field: string) => number;
  private readonly next: Uint16Array = new Uint16Array(MOST_STATES * ASCII);
  private readonly valueAt: Float64Array = new Float64Array(MOST_STATES);
  private readonly hasValue: Uint8Array = new Uint8Array(MOST_STATES);
  private states = 1;
  /** Whether the rows hold their fields and nothing else, such as a margin or a row's number. */
  private readonly isPlain: boolean;

  constructor(table: Table, width: number, valueOfField: (field: string) => number) {
    this.table = table;
    this.valueOfField = valueOfField;
    this.values = new Float64Array(width);
    const { rows, fieldsOf, delimiter } = table;
    const spelt = rows[0].text
      .split(delimiter === "" ? "" : new RegExp(`[ \t${delimiter}]`))
      .filter((field) => field.trim());
    this.isPlain = `${spelt}` === `${fieldsOf(rows[0]).map((field) => field.trim())}`;
  }

  /** Fills `values`, and returns how many fields the row has. */
  read(row: Line): number {
    if (this.isPlain && this.scan(row.text)) return this.values.length;
    const fields = this.table.fieldsOf(row);
    for (let x = 0; x < Math.min(fields.length, this.values.length); x++) this.values[x] = this.valueOfField(fields[x]);
    return fields.length;
  }

  /** The fast path. Returns false for any row that is not simply the right number of fields. */
  private scan(text: string): boolean {
    const { next, values, valueAt, hasValue } = this;
    const isPacked = this.table.delimiter === "";
    const delimiter = isPacked ? -1 : this.table.delimiter.charCodeAt(0);
    let [count, delimiters, start, state] = [0, 0, 0, 0];
    for (let at = 0; at <= text.length; at++) {
      const code = at < text.length ? text.charCodeAt(at) : SPACE;
      const isBreak = code === delimiter || code === SPACE || code === TAB;
      if (state !== 0 && (isBreak || isPacked)) {
        if (count === values.length) return false;
        values[count++] = hasValue[state] ? valueAt[state] : this.learn(state, text.slice(start, at));
        state = 0;
      }
      if (isBreak) {
        if (code === delimiter && code !== SPACE && ++delimiters !== count) return false;
        if (isPacked && count > 0 && at < text.length) return false;
        continue;
      }
      if (code >= ASCII) return false;
      if (state === 0) start = at;
      state = next[state * ASCII + code] || this.grow(state, code);
    }
    return count === values.length;
  }

  /** The last state stands for every spelling that the trie has no room for. */
  private grow(state: number, code: number): number {
    if (this.states === MOST_STATES - 1) return this.states;
    this.next[state * ASCII + code] = this.states;
    return this.states++;
  }

  private learn(state: number, field: string): number {
    this.valueAt[state] = this.valueOfField(field);
    this.hasValue[state] = Number(state < MOST_STATES - 1);
    return this.valueAt[state];
  }
}
