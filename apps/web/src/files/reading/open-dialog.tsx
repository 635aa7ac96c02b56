import { BearingsError } from "@bearings/core";
import { adviceIn, type Notice, optionsOfAdvice, type ReadOptions } from "@bearings/formats";
import { openDialogText } from "@bearings/messages/open-dialog";
import { progressText } from "@bearings/messages/progress";
import { wordError, wordFact } from "@bearings/messages/refusals";
import { type ReactNode, useId, useMemo, useState } from "react";
import type { Source } from "../../state/current.ts";
import { drawings } from "../../state/drawings.ts";
import { useStore } from "../../state/store.ts";
import { Button } from "../../ui/button.tsx";
import { pickFiles } from "../../ui/pick-file.ts";
import { Dialog, Problem, useTask } from "../dialog.tsx";
import { openDialog, typedText } from "../dialogs.ts";
import { download } from "../download.ts";
import { copyOf, linkIn, openFile, openFiles, openText, sourceOfText } from "../open.ts";
import { PreviewPane } from "./preview-pane.tsx";
import { LevelFields, ReadingFields } from "./reading-fields.tsx";
import { usePreview } from "./use-preview.ts";
import "./open-dialog.css";

let openings = 0;

/** The dialog is reset when a file is opened from it and then comes back to it. */
export default function OpenDialog(): ReactNode {
  const state = useStore(openDialog);
  const key = useMemo(() => openings++, [state]);
  return <OpenForm key={key} given={state?.source} failure={state?.error} />;
}

interface Props {
  /** The file to look at. Default: the one that the maze on screen came from. */
  readonly given: Source | undefined;
  /** Why it could not be opened. */
  readonly failure: unknown;
}

