import { catalogue } from "../catalogue.ts";

/** The crowd command and its screen. */
export const crowdText = catalogue("crowdText", {
  summary: "Move many units at once, without collisions",
  heading: "Crowd",
  map: "a file, a code, or - for standard input; or a .scen file, with its map in the same folder",
  scenario: "a Moving AI .scen file that gives each unit's start and goal",
  units: "how many units (default: all of a scenario file, or up to {usual})",
  seed: "the seed for choosing starts and goals, and for breaking ties",
  maxSteps: "stop after this many steps",
  json: "print the figures as JSON, and show nothing",
  endsWithScenario: "a scenario file gives every start and goal; leave out --from and --to",
  noRoom: "there is room for {room, plural, one {# unit} other {# units}}, not {units, number}",
  startsInWall: "{file}: line {line} starts at {point}, which is a wall",
  fewStarts: "{file} has {starts, plural, one {# start} other {# different starts}}, not {units, number}",
  skipped: "{file}: left out {count, plural, one {# line} other {# lines}} whose start was taken",
  walking: "Walking",

  arrivals: "{arrived, number} of {units, number} arrived in {steps, plural, one {# step} other {# steps}}",
  others: "{moving, number} still moving, {stuck, number} stuck, {unreachable, number} without a route",
  ratio:
    "their steps add up to {unitSteps, number}, which is {ratio} times the {loneSteps, number} that they would need alone",
  times: "the first step took {first} ms, and the others {each} ms each",

  title: "{units, plural, one {# unit} other {# units}}",
  step: "step {step, number}",
  counts:
    "{arrived, number} arrived, {moving, number} moving{stuck, plural, =0 {} other {, # stuck}}{unreachable, plural, =0 {} other {, # without a route}}",
  movingMark: "a unit on its way",
  arrivedMark: "a unit that has arrived",
  stuckMark: "a unit that is stuck, or has no route",
  goalMark: "a goal",
  pan: "look",
  panHelp: "look around a large map",
  follow: "follow",
  followHelp: "follow the next unit that has not arrived",
});
