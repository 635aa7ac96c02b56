import type { ReactNode } from "react";

/** What a format would not hold, said before it is used. */
export function Losses({ sentences }: { readonly sentences: readonly string[] }): ReactNode {
  return (
    <div className="losses" role="status">
      {sentences.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </div>
  );
}