function OpenForm({ given, failure }: Props): ReactNode {
  const text = useStore(typedText);
  const [initial] = useState(() => ({ source: given ?? drawings.current?.origin.source, text }));
  // The typed text takes the file's place as soon as there is any.
  const isText =
    given?.text !== undefined && failure !== undefined
      ? true
      : text.trim() !== "" && (given === undefined || text !== initial.text);
  const isMending = isText && failure !== undefined && given?.text !== undefined;
  const [forFile, setForFile] = useState(initial.source?.options ?? {});
  // The options for one file must not be applied to another, so a new text uses only what was typed into the fields.
  const [forText, setForText] = useState(isMending ? given.options : {});
  const [options, setOptions] = isText || initial.source === undefined ? [forText, setForText] : [forFile, setForFile];
  const [beside, setBeside] = useState(initial.source?.beside);
  const typed = useMemo(() => (linkIn(text) === undefined ? sourceOfText(text) : undefined), [text]);
  const base = isText ? typed : initial.source;
  const source = base && { ...base, beside, options };
  const previewing = usePreview(source);
  const { preview, picture, ask, isBusy } = previewing;
  const [hasSlip, setHasSlip] = useState(false);
  const saving = useTask(progressText.saving());
  const id = useId();

  const choose = (choice: ReadOptions): void => {
    setOptions((last) => ({ ...last, ...choice }));
    setForText((last) => ({ ...last, ...choice }));
  };
  const open = (changes: Partial<Source> = {}): void => {
    if (isText) openText(text, changes.options ?? options, changes.beside ?? beside);
    else if (source) void readAgain({ ...source, ...changes, isChecked: true });
  };
  const isAsFailed =
    failure !== undefined && options === given?.options && text === initial.text && beside === given.beside;
  const lacksEnds = picture !== undefined && preview?.doubt?.reason === "no-drawing-ends";
  const problem = isAsFailed ? failure : (previewing.error ?? (lacksEnds ? undefined : preview?.doubt));
  const isFirstLook = isBusy && !isText && preview === undefined && problem === undefined;
  const faults = isFact(problem) ? [problem, ...problem.details] : [];
  const notices = previewing.error === undefined ? (preview?.notices ?? []) : [];
  const offers = [...faults, ...notices].flatMap(({ values }) => adviceIn({ values }));
  const isLevelOffer = (advice: readonly string[]): boolean => advice[0]?.startsWith("mapLevel=");
  const follow = (advice: readonly string[]): void => {
    const changes = { options: { ...options, ...optionsOfAdvice(advice) } };
    // In a picture, the result is best seen where it is.
    if (picture) setOptions(() => changes.options);
    else open(changes);
  };
  const addFiles = async (files: File[]): Promise<void> => {
    const all = [...(beside ?? []), ...(await Promise.all(files.map(copyOf)))];
    setBeside(all);
    if (failure !== undefined) open({ beside: all });
  };
  const saveRoute = (): void =>
    saving.run(async () => {
      const blob = await ask?.((previewer) => previewer.solvedPicture());
      if (blob) download(blob, `${source?.file.name.replace(/\.\w+$/, "")}-solved.png`);
    });

  const name = source?.file.name ?? given?.file.name ?? "";
  const picker = (
    <div className="drop-zone">
      <Button
        icon="open"
        isPrimary={given === undefined}
        onClick={() => pickFiles((files) => openFiles(files, source ? {} : options))}
      >
        {openDialogText.choose()}
      </Button>
      {source === undefined && <p className="hint">{openDialogText.kindsOfFile()}</p>}
    </div>
  );
  const title =
    given === undefined
      ? openDialogText.title()
      : failure === undefined
        ? openDialogText.howNamed({ name })
        : openDialogText.failed({ name });
  return (
    <Dialog title={title}>
      {given === undefined && picker}
      {(given === undefined || isMending) && (
        <div className="field">
          <label htmlFor={id}>{isMending ? name : openDialogText.type()}</label>
          <textarea
            id={id}
            className="typed"
            rows={Math.min(text.split("\n", 10).length, 10)}
            spellCheck={false}
            value={text}
            onChange={({ target }) => typedText.set(target.value)}
          />
        </div>
      )}
      {given === undefined && source && !isText && (
        <h3 className="reading-title">{openDialogText.howNamed({ name })}</h3>
      )}
      {faults
        .slice(1)
        .filter(({ reason }) => !reason.startsWith("offer"))
        .map((cause) => (
          <Problem key={cause.message} message={wordFact(cause)} />
        ))}
      {(picture === undefined || preview === undefined) && <Problem message={wordProblem(problem)} />}
      {[...faults, ...notices].some(({ reason }) => reason === "missing-file") && (
        <Button onClick={() => pickFiles((files) => void addFiles(files))}>{openDialogText.addFiles()}</Button>
      )}
      {picture === undefined && (
        <AdviceButtons offers={offers.filter((advice) => !isLevelOffer(advice))} follow={follow} />
      )}
      <LevelFields
        {...{ preview, options, choose }}
        levels={
          preview?.levels ?? offers.filter(isLevelOffer).flatMap((advice) => optionsOfAdvice(advice).mapLevel ?? [])
        }
      />
      {preview && source && <PreviewPane {...previewing} {...{ preview, options, setOptions }} />}
      {isFirstLook && <progress aria-label={progressText.reading()} />}
      {/* Under a picture, so that it stays under the finger when these come and go. */}
      {picture && preview && <Problem message={wordProblem(problem) ?? saving.problem} />}
      {picture && <AdviceButtons offers={offers} follow={follow} />}
      {notices.length > 0 && (
        <div className="assumed">
          {notices.map((fact) => (
            <p key={fact.message} className="hint">
              {wordFact(fact)}
            </p>
          ))}
        </div>
      )}
      <details hidden={isFirstLook} open={source !== undefined && picture === undefined && preview?.format !== "level"}>
        <summary>{source ? openDialogText.moreChoices() : openDialogText.how()}</summary>
        <ReadingFields
          {...{ options, choose }}
          kind={picture ? "picture" : preview?.format === "level" ? "level" : "text"}
          onSlip={setHasSlip}
        />
      </details>
      {given !== undefined && !isFirstLook && picker}
      <div className="dialog-actions pinned">
        {Object.values(options).some((value) => value !== undefined) && (
          <Button onClick={() => setOptions(() => ({}))}>{openDialogText.reset()}</Button>
        )}
        {picture && (
          <Button
            icon="save"
            isPrimary={preview?.format === "drawing"}
            isIdle={preview?.moves === undefined || isBusy || problem !== undefined || saving.isRunning}
            onClick={saveRoute}
          >
            {saving.isRunning ? progressText.saving() : openDialogText.download()}
          </Button>
        )}
        {source && !isText && !isFirstLook && preview?.format !== "drawing" && (
          <Button isPrimary={given !== undefined} isIdle={hasSlip} onClick={open}>
            {picture && !initial.source?.isChecked && given ? openDialogText.asGrid() : openDialogText.again({ name })}
          </Button>
        )}
        {(isText || source === undefined) && (
          <Button isPrimary={isText} isIdle={hasSlip || text.trim() === ""} onClick={open}>
            {openDialogText.openText()}
          </Button>
        )}
      </div>
    </Dialog>
  );
}

type Fact = Notice & { readonly details: readonly Notice[] };

/** A refusal, as an error or as the plain data of a preview's doubt. */
const isFact = (problem: unknown): problem is Fact => problem instanceof Object && "details" in problem;

function wordProblem(problem: unknown): string | undefined {
  if (!isFact(problem)) return problem === undefined ? undefined : wordError(problem);
  // The error's own sentence names options, but this dialog has the legend instead.
  if (problem.reason === "walls-unknown") return openDialogText.chooseWalls();
  return problem instanceof BearingsError ? wordError(problem) : wordFact(problem);
}

/** A browser will not read a file that has changed since it was chosen, so the person is asked to choose it again. */
async function readAgain(source: Source): Promise<void> {
  const isUnchanged = await Promise.all((source.onDisk ?? []).map((file) => file.slice(0, 1).arrayBuffer())).then(
    () => true,
    () => false,
  );
  if (isUnchanged) openFile(source);
  else pickFiles((files) => openFiles(files, source.options, source));
}

/** A button for each other reading that the notices suggest. */
function AdviceButtons({
  offers,
  follow,
}: {
  readonly offers: readonly (readonly string[])[];
  readonly follow: (advice: readonly string[]) => void;
}): ReactNode {
  const choices = new Map(offers.map((advice) => [`${advice}`, advice]));
  return (
    choices.size > 0 && (
      <div className="advice">
        {[...choices].map(([key, advice]) => (
          <Button key={key} onClick={() => follow(advice)}>
            {openDialogText.follow({ advice })}
          </Button>
        ))}
      </div>
    )
  );
}
