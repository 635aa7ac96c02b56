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
