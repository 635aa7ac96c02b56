/*
 * Reads the names of an ICU pattern's placeholders in the type system, so that a call which leaves one out does not
 * compile. Braces alternate: in text, one opens a placeholder; inside a plural or a select, one opens a branch of text.
 */

type Not<Flag extends boolean> = Flag extends true ? false : true;

/** Whether we are in text, after the closing braces in `Span`. */
type AfterClosing<Span extends string, IsInText extends boolean> = Span extends `${string}}${infer Rest}`
  ? AfterClosing<Rest, Not<IsInText>>
  : IsInText;

type Before<Text extends string, Stop extends string> = Text extends `${infer Head}${Stop}${string}` ? Head : Text;

export type Placeholders<
  Pattern extends string,
  IsInText extends boolean = true,
  Found extends string = never,
> = Pattern extends `${infer Span}{${infer Rest}`
  ? AfterClosing<Span, IsInText> extends true
    ? Placeholders<Rest, false, Found | Before<Before<Rest, "}">, ",">>
    : Placeholders<Rest, true, Found>
  : Found;
