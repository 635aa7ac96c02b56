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
    throw refusal("not-json", { cause: printable((error as Error).message) });
  }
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
  throw refusal("bad-field", { format, field, value: show(issue.input) });
}
