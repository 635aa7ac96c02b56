import { type DependencyList, useEffect } from "react";
import { reportFailure } from "../state/notices.ts";

/**
 * Runs `job` whenever one of its `inputs` changes, and aborts the previous run. A failure is shown after the text
 * `what`.
 */
export function useJob(
  what: string,
  job: (controller: AbortController) => Promise<void>,
  inputs: DependencyList,
): void {
  useEffect(() => {
    const controller = new AbortController();
    job(controller).catch((error) => reportFailure(what, error));
    return () => controller.abort();
  }, inputs);
}
