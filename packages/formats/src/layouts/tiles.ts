import { show } from "@bearings/core/internal/errors";
import { badOption } from "../facts/fact.ts";
import { halfWidth } from "../reading/lines.ts";

/** The symbols of a contest or course file. */
export interface Tiles {
  readonly wall: string;
  readonly floor: string;
  /** The start and the goal, if they are marked. */
  readonly ends?: readonly [string, string];
  /** The separator between the tiles of a row. */
  readonly separator: "" | " " | ",";
}

/** Parses `#.AB`, or `1 0` if spaces separate the tiles, or `1,0`. In `# AB` the space is the floor. */
export function tilesOf(typed: string): Tiles {
  const text = halfWidth(typed);
  const isSet = (symbols: readonly string[]): boolean =>
    (symbols.length === 2 || symbols.length === 4) && new Set(symbols).size === symbols.length && !symbols.includes("");
  const isPacked = isSet([...text]) && !/^-?\d+[ ,]-?\d+$/.test(text);
  const separator = isPacked ? "" : ([" ", ","] as const).find((each) => isSet(text.split(each)));
  if (separator === undefined || /\p{C}/u.test(text)) throw badOption("bad-tiles", { typed: show(typed) });
  const [wall, floor, start, goal] = separator === "" ? [...text] : text.split(separator);
  return { wall, floor, ends: start === undefined ? undefined : [start, goal], separator };
}
