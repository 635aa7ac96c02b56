import { LINK_MODES } from "@bearings/formats";
import { pageText } from "@bearings/messages/page";
import { type ComponentType, lazy, type ReactNode } from "react";
import { FileActions } from "./files/file-actions.tsx";
import { AboutMaze } from "./panels/about-maze.tsx";
import { MazePanel } from "./panels/maze-panel.tsx";
import { RacePanel, SolverPanel } from "./panels/solver-panel.tsx";
import { type Shown, shown, type View, view } from "./state/current.ts";
import { language, toggleLanguage } from "./state/language.ts";
import { chooseView } from "./state/playground.ts";
import { useStore } from "./state/store.ts";
import { theme, toggleTheme } from "./state/theme.ts";
import { IconButton } from "./ui/button.tsx";
import { OnDemand } from "./ui/on-demand.tsx";
import { Notices, ProgressBar } from "./ui/status.tsx";
import { Learn } from "./watch/learn.tsx";

const MODES: Readonly<Record<View["mode"], { Stage: ComponentType<Shown>; Panel: ComponentType<Shown> }>> = {
  learn: { Stage: Learn, Panel: SolverPanel },
  race: { Stage: lazy(() => import("./watch/race.tsx")), Panel: RacePanel },
  edit: { Stage: lazy(() => import("./edit/edit.tsx")), Panel: SolverPanel },
  play: { Stage: lazy(() => import("./play/play.tsx")), Panel: lazy(() => import("./play/play-panel.tsx")) },
  sandbox: { Stage: lazy(() => import("./sandbox/sandbox.tsx")), Panel: lazy(() => import("./sandbox/panel.tsx")) },
  code: { Stage: lazy(() => import("./code/code.tsx")), Panel: lazy(() => import("./code/panel.tsx")) },
};

export function App(): ReactNode {
  const { mode } = useStore(view);
  const current = useStore(shown);
  const isDark = useStore(theme) === "dark";
  useStore(language);
  const { Stage, Panel } = MODES[mode];
  return (
    <>
      <header>
        <h1>
          <img src="./icon.svg" alt="" width={28} height={28} />
          Bearings
        </h1>
        <nav aria-label={pageText.mode()}>
          {LINK_MODES.map((name) => (
            <button key={name} type="button" aria-current={name === mode} onClick={() => chooseView({ mode: name })}>
              {pageText[name]()}
            </button>
          ))}
        </nav>
        <div className="row actions">
          <FileActions />
          <IconButton icon="language" label={pageText.otherLanguage()} onClick={toggleLanguage} />
          <IconButton
            icon={isDark ? "sun" : "moon"}
            label={isDark ? pageText.lightTheme() : pageText.darkTheme()}
            onClick={toggleTheme}
          />
        </div>
      </header>
      <main className={`stage-${mode}`}>
        <OnDemand key={mode}>{current && <Stage {...current} />}</OnDemand>
        <ProgressBar />
        <Notices />
      </main>
      <aside aria-label={pageText.settings()}>
        <OnDemand key={mode}>{current && <Panel {...current} />}</OnDemand>
        <MazePanel />
        {current && <AboutMaze {...current} />}
        <a className="licenses" href="./licenses.txt" target="_blank" rel="noopener">
          {pageText.licences()}
        </a>
      </aside>
    </>
  );
}
