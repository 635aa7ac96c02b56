import type { SavedRun } from "@bearings/judge/steps";
import { wordPlace } from "@bearings/messages/facts/answer";
import { listFinding, wordProgramStep } from "@bearings/messages/facts/program";
import { learnText } from "@bearings/messages/learn";
import { Lesson, type ProgramNotes, runPlan, type SearchWatch, type Watch } from "@bearings/view-models/watch";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { Camera } from "../canvas/camera.ts";
import { ZoomButtons } from "../canvas/zoom-buttons.tsx";
import { watchedRun } from "../state/current.ts";
import { useChanges } from "../state/store.ts";
import { Legend } from "../watch/legend.tsx";
import { Player } from "../watch/player.ts";
import { Lanes, Standings } from "../watch/race.tsx";
import type { StartWatch } from "../watch/streams.ts";
import { useWatch } from "../watch/use-watch.ts";
import { WatchControls } from "../watch/watch-controls.tsx";

interface Props {
  readonly saved: SavedRun;
  /** Called with the lines of the program that made the step on screen. */
  readonly onLines?: (lines: readonly number[]) => void;
}

const notesOf = ({ track }: Player<Watch>): ProgramNotes => track.lanes[0].program as ProgramNotes;

/** A program's run on a timeline, alone or beside its rivals. */
export function RunView({ saved, onLines }: Props): ReactNode {
  const start = useMemo(
    (): StartWatch<Watch> => async (_, show) =>
      show(new Player(new Lesson({ ...runPlan(saved), drawsRoute: false }).stages[0].watch)),
    [saved],
  );
  const watching = useWatch(start);
  const [camera] = useState(() => new Camera());
  const player = watching?.player;
  useEffect(() => {
    watchedRun.set(saved);
    return () => watchedRun.set(undefined);
  }, [saved]);
  useEffect(
    () => player?.subscribe(() => onLines?.(notesOf(player).linesAt(player.track.lanes[0].step))),
    [player, onLines],
  );
  if (watching === undefined || player === undefined) return null;

  const { kind, lanes } = player.track;
  const { base } = notesOf(player).run;
  return (
    <>
      <div className="toolbar">
        <Legend hasRoute={kind === "search"} hasDistance={false} />
        <ZoomButtons camera={camera} />
      </div>
      <Lanes player={player} camera={camera} nameOf={(point) => wordPlace(point, base)} />
      <div className="deck">
        <WatchControls {...watching} />
        <Commentary player={player} />
        {kind === "search" && lanes.length > 1 && <Standings player={player as Player<SearchWatch>} />}
      </div>
    </>
  );
}

/** What the current step did, and each thing that is wrong in the run, as a button that goes to its step. */
function Commentary({ player }: { readonly player: Player<Watch> }): ReactNode {
  useChanges(player);
  const { track: watch, timeline, isMoving } = player;
  const notes = notesOf(player);
  const { step } = watch.lanes[0];
  return (
    <div className="commentary">
      <div className="step">
        <p aria-live={isMoving ? "off" : "polite"}>{wordProgramStep(notes, step)}</p>
        {watch.kind === "search" && watch.lanes.length === 1 && (
          <span className="count">{learnText.visitedCount({ count: watch.lanes[0].visited })}</span>
        )}
      </div>
      {notes.findings.map((finding) => (
        <button
          key={finding.what.kind}
          type="button"
          className="finding"
          aria-current={finding.step === step && "step"}
          onClick={() => timeline.scrubTo(finding.step)}
        >
          {listFinding(notes, finding)}
        </button>
      ))}
    </div>
  );
}
