import type { Point } from "@bearings/core";
import { layoutLines, layoutOf } from "@bearings/formats";
import type { Case } from "../cases/case.ts";
import type { Task } from "../task.ts";

/** A route that is drawn in the maze. */
export interface Drawing {
  readonly kind: "drawing";
  readonly marks: readonly Point[];
  /** The first tile that is drawn as a wall and is floor, or the reverse. */
  readonly changed?: Point;
}

/** What a program said. */
export type Answer =
  | { readonly kind: "none" | "yes" }
  | { readonly kind: "count"; readonly count: number }
  /** The points count from 0, whatever the task's base. */
  | { readonly kind: "path"; readonly points: readonly Point[] }
  | { readonly kind: "letters"; readonly letters: string; readonly count?: number }
  | Drawing;

const STEPS: Readonly<Record<string, Point>> = {
  L: { x: -1, y: 0 },
  R: { x: 1, y: 0 },
  U: { x: 0, y: -1 },
  D: { x: 0, y: 1 },
};

export function walk(start: Point, letters: string): Point[] {
  const points = [start];
  for (const letter of letters) {
    const { x, y } = points[points.length - 1];
    points.push({ x: x + STEPS[letter].x, y: y + STEPS[letter].y });
  }
  return points;
}

function lettersOf(route: readonly Point[]): string {
  const letter = (to: Point, from: Point): string =>
    to.x < from.x ? "L" : to.x > from.x ? "R" : to.y < from.y ? "U" : "D";
  return route
    .slice(1)
    .map((to, index) => letter(to, route[index]))
    .join("");
}

/** A right answer. Where it is a route, there may be others. */
export function expectedAnswer({ route }: Case, task: Task): Answer {
  if (route === undefined) return { kind: "none" };
  switch (task.answer) {
    case "moves":
      return { kind: "count", count: route.length - 1 };
    case "cells":
      return { kind: "count", count: route.length };
    case "path":
      return { kind: "path", points: route };
    case "letters":
      return { kind: "letters", letters: lettersOf(route), count: route.length - 1 };
    case "grid":
      return { kind: "drawing", marks: route };
    case "yesno":
      return { kind: "yes" };
  }
}

/** An answer as the exercise wants it printed, without the last line end. */
export function answerText(answer: Answer, given: Case, task: Task): string {
  const { none = "", layout } = task;
  const { base, exercise } = layout;
  switch (answer.kind) {
    case "none":
      return none;
    case "yes":
      return "YES";
    case "count":
      return String(answer.count);
    case "letters":
      return answer.count === undefined ? answer.letters : `YES\n${answer.count}\n${answer.letters}`;
    case "path": {
      const step = exercise?.step ?? "{r} {c}";
      const line = ({ x, y }: Point): string => step.replace("{r}", `${y + base}`).replace("{c}", `${x + base}`);
      return answer.points.map(line).join("\n");
    }
    case "drawing":
      return drawnText(answer, given, task);
  }
}

/** A symbol that the input does not have, to draw a route in. */
export function routeSymbol({ tiles: { wall, floor, ends } }: Task): string {
  return [..."*o+xv"].filter((symbol) => ![wall, floor, ...(ends ?? [])].includes(symbol))[0];
}

function drawnText({ marks }: Drawing, { maze }: Case, task: Task): string {
  const { tiles } = task;
  const lines = [...layoutLines(maze, { ...layoutOf({}), tiles })];
  const rows = lines.map((line) => (tiles.separator === "" ? [...line] : line.split(tiles.separator)));
  const mark = routeSymbol(task);
  for (const { x, y } of marks) if (!tiles.ends?.includes(rows[y][x])) rows[y][x] = mark;
  return rows.map((row) => row.join(tiles.separator)).join("\n");
}
