import { pageText } from "@bearings/messages/page";
import { Store } from "./store.ts";

/** A button beside a notice, which undoes what happened. */
export interface NoticeAction {
  readonly label: string;
  readonly act: () => void;
}

export interface Notice {
  readonly kind: "info" | "error";
  readonly text: string;
  readonly action?: NoticeAction;
}

const INFO_MILLISECONDS = 12_000;
const MOST_SHOWN = 3;

export const notices = new Store<readonly Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.set(notices.value.filter((other) => other !== notice));
}

/** Call when the user asks for another maze, after which older notices only mislead. */
export function dismissAll(): void {
  notices.set([]);
}

function post(notice: Notice): void {
  notices.set([...notices.value.filter(({ text }) => text !== notice.text), notice].slice(-MOST_SHOWN));
}

export function inform(text: string, action?: NoticeAction): Notice {
  const notice: Notice = { kind: "info", text, action };
  post(notice);
  setTimeout(() => dismiss(notice), INFO_MILLISECONDS);
  return notice;
}

/**
 * Shows a failure until it is dismissed. `what` says what went wrong, and the error says why. A cancellation is not
 * shown.
 */
export function reportFailure(what: string, error: unknown): void {
  if (isCancellation(error)) return;
  void describeError(error).then((cause) => post({ kind: "error", text: pageText.failure({ what, cause }) }));
}

export const isCancellation = (error: unknown): boolean => error instanceof DOMException && error.name === "AbortError";

/**
 * `wordError` for the first load, which would be too large with the sentences of every error. If those cannot be
 * fetched, it uses the library's own message.
 */
export function describeError(error: unknown): Promise<string> {
  return import("@bearings/messages/refusals").then(
    ({ wordError }) => wordError(error),
    () => (error instanceof Error ? error.message : String(error)),
  );
}
