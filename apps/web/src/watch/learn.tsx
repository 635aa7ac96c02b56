import { learnText } from "@bearings/messages/learn";
import type { Watch } from "@bearings/view-models/watch";
import { type ReactNode, useMemo, useState } from "react";
import { Camera } from "../canvas/camera.ts";
import { ZoomButtons } from "../canvas/zoom-buttons.tsx";
import { type Shown, type View, view } from "../state/current.ts";
import { chooseView } from "../state/playground.ts";
import { useSolving } from "../state/solving.ts";
import { useStore } from "../state/store.ts";
import { Segmented } from "../ui/fields.tsx";
import { Explanation } from "./explanation.tsx";
import { LaneView } from "./lane-view.tsx";
import { useHeat } from "./layers.ts";
import { Legend } from "./legend.tsx";
import { carving, searching } from "./streams.ts";
import { useWatch } from "./use-watch.ts";
import { WatchControls } from "./watch-controls.tsx";

/** One generator or solver, step by step. */
export function Learn({ maze, recipe }: Shown): ReactNode {
  const carved = useStore(view).stage === "carve" ? recipe : undefined;
  const { solver, diagonals } = useSolving(maze);
  const carve = useMemo(() => carved && carving(carved, maze), [carved, maze]);
  const search = useMemo(() => searching(maze, [solver], diagonals), [maze, solver, diagonals]);
  const watching = useWatch<Watch>(carve ?? search);
  const heat = useHeat(maze, diagonals);
  const [camera] = useState(() => new Camera());

  return (
    <>
      <div className="toolbar">
        <Segmented<View["stage"]>
          label={learnText.whatToWatch()}
          value={carved ? "carve" : "search"}
          choices={[
            { value: "carve", label: learnText.making(), isDisabled: recipe === undefined },
            { value: "search", label: learnText.solving() },
          ]}
          onChange={(stage) => chooseView({ stage })}
        />
        <Legend heat={heat} hasRoute={!carved} />
        <ZoomButtons camera={camera} />
      </div>
      {watching && (
        <>
          <LaneView player={watching.player} lane={watching.player.track.lanes[0]} camera={camera} heat={heat} />
          <div className="deck">
            <WatchControls {...watching} />
            <Explanation player={watching.player} recipe={recipe} />
          </div>
        </>
      )}
    </>
  );
}
