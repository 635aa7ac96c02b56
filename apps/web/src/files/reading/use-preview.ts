import type { ReadOptions } from "@bearings/formats";
import type { Pixels } from "@bearings/pictures";
import { type Remote, releaseProxy } from "comlink";
import { useEffect, useState } from "react";
import type { Source } from "../../state/current.ts";
import { isCancellation } from "../../state/notices.ts";
import { inWorker } from "../../worker/pool.ts";
import type { Preview, Previewer } from "../../worker/preview.ts";

/** Runs a job on the open file, after those that were asked for before it. */
export type Ask = <Result>(job: (previewer: Remote<Previewer>) => Promise<Result>) => Promise<Result>;

export interface Previewing {
  /** The last reading that worked. It stays on screen while the next is made, and if that fails. */
  readonly preview?: Preview;
  readonly picture?: Pixels;
  readonly error?: unknown;
  readonly isBusy: boolean;
  readonly ask?: Ask;
}

interface Opened extends Omit<Previewing, "isBusy"> {
  readonly file: File;
  /** The options that `preview` or `error` came from. */
  readonly options?: ReadOptions;
}

/** Reads a source whenever its options change. It keeps one worker, so that a photograph is decoded only once. */
export function usePreview(source: Source | undefined): Previewing {
  const { file, beside, options } = source ?? {};
  const [opened, setOpened] = useState<Opened>();

  useEffect(() => {
    if (source === undefined || file === undefined) return;
    const controller = new AbortController();
    const { signal } = controller;
    inWorker(signal, async (jobs) => {
      const previewer = await jobs.openPreviewer(source);
      let queue: Promise<unknown> = Promise.resolve();
      const ask: Ask = (job) => {
        const answer = queue.then(() => job(previewer));
        queue = answer.catch(() => {});
        return answer;
      };
      if (!signal.aborted) {
        // A typed text is a new file at each key, and its preview should not blink.
        setOpened((last) => ({
          file,
          ask,
          preview: source.text === undefined || last?.picture ? undefined : last?.preview,
        }));
        await new Promise((resolve) => signal.addEventListener("abort", resolve));
      }
      await queue;
      previewer[releaseProxy]();
    }).catch((error) => isCancellation(error) || setOpened({ file, error }));
    return () => controller.abort();
  }, [file, beside]);

  const current = opened?.file === file ? opened : undefined;
  const ask = current?.ask;
  const hasPicture = current?.picture !== undefined;
  useEffect(() => {
    if (ask === undefined || options === undefined) return;
    let isWanted = true;
    const show = (news: Partial<Opened>): void =>
      setOpened((last) => (isWanted && last ? { ...last, ...news, options } : last));
    ask(async (previewer) => {
      if (!isWanted) return;
      const preview = await previewer.read(options);
      show({ preview, error: undefined, ...(!hasPicture && { picture: await previewer.picture() }) });
    }).catch((error) => show({ error }));
    return () => {
      isWanted = false;
    };
  }, [ask, options]);

  const hasFailedToOpen = current !== undefined && ask === undefined;
  const shown = current ?? (source?.text === undefined || opened?.picture ? undefined : { preview: opened?.preview });
  return { ...shown, isBusy: source !== undefined && !hasFailedToOpen && current?.options !== options };
}
