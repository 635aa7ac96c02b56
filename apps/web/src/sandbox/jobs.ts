import { sandboxText } from "@bearings/messages/sandbox";
import type { Drawing } from "@bearings/view-models/edit";
import { CrowdPlayer, type SandboxSettings, sizeOnMap, type WalkFrame } from "@bearings/view-models/sandbox";
import { proxy } from "comlink";
import { useState } from "react";
import { useStore } from "../state/store.ts";
import { inWorker } from "../worker/pool.ts";
import type { Reply } from "../worker/sandbox.ts";
import { sendable } from "../worker/sendable.ts";
import { useJob } from "../worker/use-job.ts";
import type { SandboxPicture } from "./picture.ts";
import { releases } from "./state.ts";

/** Asks the worker for the route and the overlay after every change. */
export function useFindings(picture: SandboxPicture, settings: SandboxSettings): void {
  const { drawing } = picture;
  const { overlay, radius, turnCost, diagonals, isFree, body } = settings;
  const size = sizeOnMap(settings);
  useJob(
    sandboxText.failed(),
    async ({ signal }) => {
      const findings = await inWorker(signal, (jobs) => jobs.inspect(sendable(drawing.editor.maze), settings));
      picture.show(findings, overlay, size);
    },
    [picture, drawing.revision, overlay, radius, size, turnCost, diagonals, isFree, body],
  );
}

/** While the crowd is released, a worker plans its steps, and hears of each edit before the next one. */
export function useCrowd(drawing: Drawing, settings: SandboxSettings): CrowdPlayer {
  const [player] = useState(() => new CrowdPlayer());
  const { isReleased, units, isTwoWay, diagonals, isFree, body } = settings;
  useJob(
    sandboxText.failed(),
    async ({ signal }) => {
      if (!isReleased) return;
      signal.addEventListener("abort", () => player.clear());
      let sent = drawing.revision;
      const show = async (frame: WalkFrame): Promise<Reply> => {
        if (!signal.aborted) await player.offer(frame, () => drawing.revision !== sent);
        if (signal.aborted) return "over";
        if (drawing.revision === sent) return "unchanged";
        sent = drawing.revision;
        return sendable(drawing.editor.maze);
      };
      await inWorker(signal, (jobs) => jobs.walk(sendable(drawing.editor.maze), settings, proxy(show)));
    },
    [drawing, isReleased, units, isTwoWay, diagonals, isFree, body, useStore(releases)],
  );
  return player;
}
