/** The app that shows the messages. */
export interface App {
  /** Any message may choose its words by this, as in `{app, select, terminal {...} other {...}}`. */
  readonly name: "terminal" | "playground";
  /** An option of the library, such as `maxCost`, as the app's user knows it: a flag, or the label of a field. */
  nameOption(option: string): string;
  /** An option with the value that the user would type for it, if it takes one. Default: its name and the value. */
  nameSetting?(option: string, value: string | undefined): string;
}

let current: App = { name: "terminal", nameOption: (option: string): string => option };

export const currentApp = (): App => current;

export function setApp(app: App): void {
  current = app;
}
