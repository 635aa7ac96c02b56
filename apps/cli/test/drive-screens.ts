import { ScreenStack } from "../src/screens/screen-stack.ts";
import { Store } from "../src/store/store.ts";

/** The app without a terminal, on a data folder. `first` makes its first screen. */
export function drive(folder, first, { columns = 80, rows = 24, charset = "ascii" } = {}) {
  const stack = new ScreenStack(charset, new Store(folder), { columns, rows });
  stack.open(first(stack));
  const app = {
    stack,
    store: stack.store,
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
