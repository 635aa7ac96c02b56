import { printDialogText as text } from "@bearings/messages/print-dialog";
import { progressText } from "@bearings/messages/progress";
import { wordFact } from "@bearings/messages/refusals";
import { type ReactNode, useEffect, useState } from "react";
import { IconButton } from "../../ui/button.tsx";
import type { Printed } from "../../worker/print.ts";
import type { BookletState } from "./use-booklet.ts";

/** The pages, one at a time. Its height never changes, so no button moves under a finger. */
export function Preview({ printed, percent }: BookletState): ReactNode {
  const [wanted, setWanted] = useState(0);
  const sheets = printed === undefined ? [] : sheetsOf(printed);
  const total = sheets.length;
  const index = Math.max(0, Math.min(wanted, total - 1));
  const caption = sheets[index]?.caption;
  const address = useAddress(sheets[index]?.picture);
  return (
    <section className="print-preview" aria-label={text.preview()} aria-busy={percent !== undefined}>
      <div className="print-sheet">
        {address && <img src={address} alt={caption} />}
        {percent !== undefined && <progress aria-label={progressText.printing()} value={percent} max={100} />}
      </div>
      <div className="print-notices" role="status">
        {percent === undefined &&
          printed?.notices
            .map(wordFact)
            .map((notice) => <p key={notice}>{notice[0].toUpperCase() + notice.slice(1)}</p>)}
      </div>
      <div className="print-pager">
        <IconButton icon="left" label={text.previous()} isIdle={index === 0} onClick={() => setWanted(index - 1)} />
        <input
          type="range"
          aria-label={text.turnTo()}
          aria-valuetext={caption}
          max={Math.max(total - 1, 0)}
          value={index}
          onChange={({ target }) => setWanted(target.valueAsNumber)}
        />
        <IconButton icon="right" label={text.next()} isIdle={index >= total - 1} onClick={() => setWanted(index + 1)} />
        <span>{caption}</span>
      </div>
    </section>
  );
}

/** The cover, the book's pages, and then those of a separate file of answers. */
function sheetsOf({ cover, previews, pages }: Printed): { picture: Blob; caption: string }[] {
  const captionOf = (number: number): string =>
    number > pages
      ? text.answerPage({ number: number - pages, count: previews.length - pages })
      : text.page({ number, count: pages });
  return [
    ...(cover ? [{ picture: cover.preview, caption: text.cover() }] : []),
    ...previews.map((picture, index) => ({ picture, caption: captionOf(index + 1) })),
  ];
}

function useAddress(blob: Blob | undefined): string | undefined {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const made = blob && URL.createObjectURL(blob);
    setAddress(made);
    return () => URL.revokeObjectURL(made ?? "");
  }, [blob]);
  return address;
}
