import type { SolverName } from "@bearings/core";
import { formatNumber, formatPercent } from "@bearings/messages";
import { learnText } from "@bearings/messages/learn";
import { stepText } from "@bearings/messages/steps";
import type { LaneStanding, SearchWatch } from "@bearings/view-models/watch";
import { type ReactNode, useMemo, useState } from "react";
import { Camera, MARGIN } from "../canvas/camera.ts";
import { ZoomButtons } from "../canvas/zoom-buttons.tsx";
import type { Shown } from "../state/current.ts";
import { useSolving } from "../state/solving.ts";
import { useChanges } from "../state/store.ts";
import { titleOf } from "../ui/words.ts";
import { LaneView } from "./lane-view.tsx";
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
  const watch = player.track;
  return (
    <>
      <div className="toolbar">
        <Legend heat={heat} />
        <ZoomButtons camera={camera} />
      </div>
      <div className="lanes" data-count={watch.lanes.length}>
        {watch.lanes.map((lane) => (
          <figure key={lane.name}>
            <Caption camera={camera} name={lane.name} />
            <LaneView player={player} lane={lane} camera={camera} heat={heat} />
          </figure>
        ))}
      </div>
      <div className="deck">
        <WatchControls {...watching} />
        <Standings player={player} />
      </div>
    </>
  );
}

/** It stands just above the maze, wherever in its lane that is drawn. */
function Caption({ camera, name }: { camera: Camera; name: string }): ReactNode {
  useChanges(camera);
  return <figcaption style={{ translate: `0 ${Math.max(camera.y - MARGIN, 0)}px` }}>{titleOf(name)}</figcaption>;
}

function Standings({ player }: { player: Player<SearchWatch> }): ReactNode {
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
            <th scope="row">{titleOf(lane.name)}</th>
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

function verdictOn({ lane: { result }, excess }: Pick<LaneStanding, "lane" | "excess">): string {
  if (result !== undefined && result.status !== "found") return stepText[result.status]();
  if (excess === undefined) return "–";
  return excess.cost === 0 ? learnText.shortest() : `+${formatNumber(excess.cost)} (${formatPercent(excess.share, 1)})`;
}
