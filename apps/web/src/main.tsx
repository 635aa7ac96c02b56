import "./styles/index.css";
import { createRoot } from "preact/compat/client";
import { App } from "./app.tsx";
import { preferredLanguage, showLanguage } from "./state/language.ts";
import { followAddress } from "./state/playground.ts";
import { watchFocus } from "./ui/focus.ts";

async function start(): Promise<void> {
  await showLanguage(preferredLanguage());
  addEventListener("popstate", followAddress);
  void followAddress();
  const root = document.getElementById("root") as HTMLElement;
  watchFocus(root);
  createRoot(root).render(<App />);
}

void start();
