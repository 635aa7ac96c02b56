import { BearingsError } from "@bearings/core";
import { printable, show } from "@bearings/core/internal/errors";
import * as v from "valibot";
import { notice, refusal } from "../facts/fact.ts";
import { checkJsonSize } from "./check-json-size.ts";

/** How every JSON file that Bearings writes begins. */
export interface Header {
  readonly format: string;
  readonly version: number;
}

const HeaderSchema = v.object({ format: v.string(), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

export const OWN_FORMAT_PREFIX = "bearings-";

const OWN_FORMAT = new RegExp(`"format"\\s*:\\s*"${OWN_FORMAT_PREFIX}`);

export const namesOwnFormat = (text: string): boolean => OWN_FORMAT.test(text);

/** Up to this many characters, a stranger's file is parsed, to say more exactly what is wrong with it. */
const SMALL = 2 ** 20;

/** `JSON.parse` for Bearings' own files, with its errors and limits. */
export function parseJson(text: string): unknown {
  if (text.length > SMALL && !namesOwnFormat(text)) {
    throw refusal("not-own-file");
  }
  if (text.length > SMALL && !text.trimEnd().endsWith("}")) throw refusal("cut-json");
  checkJsonSize(text);
  return jsonOf(text);
}

export function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    throw refusal("not-json", { cause: printable(message), line: lineNamedIn(message, text) });
  }
}

/** The line that an error of `JSON.parse` points near, or 0. Engines give a line, a position, an excerpt or nothing. */
function lineNamedIn(message: string, text: string): number {
  const lineAt = (index: number): number => text.slice(0, index).replace(/[^\n]+/g, "").length + 1;
  const [, excerpt] = /^Unexpected token '.+?', \.*"(.*)"\.* is not valid JSON$/s.exec(message) ?? [];
  if (excerpt !== undefined) return lineAt(text.indexOf(excerpt) + excerpt.length / 2);
  const [, unit, number] = /at (position|line) (\d+)/.exec(message) ?? [];
  return unit === "position" ? lineAt(Number(number)) : Number(number ?? 0);
}

/** Checks the header before the body, so that a file from a later release is not mistaken for a damaged one. */
export function parseDocument<Body>(data: unknown, expected: Header, schema: v.GenericSchema<unknown, Body>): Body {
  const header = v.safeParse(HeaderSchema, data);
  if (!header.success) {
    throw refusal("no-document-header", { format: expected.format });
  }
  const { format, version } = header.output;
  if (format !== expected.format) {
    throw refusal("other-document", { format: show(format), expected: expected.format });
  }
  if (version > expected.version) {
    throw new BearingsError("newer-version", notice("newer-document", { format, version, newest: expected.version }));
  }
  return checked(format, schema, data);
}

/** `data` as the schema has it, or a refusal that names the first field at fault in a file of this `format`. */
export function checked<Body>(format: string, schema: v.GenericSchema<unknown, Body>, data: unknown): Body {
  const body = v.safeParse(schema, data, { abortEarly: true });
  if (body.success) return body.output;
  const [issue] = body.issues;
  const field = show(v.getDotPath(issue) ?? "");
  if (issue.input === undefined) throw refusal("missing-field", { format, field });
  const { input } = issue;
  const value = typeof input !== "object" || input === null ? show(input) : Array.isArray(input) ? "[...]" : "{...}";
  throw refusal("bad-field", { format, field, value });
}
