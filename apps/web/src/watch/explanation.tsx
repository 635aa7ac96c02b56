import { excessOver } from "@bearings/core/internal/analyze";
import { boardOf } from "@bearings/core/internal/maze";
import {
  count,
  frontierInOrder,
  type Narration,
  number,
  stepFactOf,
  type TraceEvent,
} from "@bearings/core/internal/run";
import { wordStep } from "@bearings/messages/facts/steps";
import type { ReactNode } from "react";
import { chooseView } from "../state/playground.ts";
import { useChanges } from "../state/store.ts";
import { STATUS_WORDS, titleOf } from "../ui/words.ts";
import type { Outcome } from "../worker/search.ts";
import type { Lane } from "./lane.ts";
import type { Watch } from "./watch.ts";

const MOST_LISTED = 16;
/** Putting a larger frontier in order would hold up the frame: while playing, and when paused. */
const MOST_SORTED = { playing: 1000, paused: 10_000 };

/** What the current step did, beside the queue, stack or heap as it stands. */
export function Explanation({ watch }: { readonly watch: Watch }): ReactNode {
  useChanges(watch.timeline);
  const [lane] = watch.lanes;
  const { playback, narration, result } = lane;
  const { isPlaying, time } = watch.timeline;
  const isMoving = isPlaying || playback.step !== Math.floor(Math.min(time, watch.length));
  const step = watch.finishedMaze
    ? "The maze is finished."
    : wordStep(stepFactOf(playback, boardOf(lane.maze).grid, narration));
  return (
    <div className="explanation">
      <div className="step">
        <p aria-live={isMoving ? "off" : "polite"}>{result ? describeOutcome(result, watch.leastCost) : step}</p>
        {watch.product === undefined && <span className="count">{number(lane.visited)} visited</span>}
        {watch.finishedMaze && (
          <button type="button" className="text-button" onClick={() => chooseView({ stage: "search" })}>
            Solve it
          </button>
        )}
      </div>
      <Frontier lane={lane} mostSorted={MOST_SORTED[isMoving ? "playing" : "paused"]} />
    </div>
  );
}

export function describeOutcome({ status, moves, cost, shortest }: Outcome, leastCost?: number): string {
  if (status !== "found") return `${STATUS_WORDS[status]}.`;
  const length = count(moves, "move") + (cost === moves ? "" : `, cost ${number(cost)}`);
  const least = shortest ? cost : leastCost;
  if (least === undefined) return `Route found: ${length}.`;
  const excess = excessOver(least, cost).cost;
  return `Route found: ${length}. ${excess === 0 ? "None is shorter." : `The shortest costs ${number(excess)} less.`}`;
}

function Frontier({ lane, mostSorted }: { lane: Lane; mostSorted: number }): ReactNode {
  const { playback, narration, maze } = lane;
  const { grid } = boardOf(maze);
  if (narration.frontier === "none") {
    return <p className="frontier hint">{titleOf(lane.name)} keeps no queue, stack or heap.</p>;
  }
  const size = playback.frontierSize();
  const entries = size > mostSorted ? [] : frontierInOrder(playback, narration).slice(0, MOST_LISTED);
  return (
    <div className="frontier">
      <span className="frontier-name">
        <b>
          {titleOf(narration.frontier)} · {number(size)}
        </b>
        {orderOf(narration)}
      </span>
      <ol aria-label={`The ${narration.frontier}`} className={narration.frontier === "set" ? undefined : "ordered"}>
        {entries.map((entry) => (
          <li key={entry.position}>
            {grid.xOf(entry.position)},{grid.yOf(entry.position)}
            {narration.priority && <small>{priorityOf(entry, narration.priority)}</small>}
          </li>
        ))}
        {size > mostSorted && <li className="more">too many to list</li>}
      </ol>
    </div>
  );
}

function orderOf({ frontier, priority }: Narration): string {
  if (frontier === "heap") return `least ${priority} first`;
  return frontier === "queue" ? "oldest first" : frontier === "stack" ? "newest first" : "in no order";
}

const priorityOf = ({ g, h }: TraceEvent, priority: "g" | "h" | "f"): string =>
  `${priority} ${number({ g, h, f: g + h }[priority])}`;
