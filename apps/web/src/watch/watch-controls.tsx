import { count, number } from "@bearings/core/internal/run";
import type { ReactNode } from "react";
import { useChanges } from "../state/store.ts";
import { Button } from "../ui/button.tsx";
import { Transport } from "./transport.tsx";
import { STEP_SPEEDS, type Watching } from "./use-watch.ts";

const compact = new Intl.NumberFormat("en-US", { notation: "compact" });
const SPEEDS = STEP_SPEEDS.map((value) => ({
  value,
  label: `${value < 1000 ? count(value, "step") : `${compact.format(value)} steps`}/s`,
}));

/** The transport of a watch, and word of why its timeline may stop short. */
export function WatchControls({ watch, speed, setSpeed, runAgain }: Watching): ReactNode {
  useChanges(watch.timeline);
  return (
    <>
      <Transport timeline={watch.timeline} showTime={number} speeds={SPEEDS} speed={speed} onSpeed={setSpeed} />
      {watch.status === "stopped" && (
        <p className="remark">
          Stopped after {count(watch.length, "step")}. <Button onClick={runAgain}>Run again</Button>
        </p>
      )}
      {watch.lanes.some((lane) => lane.isTruncated) && (
        <p className="remark">
          The run is too long to keep whole: the timeline holds its beginning, and ends with the true result.
        </p>
      )}
    </>
  );
}
