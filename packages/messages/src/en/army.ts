import { catalogue } from "../catalogue.ts";

/** The sandbox's army scene. */
export const armyText = catalogue("armyText", {
  title: "An army",
  about:
    "300 units of three kinds get 33 orders a second, on a map of 512 × 512 tiles. They stand in each other’s way, and a building goes up twice a second. A few of their routes are drawn.",
  failed: "The army scene failed",
  planner: "Planner",
  approximate: "Approximate",
  exact: "Exact",
  none: "No planner",
  danger: "Keep away from 40 enemies",
  chart: "Each bar is the time that one frame spent on routes. The line is the budget, {budget} ms.",
  preparing: "Preparing the maps…",
  answered: "{answered, number} of {orders, number} orders answered",
  wait: "Median wait: {frames, plural, one {# frame} other {# frames}}",
  times: "Time in a frame: median {median} ms, longest {longest} ms",
});
