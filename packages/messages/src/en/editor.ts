import { catalogue } from "../catalogue.ts";

/** The playground's map editor. */
export const editorText = catalogue("editorText", {
  tool: "Tool",
  wall: "Wall",
  erase: "Erase",
  terrain: "Terrain",
  pan: "Pan",
  costOfEntering: "Cost of entering",
  cost: "Cost {cost, number}",
  undo: "Undo",
  redo: "Redo",
  emptyMap: "Empty map",
  label: "Map editor. Arrow keys move the cursor, Space applies the tool, and Shift with an arrow key drags.",
  onWall: "wall",
  onStart: "start: drag to move",
  onGoal: "goal: drag to move",
  onFloor: "cost {cost, number}",
  solving: "Solving…",
  searchFailed: "The search failed",
  hint: "Drag on the map to draw, and drag the start or the goal to move it.",
  keyboardHint: "By keyboard: arrows move, Space draws, Shift with an arrow drags.",
});
