import { show } from "@bearings/core/internal/errors";
import {
  type Crop,
  cropOfText,
  INPUT_FORMATS,
  notice,
  type Place,
  placeOfText,
  type ReadOptions,
  tileCostsOfText,
} from "@bearings/formats";
import { fileText } from "@bearings/messages/files";
import { wordFact } from "@bearings/messages/refusals";
import { Option } from "commander";
import { usage } from "../io/failure.ts";
import { layoutFlags } from "./layout-flags.ts";
import { choice, repeated, whole } from "./parsers.ts";

export interface ReadFlags extends Omit<ReadOptions, "to" | "open" | "maxPositions" | "onProgress"> {
  readonly to?: readonly Place[];
}

type Costs = Record<string, number>;

/** The flags of every command that takes a MAZE. */
export function readFlags(): Record<keyof ReadFlags, Option> {
  return {
    from: new Option("--from <x,y>", fileText.from()).argParser(placeOfText),
    to: new Option("--to <x,y>", fileText.to()).argParser(repeated(placeOfText)),
    wall: new Option("--wall <chars>", fileText.wall()),
    floor: new Option("--floor <chars>", fileText.floor()),
    costs: new Option("--costs", fileText.costs()),
    tileCosts: new Option("--tile-costs <A=N,B=N>", fileText.tileCosts()).argParser(tileCosts),
    inputFormat: new Option("--input-format <name>", fileText.inputFormat({ choices: INPUT_FORMATS })).argParser(
      choice("input format", INPUT_FORMATS),
    ),
    encoding: new Option("--encoding <label>", fileText.encoding()),
    wallProperty: new Option("--wall-property <name>", fileText.wallProperty()).argParser(repeated(String)),
    floorProperty: new Option("--floor-property <name>", fileText.floorProperty()).argParser(repeated(String)),
    wallObject: new Option("--wall-object <name>", fileText.wallObject()).argParser(repeated(String)),
    wallLayer: new Option("--wall-layer <name>", fileText.wallLayer()).argParser(repeated(String)),
    layer: new Option("--layer <name>", fileText.layer()).argParser(repeated(String)),
    mapLevel: new Option("--map-level <name>", fileText.mapLevel()),
    crop: new Option("--crop <x,y,WxH>", fileText.crop()).argParser(crop),
    unitSize: new Option("--unit-size <n>", fileText.unitSize()).argParser(whole("--unit-size", 1, 1024)),
    ...layoutFlags(),
  };
}

/** Those of a command's flags that are options of `readMaze`. */
export function readOptions(flags: ReadFlags): ReadOptions {
  return Object.fromEntries(Object.keys(readFlags()).map((name) => [name, flags[name as keyof ReadFlags]]));
}

function crop(text: string): Crop {
  const part = cropOfText(text);
  if (part === undefined) throw usage(wordFact(notice("bad-crop", { typed: show(text) })));
  return part;
}

function tileCosts(text: string, earlier: Costs = {}): Costs {
  const costs = tileCostsOfText(text);
  if (costs === undefined) throw usage(wordFact(notice("bad-tile-costs", { typed: show(text) })));
  return { ...earlier, ...costs };
}
