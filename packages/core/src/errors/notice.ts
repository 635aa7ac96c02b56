export type FactValues = Readonly<Record<string, string | number | readonly string[]>>;

/** Something that was refused, assumed, skipped or lost. Branch on `reason`; the message is for people and may be reworded. */
export interface Notice {
  readonly reason: string;
  readonly values: FactValues;
  readonly message: string;
}

/** The placeholder names in a sentence. Placeholders for options, such as `{wallOption}`, need no value. */
type Needs<Sentence> = Sentence extends `${string}{${infer Name}}${infer Rest}`
  ? (Name extends `${infer Count}, number` ? Count : Exclude<Name, `${string}Option`>) | Needs<Rest>
  : never;

/** A notice may carry more values than its English needs, such as the `option` that an app points to. */
export type ValuesOf<Sentence> = [Needs<Sentence>] extends [never]
  ? [values?: FactValues]
  : [values: Readonly<Record<Needs<Sentence>, FactValues[string]>> & FactValues];

/** Writes a value as the library shows it. An option's name is set in backticks. */
export function inLibraryTerms(name: string, value: FactValues[string]): string {
  return [value]
    .flat()
    .map((item) => (/^options?$|Option$/.test(name) ? `\`${item}\`` : item))
    .join(", ");
}

/**
 * Gives a function that makes notices from a table of English sentences, by reason. The apps' English catalogue is the
 * same table, so a sentence holds only what both can read: `{name}`, `{name, number}` and `{wallOption}`, which stands
 * for the option `wall`.
 */
export function noticesFrom<Table extends Readonly<Record<string, string>>>(
  sentences: Table,
  write: typeof inLibraryTerms = inLibraryTerms,
): <Of extends keyof Table & string>(reason: Of, ...values: ValuesOf<Table[Of]>) => Notice {
  return (reason, ...[given]) => {
    const values: Record<string, FactValues[string]> = { ...given };
    const message = sentences[reason].replace(/\{(\w+)(, number)?\}/g, (_, name: string, isCount?: string) => {
      if (name.endsWith("Option")) values[name] = name.slice(0, -"Option".length);
      return isCount ? values[name].toLocaleString("en-US") : write(name, values[name]);
    });
    return { reason, values, message };
  };
}
