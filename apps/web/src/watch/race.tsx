import { excessOver } from "@bearings/core/internal/analyze";
import { number, percent } from "@bearings/core/internal/run";
import { type ReactNode, useMemo, useState } from "react";
import { Camera, MARGIN } from "../canvas/camera.ts";
import { ZoomButtons } from "../canvas/zoom-buttons.tsx";
import type { Shown } from "../state/current.ts";
import { useSolving } from "../state/solving.ts";
import { useChanges } from "../state/store.ts";
import { STATUS_WORDS, titleOf } from "../ui/words.ts";
import type { Lane } from "./lane.ts";
import { LaneView } from "./lane-view.tsx";
import { useHeat } from "./layers.ts";
import { Legend } from "./legend.tsx";
import { useWatch } from "./use-watch.ts";
import { searching, type Watch } from "./watch.ts";
import { WatchControls } from "./watch-controls.tsx";

/** Several solvers on one maze, each taking one step at a time. */
export function Race({ maze }: Shown): ReactNode {
  const { race, diagonals } = useSolving(maze);
  const watching = useWatch(useMemo(() => searching(maze, race, diagonals), [maze, race, diagonals]));
  const heat = useHeat(maze, diagonals);
  const [camera] = useState(() => new Camera());
  if (watching === undefined) return null;

  const { watch } = watching;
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
            <LaneView watch={watch} lane={lane} camera={camera} heat={heat} />
          </figure>
        ))}
      </div>
      <div className="deck">
        <WatchControls {...watching} />
        <Standings watch={watch} />
      </div>
    </>
  );
}

/** It stands just above the maze, wherever in its lane that is drawn. */
function Caption({ camera, name }: { camera: Camera; name: string }): ReactNode {
  useChanges(camera);
  return <figcaption style={{ translate: `0 ${Math.max(camera.y - MARGIN, 0)}px` }}>{titleOf(name)}</figcaption>;
}

function Standings({ watch }: { watch: Watch }): ReactNode {
  useChanges(watch.timeline);
  const most = Math.max(1, ...watch.lanes.map((lane) => lane.outcome?.visited ?? lane.visited));
  return (
    <table className="standings" aria-label="Standings">
      <thead>
        <tr>
          <th scope="col">Solver</th>
          <th scope="col">Visited</th>
          <th scope="col">Cost</th>
          <th scope="col">Over the shortest</th>
        </tr>
      </thead>
      <tbody>
        {watch.lanes.map((lane) => (
          <tr key={lane.name}>
            <th scope="row">{titleOf(lane.name)}</th>
            <td>
              <span className="visited">
                <span className="bar" style={{ scale: `${lane.visited / most} 1` }} />
                <span>{number(lane.visited)}</span>
              </span>
            </td>
            <td>{lane.result?.status === "found" ? number(lane.result.cost) : "–"}</td>
            <td>{verdictOn(lane, watch.leastCost)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function verdictOn({ result }: Lane, leastCost: number | undefined): string {
  if (result !== undefined && result.status !== "found") return STATUS_WORDS[result.status];
  if (result === undefined || leastCost === undefined) return "–";
  const { cost, share } = excessOver(leastCost, result.cost);
  return cost === 0 ? "Shortest" : `+${number(cost)} (${percent(share, 1)})`;
}
