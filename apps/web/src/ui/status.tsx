import { pageText } from "@bearings/messages/page";
import type { ReactNode } from "react";
import { activities } from "../state/activity.ts";
import { dismiss, type Notice, notices } from "../state/notices.ts";
import { useStore } from "../state/store.ts";
import { Button, IconButton } from "./button.tsx";

/** The newest work in progress. It fades in late, so that quick work shows nothing. */
export function ProgressBar(): ReactNode {
  const activity = useStore(activities).at(-1);
  if (activity === undefined) return null;
  const { label, progress, cancel } = activity;
  return (
    <div className="activity">
      <b>{label}</b>
      <progress aria-label={label} value={progress?.done} max={progress?.total} />
      <span className="count">
        {progress &&
          pageText.progress({ done: progress.done ?? 0, unit: progress.unit === "%" ? "percent" : progress.unit })}
      </span>
      <Button onClick={cancel}>{pageText.cancel()}</Button>
    </div>
  );
}

function takeAction(notice: Notice): void {
  dismiss(notice);
  notice.action?.act();
}

export function Notices(): ReactNode {
  return (
    <div className="notices" aria-live="polite">
      {useStore(notices).map((notice) => (
        <div key={notice.text} className={`notice ${notice.kind}`} role={notice.kind === "error" ? "alert" : undefined}>
          <p>
            {notice.text}{" "}
            {notice.action && (
              <button type="button" className="text-button" onClick={() => takeAction(notice)}>
                {notice.action.label}
              </button>
            )}
          </p>
          <IconButton icon="close" label={pageText.dismiss()} onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
