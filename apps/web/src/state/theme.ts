import { Store } from "./store.ts";

export type Theme = "light" | "dark";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const systemTheme = (): Theme => (systemIsDark.matches ? "dark" : "light");

/** The system's theme, until the button chooses the other. */
export const theme = new Store<Theme>(systemTheme());

export function toggleTheme(): void {
  theme.set(theme.value === "dark" ? "light" : "dark");
}

systemIsDark.addEventListener("change", () => theme.set(systemTheme()));
theme.subscribe(() => {
  document.documentElement.dataset.theme = theme.value;
});
