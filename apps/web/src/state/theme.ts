import { withStorage } from "./storage.ts";
import { Store } from "./store.ts";

export type Theme = "light" | "dark";

const STORAGE_KEY = "bearings-theme";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const systemTheme = (): Theme => (systemIsDark.matches ? "dark" : "light");

function preferredTheme(): Theme {
  const chosen = withStorage("localStorage", (storage) => storage.getItem(STORAGE_KEY));
  return chosen === "light" || chosen === "dark" ? chosen : systemTheme();
}

export const theme = new Store<Theme>(preferredTheme());

function apply(next: Theme): void {
  document.documentElement.dataset.theme = next;
  theme.set(next);
}

/** Only a choice that differs from the system's is remembered, so toggling back follows the system again. */
export function toggleTheme(): void {
  const next = theme.value === "dark" ? "light" : "dark";
  withStorage("localStorage", (storage) =>
    next === systemTheme() ? storage.removeItem(STORAGE_KEY) : storage.setItem(STORAGE_KEY, next),
  );
  apply(next);
}

systemIsDark.addEventListener("change", () => apply(preferredTheme()));
apply(theme.value);
