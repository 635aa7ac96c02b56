import { BearingsError } from "@bearings/core";
import { adviceIn, type Notice, optionsOfAdvice, type ReadOptions } from "@bearings/formats";
import { openDialogText } from "@bearings/messages/open-dialog";
import { wordError, wordFact } from "@bearings/messages/refusals";
import { type ReactNode, useId, useState } from "react";
import type { Shown, Source } from "../state/current.ts";
import { useStore } from "../state/store.ts";
import { Button } from "../ui/button.tsx";
import { pickFiles } from "../ui/pick-file.ts";
import { Dialog, Problem } from "./dialog.tsx";
import { type OpenDialog as DialogState, openDialog, typedText } from "./dialogs.ts";
import { LevelFields, useSurvey } from "./level-fields.tsx";
import { openFile, openFiles, openText } from "./open.ts";
import { ReadingFields } from "./reading-fields.tsx";
import "./open-dialog.css";

export default function OpenDialog({ source: shownSource, assumed = [] }: Shown): ReactNode {
  const failure = useStore(openDialog)?.failure;
  const source = failure?.source ?? shownSource;
  const [chosen, setChosen] = useState<{ source: Source | undefined; options: ReadOptions }>();
  const options = (chosen?.source === source ? chosen : undefined)?.options ?? source?.options ?? {};
  const [hasSlip, setHasSlip] = useState(false);
  const text = useStore(typedText);
  const id = useId();
  const survey = useSurvey(source, options.mapLevel);
  const choose = (choice: ReadOptions): void => setChosen({ source, options: { ...options, ...choice } });

  const isMendingText = failure?.source.text !== undefined;
  const reread = (changes: Partial<Source> = {}): void => {
    if (isMendingText) openText(text, changes.options ?? options);
    else if (source) openFile({ ...source, options, ...changes });
  };
  const follow = (advice: ReadOptions): void => reread({ options: { ...options, ...advice } });
  // Choices that were made for one file must not misread the next in silence.
  const forAnother = source === undefined ? options : {};

  const picker = (
    <div className="drop-zone">
      <Button icon="open" isPrimary={!failure} onClick={() => pickFiles((files) => openFiles(files, forAnother))}>
        {openDialogText.choose()}
      </Button>
      <p className="hint">{openDialogText.kinds()}</p>
    </div>
  );
  const levelFields = source && survey && (
    <LevelFields
      {...{ survey, options, choose }}
      onFiles={(files) => reread({ beside: [...(source.beside ?? []), ...files] })}
    />
  );
  return (
    <Dialog title={failure ? openDialogText.failed({ name: failure.source.file.name }) : openDialogText.title()}>
      {failure ? <Failure {...failure} follow={follow} /> : picker}
      {failure && levelFields}
      {(!failure || isMendingText) && (
        <div className="field">
          <label htmlFor={id}>{failure ? failure.source.file.name : openDialogText.type()}</label>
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
      <details open={source !== undefined && !(failure && survey)}>
        <summary>{source ? openDialogText.howNamed({ name: source.file.name }) : openDialogText.how()}</summary>
        {!failure && assumed.length > 0 && (
          <div className="assumed">
            {assumed.map((fact) => (
              <p key={fact.message}>{wordFact(fact)}</p>
            ))}
            <AdviceButtons facts={assumed} follow={follow} />
          </div>
        )}
        {!failure && levelFields}
        <ReadingFields {...{ options, choose }} isLevel={survey !== undefined} onSlip={setHasSlip} />
      </details>
      {failure && picker}
      <div className="dialog-actions pinned">
        {source && !isMendingText && (
          <Button isPrimary={failure !== undefined} isIdle={hasSlip} onClick={reread}>
            {openDialogText.again({ name: source.file.name })}
          </Button>
        )}
        {(!failure || isMendingText) && (
          <Button
            isPrimary={isMendingText}
            isIdle={hasSlip || text.trim() === ""}
            onClick={() => openText(text, isMendingText ? options : forAnother)}
          >
            {openDialogText.openText()}
          </Button>
        )}
      </div>
    </Dialog>
  );
}

type Follow = { readonly follow: (advice: ReadOptions) => void };

function Failure({ error, follow }: NonNullable<DialogState["failure"]> & Follow): ReactNode {
  // A level's fields take the place of its list of offers.
  const causes = (error instanceof BearingsError ? error.details : []).filter(
    ({ reason }) => !reason.includes("offer"),
  );
  return (
    <>
      {causes.map((cause) => (
        <Problem key={cause.message} message={wordFact(cause)} />
      ))}
      <Problem message={wordError(error)} />
      {error instanceof BearingsError && <AdviceButtons facts={[error]} follow={follow} />}
    </>
  );
}

/** A button for each other reading that the facts spell out. */
function AdviceButtons({ facts, follow }: { readonly facts: readonly Notice[] } & Follow): ReactNode {
  const choices = new Map(facts.flatMap(({ values }) => adviceIn({ values })).map((advice) => [`${advice}`, advice]));
  return (
    choices.size > 0 && (
      <div className="advice">
        {[...choices].map(([key, advice]) => (
          <Button key={key} onClick={() => follow(optionsOfAdvice(advice))}>
            {openDialogText.follow({ advice })}
          </Button>
        ))}
      </div>
    )
  );
}
