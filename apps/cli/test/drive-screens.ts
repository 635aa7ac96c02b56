import { solve } from "@bearings/core";
import { ScreenStack } from "../src/screens/screen-stack.ts";
import { DataFolder } from "../src/store/data-folder.ts";

/** The app without a terminal, on a data folder. `first` makes its first screen. */
export function drive(folder, first, { columns = 80, rows = 24, charset = "ascii", recorder } = {}) {
  const stack = new ScreenStack(charset, new DataFolder(folder), { columns, rows }, recorder);
  stack.open(first(stack));
  const app = {
    stack,
    store: stack.data,
    text: () =>
      stack
        .draw()
        .map((line) => line.trimEnd())
        .join("\n"),
    press(...keys) {
      for (const key of keys) stack.press(key);
      return app;
    },
    wait(milliseconds) {
      stack.front.tick?.(milliseconds);
      return app;
    },
  };
  return app;
}

/** The category of a maze from a file of this name. */
export const named = (name) => ({ kind: "file", name });

/** The keys that walk a shortest route. A link is taken by Enter. */
export function keysToWin(maze) {
  const { path, linksAt } = solve(maze);
  const keyTo = ({ x, y }, from) => (x > from.x ? "d" : x < from.x ? "a" : y > from.y ? "s" : "w");
  return path.slice(1).map((point, at) => (linksAt.includes(at) ? "enter" : keyTo(point, path[at])));
}
