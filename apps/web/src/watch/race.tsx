import type { SolverName } from "@bearings/core";
import { formatNumber, formatPercent } from "@bearings/messages";
import { briefFinding } from "@bearings/messages/facts/program";
import { learnText } from "@bearings/messages/learn";
import { stepText } from "@bearings/messages/steps";
import type { Lane, LaneStanding, SearchWatch, Watch } from "@bearings/view-models/watch";
import { type ReactNode, useMemo, useState } from "react";
import { Camera, MARGIN } from "../canvas/camera.ts";
import { ZoomButtons } from "../canvas/zoom-buttons.tsx";
import type { Shown } from "../state/current.ts";
import { useSolving } from "../state/solving.ts";
import { useChanges } from "../state/store.ts";
import { laneTitle } from "../ui/words.ts";
import { type LaneProps, LaneView } from "./lane-view.tsx";
import { useHeat } from "./layers.ts";
import { Legend } from "./legend.tsx";
import type { Player } from "./player.ts";
import { searching } from "./streams.ts";
import { useWatch } from "./use-watch.ts";
import { WatchControls } from "./watch-controls.tsx";

/** Several solvers on one maze, each taking one step at a time. */
export default function Race({ maze }: Shown): ReactNode {
  const { race, diagonals } = useSolving(maze);
  // The same racers in a new list are no reason to start again.
  const names = race.join();
  const start = useMemo(() => searching(maze, names.split(",") as SolverName[], diagonals), [maze, names, diagonals]);
  const watching = useWatch(start);
  const heat = useHeat(maze, diagonals);
  const [camera] = useState(() => new Camera());
  if (watching === undefined) return null;

  const { player } = watching;
  return (
    <>
      <div className="toolbar">
        <Legend heat={heat} />
        <ZoomButtons camera={camera} />
      </div>
      <Lanes player={player} camera={camera} heat={heat} />
      <div className="deck">
        <WatchControls {...watching} />
        <Standings player={player} />
      </div>
    </>
  );
}

/** The mazes of a watch side by side, each under its name. */
export function Lanes(props: Omit<LaneProps, "lane"> & { readonly player: Player<Watch> }): ReactNode {
  useChanges(props.player);
  const { lanes } = props.player.track;
  return (
    <div className="lanes" data-count={lanes.length}>
      {lanes.map((lane) => (
        <figure key={laneTitle(lane)}>
          {lanes.length > 1 && <Caption camera={props.camera} title={captionOf(lane)} />}
          <LaneView {...props} lane={lane} />
        </figure>
      ))}
    </div>
  );
}

const captionOf = (lane: Lane): string =>
  lane.isTruncated ? learnText.partlyColoured({ name: laneTitle(lane) }) : laneTitle(lane);

/** It stands just above the maze, wherever in its lane that is drawn. */
function Caption({ camera, title }: { camera: Camera; title: string }): ReactNode {
  useChanges(camera);
  return <figcaption style={{ translate: `0 ${Math.max(camera.y - MARGIN, 0)}px` }}>{title}</figcaption>;
}

export function Standings({ player }: { player: Player<SearchWatch> }): ReactNode {
  useChanges(player);
  return (
    <table className="standings" aria-label={learnText.standings()}>
      <thead>
        <tr>
          <th scope="col">{learnText.solver()}</th>
          <th scope="col">{learnText.visitedLayer()}</th>
          <th scope="col">{learnText.cost()}</th>
          <th scope="col">{learnText.overShortest()}</th>
        </tr>
      </thead>
      <tbody>
        {player.track.standings().map(({ lane, workShare, excess }) => (
          <tr key={lane.name}>
            <th scope="row">{laneTitle(lane)}</th>
            <td>
              <span className="visited">
                <span className="bar" style={{ scale: `${workShare} 1` }} />
                <span>{formatNumber(lane.visited)}</span>
              </span>
            </td>
            <td>{lane.result?.status === "found" ? formatNumber(lane.result.cost) : "–"}</td>
            <td>{verdictOn({ lane, excess })}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function verdictOn({ lane: { result, program }, excess }: Pick<LaneStanding, "lane" | "excess">): string {
  if (program && result?.status === "gave-up") return briefFinding(program, program.findings.at(-1));
  if (result !== undefined && result.status !== "found") return stepText[result.status]();
  if (excess === undefined) return "–";
  return excess.cost === 0 ? learnText.shortest() : `+${formatNumber(excess.cost)} (${formatPercent(excess.share, 1)})`;
}
