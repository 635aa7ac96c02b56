import type { Point } from "@bearings/core";
import { BearingsError } from "@bearings/core";
import type { OpenedDrawing, TracedRoute } from "@bearings/formats";
import { useEffect, useState } from "react";
import type { Source } from "../../state/current.ts";
import { isCancellation } from "../../state/notices.ts";
import { inWorker, listener } from "../../worker/pool.ts";

export interface Ends {
  readonly start?: Point;
  readonly goal?: Point;
}

export interface Tracing {
  readonly opened?: OpenedDrawing;
  /** The share of the picture that has been read. */
  readonly progress: number;
  /** Absent while one is being found, and while an end is missing. */
  readonly route?: TracedRoute;
  readonly isSearching: boolean;
  readonly error?: unknown;
}

/** Reads a picture, and finds its route whenever the ends change. With neither end, the picture's own are tried. */
export function useTracing(source: Source, ends: Ends): Tracing {
  const [opened, setOpened] = useState<OpenedDrawing>();
  const [progress, setProgress] = useState(0);
  const [answer, setAnswer] = useState<{ ends: Ends; route?: TracedRoute; error?: unknown }>();
  const [readingError, setReadingError] = useState<unknown>();

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    inWorker(signal, (jobs) => jobs.openForTracing(source, listener(signal, setProgress))).then(
      setOpened,
      (error) => isCancellation(error) || setReadingError(error),
    );
    return () => controller.abort();
  }, [source]);

  const canSearch = opened !== undefined && (ends.start === undefined) === (ends.goal === undefined);
  useEffect(() => {
    if (!canSearch) return;
    const controller = new AbortController();
    inWorker(controller.signal, (jobs) => jobs.traceRoute(opened.drawing, ends.start, ends.goal)).then(
      (route) => setAnswer({ ends, route }),
      (error) => {
        const needsTaps = error instanceof BearingsError && error.reason === "no-drawing-ends";
        if (!isCancellation(error)) setAnswer({ ends, error: needsTaps ? undefined : error });
      },
    );
    return () => controller.abort();
  }, [canSearch, opened, ends]);

  const current = answer?.ends === ends ? answer : undefined;
  return {
    opened,
    progress,
    route: current?.route,
    isSearching: canSearch && !current,
    error: readingError ?? current?.error,
  };
}
