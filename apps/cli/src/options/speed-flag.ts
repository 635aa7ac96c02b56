import { mazeFlagText } from "@bearings/messages/maze-flags";
import { Option } from "commander";
import { decimal } from "./parsers.ts";

export const speedFlag = (): Option =>
  new Option("--speed <times>", mazeFlagText.speed()).argParser(decimal("--speed", 0.1, 1000));
