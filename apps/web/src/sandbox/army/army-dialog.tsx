import { armyText as text } from "@bearings/messages/army";
import {
  type ArmyFrame,
  FRAME_MILLISECONDS,
  PLANNER_KINDS,
  type PlannerKind,
  percentile,
} from "@bearings/view-models/army";
import { proxy } from "comlink";
import { type ReactNode, useLayoutEffect, useMemo, useRef, useState } from "react";
import { usePalette } from "../../canvas/palette.ts";
import { Dialog } from "../../files/dialog.tsx";
import { Checkbox, Segmented } from "../../ui/fields.tsx";
import { inWorker } from "../../worker/pool.ts";
import { useJob } from "../../worker/use-job.ts";
import { paintChart, paintField, paintGround } from "./paint.ts";
import "./army.css";

export default function ArmyDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [planner, setPlanner] = useState<PlannerKind>("approximate");
  const [hasDanger, setDanger] = useState(false);
  const frame = useArmy(planner, hasDanger);
  const palette = usePalette();
  const ground = useMemo(() => paintGround(palette), [palette]);
  const field = useRef<HTMLCanvasElement>(null);
  const chart = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    paintField(field.current as HTMLCanvasElement, ground, frame, palette);
    paintChart(chart.current as HTMLCanvasElement, frame?.times ?? [], palette);
  });
  const caption = text.chart({ budget: FRAME_MILLISECONDS });
  return (
    <Dialog title={text.title()} onClose={onClose}>
      <div className="army">
        <canvas ref={field} className="army-field" role="img" aria-label={text.about()} />
        <div className="army-side">
          <Segmented
            label={text.planner()}
            value={planner}
            choices={PLANNER_KINDS.map((value) => ({ value, label: text[value]() }))}
            onChange={setPlanner}
          />
          <Checkbox label={text.danger()} value={hasDanger} onChange={setDanger} />
          <canvas ref={chart} className="army-chart" role="img" aria-label={caption} />
          <p className="hint">{caption}</p>
          <div className="army-figures">{frame === undefined ? <p>{text.preparing()}</p> : <Figures {...frame} />}</div>
          <p className="hint">{text.about()}</p>
        </div>
      </div>
    </Dialog>
  );
}

function Figures({ times, orders, answered, medianWait }: ArmyFrame): ReactNode {
  const [median, longest] = [0.5, 1].map((share) => percentile(times, share).toFixed(1));
  return (
    <>
      <p>{text.answered({ answered, orders })}</p>
      <p>{text.wait({ frames: medianWait })}</p>
      <p>{text.times({ median, longest })}</p>
    </>
  );
}

/** A worker plays the scene, so that drawing it does not affect the times that are shown. */
function useArmy(planner: PlannerKind, hasDanger: boolean): ArmyFrame | undefined {
  const [frame, setFrame] = useState<ArmyFrame>();
  useJob(
    text.failed(),
    async ({ signal }) => {
      setFrame(undefined);
      const show = async (next: ArmyFrame): Promise<boolean> => {
        await new Promise(requestAnimationFrame);
        if (!signal.aborted) setFrame(next);
        return !signal.aborted;
      };
      await inWorker(signal, (jobs) => jobs.march(planner, hasDanger, proxy(show)));
    },
    [planner, hasDanger],
  );
  return frame;
}
