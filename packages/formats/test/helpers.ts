import { boardOf } from "@bearings/core/internal/maze";
import { toMazeDocument, writeMaze } from "../src/index.ts";

/** The whole file that `writeMaze` gives. */
export function bytesOf(maze, format, options = {}) {
  return Buffer.concat([...writeMaze(maze, format, options).chunks].map((chunk) => Buffer.from(chunk)));
}

/** The shape and walls of a maze, as plain data. */
export function wallsOf(maze) {
  const { shape, rows } = toMazeDocument(maze);
  return { shape, rows };
}

export const endsOf = ({ start, goals }) => [start, ...goals].map(({ x, y }) => `${x},${y}`).join(" ");

/** A maze in brief: "shape ends rows", with rows as in the JSON document. */
export const brief = (maze) => `${maze.shape} ${endsOf(maze)} ${wallsOf(maze).rows.join("/")}`;

export const costsOf = (maze) => [...boardOf(maze).costs];

export function errorOf(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error("nothing was thrown");
}

export const messagesOf = ({ notices }) => notices.map(({ message }) => message);

export const reasonsOf = ({ notices }) => notices.map(({ reason }) => reason);
