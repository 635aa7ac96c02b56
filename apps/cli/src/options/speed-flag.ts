import { Option } from "commander";
import { decimal } from "./parsers.ts";

export const speedFlag = (): Option =>
  new Option("--speed <times>", "how many times the usual speed (default: 1)").argParser(decimal("--speed", 0.1, 1000));
