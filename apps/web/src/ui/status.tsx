import { number } from "@bearings/core/internal/run";
import { pageText } from "@bearings/messages/page";
import type { ReactNode } from "react";
import { activities } from "../state/activity.ts";
import { dismiss, notices } from "../state/notices.ts";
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
        {progress?.done !== undefined && number(progress.done)} {progress?.unit}
      </span>
      <Button onClick={cancel}>{pageText.cancel()}</Button>
    </div>
  );
}

export function Notices(): ReactNode {
  return (
    <div className="notices" aria-live="polite">
      {useStore(notices).map((notice) => (
        <div key={notice.text} className={`notice ${notice.kind}`} role={notice.kind === "error" ? "alert" : undefined}>
          <p>{notice.text}</p>
          <IconButton icon="close" label={pageText.dismiss()} onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
