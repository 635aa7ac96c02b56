import type { ReactNode } from "react";

/** Lists what a format cannot hold, before it is used. */
export function Losses({ sentences }: { readonly sentences: readonly string[] }): ReactNode {
  return (
    <div className="losses" role="status">
      {sentences.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </div>
  );
}
