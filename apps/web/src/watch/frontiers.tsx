import type { Narration } from "@bearings/core/internal/run";
import { formatNumber } from "@bearings/messages";
import { formatPoint } from "@bearings/messages/facts/terms";
import { learnText } from "@bearings/messages/learn";
import type { FrontierList, Lane } from "@bearings/view-models/watch";
import { type ReactNode, type UIEvent, useState } from "react";
import { titleOf } from "../ui/words.ts";

/** The largest frontier that is sorted, while playing and when paused. A larger one would delay the frame. */
const MOST_SORTED = { playing: 1000, paused: 10_000 };
/** This many more entries are listed whenever scrolling nears the end. */
const BATCH = 32;

/** A lane's queue, stack or heap, or both of a search from two ends. */
export function Frontiers({ lane, isMoving }: { readonly lane: Lane; readonly isMoving: boolean }): ReactNode {
  const lists = lane.frontiers(MOST_SORTED[isMoving ? "playing" : "paused"]);
  if (lists.length === 0) return <p className="frontier hint">{learnText.noFrontier({ name: titleOf(lane.name) })}</p>;
  return (
    <div className="frontiers">
      {lists.map((list) => (
        <Frontier key={list.side ?? "start"} list={list} narration={lane.narration} />
      ))}
    </div>
  );
}

function Frontier({ list, narration }: { list: FrontierList; narration: Narration }): ReactNode {
  const { side = "", size, entries, isNext } = list;
  const { frontier: kind, priority: letter = "" } = narration;
  const [listed, setListed] = useState(BATCH);
  const title = learnText.listTitle({ side, kind, size });
  const follow = ({ currentTarget: { scrollLeft, scrollWidth, clientWidth } }: UIEvent): void => {
    if (scrollLeft === 0) setListed(BATCH);
    else if (scrollLeft + 2 * clientWidth > scrollWidth) setListed(listed + BATCH);
  };
  return (
    <div className="frontier">
      <span className="frontier-name">
        <b>{title}</b>
        {learnText.order({ kind, priority: letter })}
      </span>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls it */}
      <ol aria-label={title} className={isNext ? "ordered" : undefined} tabIndex={0} onScroll={follow}>
        {entries?.slice(0, listed).map(({ point, priority }) => (
          <li key={formatPoint(point)}>
            {formatPoint(point)}
            {priority !== undefined && <small>{`${letter} ${formatNumber(priority)}`}</small>}
          </li>
        ))}
        {entries === undefined && <li className="more">{learnText.tooMany()}</li>}
        {entries !== undefined && size > listed && <li className="more">{learnText.more({ count: size - listed })}</li>}
      </ol>
    </div>
  );
}
