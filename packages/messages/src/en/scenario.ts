import { catalogue } from "../catalogue.ts";

/** The scenario command. */
export const scenarioText = catalogue("scenarioText", {
  summary: "Run a Moving AI scenario file, and check every length",
  heading: "Scenario",
  file: "a .scen file, or - for standard input",
  prepare: "build an index of each map, and answer from that",
  map: "the map (default: the one that each line names, in the same folder)",
  json: "print the result as JSON: scenarios, wrong, visited, milliseconds",
  missingMap:
    "{file} needs the map {path}, which is missing; name it {command, select, crowd {before the scenario file} other {with --map}}",
  otherSize: "{file}: line {line} is for a map of {size}, but the map is {actual}",
  outside: "{file}: line {line} has {point}, which is outside the map",
  wrong: "line {line}: {found}, but the published length is {published}",
  more: "and {count, number} more; --json lists them all",
  total: "{right, number} of {all, number} lengths are right; {visited} visited and {microseconds} microseconds each",
});
