import type { Maze } from "@bearings/core";
import type { Game } from "@bearings/core/internal/game";
import { playText } from "@bearings/messages/play";
import { progressText } from "@bearings/messages/progress";
import { withProgressBar } from "../state/activity.ts";
import { reportFailure } from "../state/notices.ts";
import { inWorker } from "../worker/pool.ts";
import { sendable } from "../worker/sendable.ts";

/** How long a download's URL is kept, which is long enough for the browser to have started reading. */
const ADDRESS_LIFE_MILLISECONDS = 60_000;

export function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFE_MILLISECONDS);
}

export const fileNameOf = (maze: Maze): string => maze.code ?? "maze";

export function saveRecording({ maze, ...moves }: Game): void {
  const controller = new AbortController();
  withProgressBar(progressText.saving(), controller, () =>
    inWorker(controller.signal, (jobs) => jobs.writeGame(sendable(maze), moves)),
  ).then(
    (blob) => download(blob, `${fileNameOf(maze)}-game.json`),
    (error) => reportFailure(playText.recordingFailed(), error),
  );
}
