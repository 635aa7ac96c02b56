import { type Listing, linesAt } from "@bearings/messages/facts/listing";
import { learnText } from "@bearings/messages/learn";
import type { Lane } from "@bearings/view-models/watch";
import type { ReactNode } from "react";

/** An algorithm's lines, with those of the current step marked. */
export function Pseudocode({ lane, listing }: { readonly lane: Lane; readonly listing: Listing }): ReactNode {
  return (
    <ol className="pseudocode" aria-label={learnText.pseudocode()}>
      {linesAt(listing, lane.cues()).map(({ depth, text, isCurrent }) => (
        <li key={text} aria-current={isCurrent && "step"} style={{ paddingLeft: `${0.5 + depth}em` }}>
          {text}
        </li>
      ))}
    </ol>
  );
}
