import { SOLVER_NAMES } from "@bearings/core/internal/solve";
import { codeText } from "@bearings/messages/code";
import { STARTER_NAMES, STARTER_RIVALS } from "@bearings/view-models/code";
import type { ReactNode } from "react";
import { Diagonals } from "../panels/solver-panel.tsx";
import { type Shown, view } from "../state/current.ts";
import { chooseView } from "../state/playground.ts";
import { useSolving } from "../state/solving.ts";
import { useStore } from "../state/store.ts";
import { Checkbox, Select } from "../ui/fields.tsx";
import { choicesOf } from "../ui/words.ts";
import { drafts, isStarter } from "./drafts.ts";
import { MEMBERS } from "./members.ts";
import { anyRoute } from "./runs.ts";

export default function CodePanel({ maze, saved }: Shown): ReactNode {
  const { program } = useStore(view);
  const { solver, able } = useSolving(maze);
  const linked = [...new Set([...useStore(drafts).keys(), program])].filter((name) => !isStarter(name));
  const isAnyRoute = useStore(anyRoute);
  if (saved !== undefined) return null;

  const choose = (next: string): void =>
    chooseView({ program: next, solver: (isStarter(next) && STARTER_RIVALS[next]) || solver });
  return (
    <section className="panel">
      <h2>{codeText.yourCode()}</h2>
      <Select
        label={codeText.program()}
        value={program}
        choices={[
          ...STARTER_NAMES.map((value) => ({ value, label: codeText[value]() })),
          ...linked.map((value, index) => ({ value, label: codeText.linked({ number: index + 1 }) })),
        ]}
        onChange={choose}
      />
      <Select
        label={codeText.rival()}
        value={solver}
        choices={choicesOf(SOLVER_NAMES).map((choice) => ({ ...choice, isDisabled: !able.includes(choice.value) }))}
        onChange={(next) => chooseView({ solver: next })}
      />
      <Diagonals maze={maze} />
      <Checkbox label={codeText.anyRoute()} value={isAnyRoute} onChange={(next) => anyRoute.set(next)} />
      <details className="members">
        <summary>{codeText.members()}</summary>
        <dl>
          {MEMBERS.map(({ forms, about }) => (
            <div key={forms[0]}>
              <dt>
                {forms.map((form) => (
                  <code key={form}>maze.{form} </code>
                ))}
              </dt>
              <dd className="hint">{about()}</dd>
            </div>
          ))}
        </dl>
        <p className="hint">{codeText.aboutRest()}</p>
      </details>
    </section>
  );
}
