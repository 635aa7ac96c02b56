import { catalogue } from "../catalogue.ts";

/** The flags that several commands share, for making a maze and for choosing algorithms. */
export const mazeFlagText = catalogue("mazeFlagText", {
  mazeHeading: "Maze",
  newMazeHeading: "New maze",
  readingHeading: "Reading",
  outputHeading: "Output",

  size: "width and height, or one number for both; rings for a circle",
  seed: "a number or any text; the same seed gives the same maze (default: random)",
  braid: "share of dead ends to open into loops, 0 to 1",
  floors: "how many floors of this size, 1 to {most}, side by side and joined by stairs; not for a circle",
  keys: "how many keys, 0 to {most}, each for a door on the way to the goal",
  ends: "corners (default), or farthest: on the outline, far apart",
  from: "the start: column and row, from 0, counted across all floors",
  to: "the goal",
  notPoint: "{flag} needs a column and a row, such as 3,5, not {typed}",
  notForLayout: "cannot be used with a contest file, which holds one plain grid",
  mask: "give the maze the outline of a text picture or an image of a silhouette",
  difficulty: "{choices}: pick among mazes of this size",
  solver: "{choices} (default: the fastest exact one)",
  list: "{purpose}: {choices}",
  speed: "a multiple of the usual speed (default: 1)",

  needsFile: "is for reading a file, and none was given",
  makesNewMaze: "makes a new maze, so it cannot be used with a maze file or code",
  weave: "share of possible crossings to make, where one passage goes under another, 0 to 1; square mazes only",
});
