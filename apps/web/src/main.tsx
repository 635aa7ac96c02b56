import "./styles/index.css";
// The page is written to React's API. package.json points "react" at Preact, which implements it in far fewer bytes.
import { options } from "preact";
import { createRoot } from "preact/compat/client";
import { App } from "./app.tsx";
import { preferredLanguage, showLanguage } from "./state/language.ts";
import { followAddress } from "./state/playground.ts";
import { watchFocus } from "./ui/focus.ts";

// Preact would run effects after the next paint, and a key or a click could come before them.
options.requestAnimationFrame = (runEffects: () => void): void => queueMicrotask(runEffects);

async function start(): Promise<void> {
  await showLanguage(preferredLanguage());
  addEventListener("popstate", followAddress);
  void followAddress();
  const root = document.getElementById("root") as HTMLElement;
  watchFocus(root);
  createRoot(root).render(<App />);
}

void start();
