import { formatNumber } from "@bearings/messages";
import { learnText } from "@bearings/messages/learn";
import type { ReactNode } from "react";
import { useChanges } from "../state/store.ts";
import { Button } from "../ui/button.tsx";
import { Transport } from "./transport.tsx";
import { STEP_SPEEDS, type Watching } from "./use-watch.ts";

/** The controls of a watch, and a notice of why its timeline may end early. */
export function WatchControls({ player, speed, setSpeed, runAgain }: Watching): ReactNode {
  useChanges(player);
  const { status, length, isTruncated } = player.track;
  const speeds = STEP_SPEEDS.map((value) => ({ value, label: learnText.stepsASecond({ count: value }) }));
  return (
    <>
      <Transport player={player} showTime={formatNumber} speeds={speeds} speed={speed} onSpeed={setSpeed} />
      {status === "stopped" && (
        <p className="remark">
          {learnText.stopped({ count: length })} <Button onClick={runAgain}>{learnText.runAgain()}</Button>
        </p>
      )}
      {isTruncated && <p className="remark">{learnText.truncated()}</p>}
    </>
  );
}
