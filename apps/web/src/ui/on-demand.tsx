import { pageText } from "@bearings/messages/page";
import { Component, type ReactNode, Suspense } from "react";
import { reportFailure } from "../state/notices.ts";

/**
 * Holds a part whose code is fetched when it is first shown. If the fetch or the part fails, the rest of the page keeps
 * working.
 */
export class OnDemand extends Component<{ readonly children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidCatch(error: unknown): void {
    reportFailure(pageText.partFailed(), error);
  }

  override render(): ReactNode {
    return this.state.hasFailed ? null : <Suspense>{this.props.children}</Suspense>;
  }
}
