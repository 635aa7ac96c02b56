import { catalogue } from "../catalogue.ts";

/** The playground's dialog for a photograph or a drawing. */
export const traceText = catalogue("traceText", {
  title: "The route through {name}",
  picture: "The picture, with its start, goal and route",
  next: "What a tap places",
  start: "Start",
  goal: "Goal",
  tapStart: "Tap the start.",
  tapGoal: "Now tap the goal.",
  searching: "Finding the route…",
  found: "Route found. Tap to move the {next, select, start {start} other {goal}}.",
  noRoute: "There is no route between these two points. Tap to move the {next, select, start {start} other {goal}}.",
  typed: "Type the ends, in pixels",
  startPixel: "Start pixel",
  goalPixel: "Goal pixel",
  zoomIn: "Enlarge the picture",
  zoomOut: "Shrink the picture",
  asGrid: "Open as a grid",
  download: "Download with the route",
});
