import "./code.css";
import { type Maze, pack } from "@bearings/core";
import { boardOf, unpackTrusted } from "@bearings/core/internal/maze";
import { endedWell, type SavedRun, writeRun } from "@bearings/judge/steps";
import { codeText } from "@bearings/messages/code";
import { pageText } from "@bearings/messages/page";
import { progressText } from "@bearings/messages/progress";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { download } from "../files/download.ts";
import { type Shown, view } from "../state/current.ts";
import { language } from "../state/language.ts";
import { reportFailure } from "../state/notices.ts";
import { loadMaze } from "../state/playground.ts";
import { useSolving } from "../state/solving.ts";
import { useStore } from "../state/store.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { useJob } from "../worker/use-job.ts";
import { drafts, isStarter, originalOf, saveDraft, unsaved } from "./drafts.ts";
import { Editor } from "./editor.tsx";
import { Printed, Report } from "./report.tsx";
import { RunView } from "./run-view.tsx";
import { MOST_POSITIONS, type Ran, ran, runCode, stopCode } from "./runs.ts";
import { StillMaze } from "./still-maze.tsx";

/** A learner's code beside its run, or a program's run that was opened from a file. */
export default function Code({ maze, saved }: Shown): ReactNode {
  const { program } = useStore(view);
  return saved ? <OpenedRun maze={maze} saved={saved} /> : <Workbench key={program} maze={maze} program={program} />;
}

function OpenedRun({ maze, saved: packed }: Required<Pick<Shown, "maze" | "saved">>): ReactNode {
  const saved = useMemo((): SavedRun => ({ ...packed, maze: unpackTrusted(packed.maze) }), [packed]);
  const close = (): void =>
    void loadMaze(progressText.opening(), async () => ({
      maze: unpackTrusted(pack(maze)),
      origin: saved.run.name,
    })).catch((error) => reportFailure(pageText.mazeFailed(), error));
  return (
    <div className="code-run">
      <div className="code-actions">
        <b>{codeText.opened({ name: saved.run.name })}</b>
        <Button onClick={close}>{codeText.toEditor()}</Button>
      </div>
      <RunView saved={saved} />
      <Printed run={saved.run} />
    </div>
  );
}

/** The code before any edit. A starter's comments are in the language of the page. */
function useOriginal(program: string): string | undefined {
  const [original, setOriginal] = useState<string>();
  const load = async ({ signal }: AbortController): Promise<void> => {
    const text = await originalOf(program);
    if (!signal.aborted) setOriginal(text);
  };
  useJob(pageText.linkFailed(), load, [program, useStore(language)]);
  return original;
}

/** Why code cannot run on a maze, if it cannot. */
function refusalFor(maze: Maze): string | undefined {
  const { grid, hasKeys } = boardOf(maze);
  if (hasKeys) return codeText.hasKeys();
  return grid.size > MOST_POSITIONS ? codeText.tooLarge({ most: MOST_POSITIONS }) : undefined;
}

/** The latest run of this program. When the maze or its rule changes, the same code is run again. */
function useRan(program: string, maze: Maze, isRefused: boolean): Ran | undefined {
  const { diagonals } = useSolving(maze);
  const latest = useStore(ran);
  const own = latest?.program === program && !isRefused ? latest : undefined;
  const isStale = own !== undefined && (own.setting[0] !== maze || own.setting[1] !== diagonals);
  useEffect(() => {
    if (isStale && ran.value) runCode(ran.value);
  }, [isStale, maze, diagonals]);
  useEffect(() => stopCode, []);
  return isStale ? undefined : own;
}

function Workbench({ maze, program }: { readonly maze: Maze; readonly program: string }): ReactNode {
  const original = useOriginal(program);
  const source = useStore(drafts).get(program) ?? original;
  const refusal = refusalFor(maze);
  const isRefused = refusal !== undefined;
  const result = useRan(program, maze, isRefused);
  const { solver } = useSolving(maze);
  const [lines, setLines] = useState<readonly number[]>([]);
  const saved = useMemo((): SavedRun | undefined => {
    if (result === undefined) return undefined;
    const { run, maze, isRace } = result;
    return {
      run,
      maze,
      ...(isRace && (run.task === "solve" ? { solvers: [solver] } : { generators: ["backtracker"] })),
    };
  }, [result, solver]);
  if (source === undefined) return <StillMaze maze={maze} />;

  const start = (isRace: boolean, isTest?: boolean): void =>
    void (isRefused || runCode({ program, source, isRace }, isTest));
  // Once the code is edited, its lines are no longer those that ran.
  const isAsRun = result?.source === source;
  const change = (text: string): void => saveDraft(program, text, original ?? "");
  const saveRun = (): void => saved && download(new Blob([writeRun(saved)], { type: "application/json" }), "run.json");
  return (
    <div className="code">
      <div className="code-side">
        <div className="code-actions">
          <Button icon="play" isPrimary isIdle={isRefused} onClick={() => start(false)}>
            {codeText.run()}
          </Button>
          <Button isIdle={isRefused} onClick={() => start(false, true)}>
            {codeText.test()}
          </Button>
          <Button isIdle={isRefused} onClick={() => start(true)}>
            {codeText.race()}
          </Button>
          <IconButton
            icon="again"
            label={codeText.reset()}
            isIdle={source === original}
            onClick={() => change(original ?? source)}
          />
          <IconButton icon="save" label={codeText.saveRun()} isIdle={!saved} onClick={saveRun} />
        </div>
        {isRefused && <p className="code-notice">{refusal}</p>}
        {!isStarter(program) && !result && <p className="code-notice">{codeText.fromLink()}</p>}
        {unsaved.has(program) && <p className="code-notice">{codeText.notKept()}</p>}
        <Editor
          label={codeText.editor()}
          text={source}
          onChange={change}
          onRun={() => start(result?.isRace ?? false)}
          lines={isAsRun ? lines : []}
          errorLine={isAsRun && !endedWell(result.run) ? result.run.line : undefined}
        />
        <Report ran={result} />
        {result && <Printed run={result.run} />}
      </div>
      <div className="code-run" data-wide={maze.width > maze.height}>
        {saved ? <RunView saved={saved} onLines={setLines} /> : <StillMaze maze={maze} />}
      </div>
    </div>
  );
}
