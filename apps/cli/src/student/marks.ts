/** The placeholders that a command may have in braces. */
export type Mark = "each" | "source" | "program" | "file" | "h" | "w" | "n";

export const mentions = (words: readonly (string | undefined)[], mark: Mark): boolean =>
  words.some((word) => word?.includes(`{${mark}}`));

/** Fills all marks at once, so that a file whose name holds one is left as it is. */
export const filledIn = (text: string, values: Partial<Record<Mark, string | number>>): string =>
  text.replace(/\{([a-z]+)\}/g, (whole, mark: Mark) =>
    String(Object.hasOwn(values, mark) ? (values[mark] ?? whole) : whole),
  );
