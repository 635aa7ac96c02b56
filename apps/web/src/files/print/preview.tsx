import { printDialogText as text } from "@bearings/messages/print-dialog";
import { progressText } from "@bearings/messages/progress";
import { wordFact } from "@bearings/messages/refusals";
import { type ReactNode, useEffect, useState } from "react";
import { IconButton } from "../../ui/button.tsx";
import type { BookletState } from "./use-booklet.ts";

/** The pages, one at a time. Its height never changes, so no button moves under a finger. */
export function Preview({ printed, percent }: BookletState): ReactNode {
  const [wanted, setWanted] = useState(0);
  const total = printed?.previews.length ?? 0;
  const index = Math.max(0, Math.min(wanted, total - 1));
  const address = useAddress(printed?.previews[index]);
  const isAnswerFile = printed !== undefined && index >= printed.pages;
  const caption = isAnswerFile
    ? text.answerPage({ number: index + 1 - printed.pages, count: total - printed.pages })
    : text.page({ number: index + 1, count: printed?.pages ?? 0 });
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
        <span>{printed && caption}</span>
      </div>
    </section>
  );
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
