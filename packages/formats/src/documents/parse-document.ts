import { BearingsError } from "@bearings/core";
import { printable, show } from "@bearings/core/internal/errors";
import * as v from "valibot";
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
    throw new BearingsError("bad-file", 'not a file that Bearings wrote: it has no "format" and "version"');
  }
  checkJsonSize(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new BearingsError("bad-file", `not valid JSON: ${printable((error as Error).message)}`);
  }
}

/** Checks the header before the body, so that a file from a later release is not mistaken for a damaged one. */
export function parseDocument<Body>(data: unknown, expected: Header, schema: v.GenericSchema<unknown, Body>): Body {
  const header = v.safeParse(HeaderSchema, data);
  if (!header.success) {
    throw new BearingsError("bad-file", `not a ${expected.format} file: it has no "format" and "version"`);
  }
  const { format, version } = header.output;
  if (format !== expected.format) {
    throw new BearingsError("bad-file", `this is a ${show(format)} file, not a ${expected.format} file`);
  }
  if (version > expected.version) {
    const versions = `version ${version}, and this release reads up to ${expected.version}`;
    throw new BearingsError("newer-version", `this ${format} file is from a later release: it has ${versions}`);
  }
  const body = v.safeParse(schema, data, { abortEarly: true });
  if (body.success) return body.output;
  const [issue] = body.issues;
  const cause = issue.input === undefined ? "is missing" : `cannot be ${show(issue.input)}`;
  throw new BearingsError("bad-file", `damaged ${format} file: ${show(v.getDotPath(issue) ?? "")} ${cause}`);
}
