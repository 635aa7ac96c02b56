import type { DiagonalRule, Maze, SolverName } from "@bearings/core";
import { boardOf, DIAGONAL_RULES } from "@bearings/core/internal/maze";
import { SOLVER_NAMES, solverInfo } from "@bearings/core/internal/solve";
import { RACE_SIZE } from "@bearings/formats";
import { solverText } from "@bearings/messages/descriptions";
import { joinSentences } from "@bearings/messages/facts/terms";
import { fieldText } from "@bearings/messages/fields";
import { panelText } from "@bearings/messages/panels";
import { enterRace } from "@bearings/view-models/watch";
import type { ReactNode } from "react";
import { rules, view } from "../state/current.ts";
import { chooseRules } from "../state/drawings.ts";
import { inform } from "../state/notices.ts";
import { chooseView } from "../state/playground.ts";
import { useSolving } from "../state/solving.ts";
import { useStore } from "../state/store.ts";
import { Checkbox, Select } from "../ui/fields.tsx";
import { choicesOf, titleOf } from "../ui/words.ts";

export function SolverPanel({ maze }: { readonly maze: Maze }): ReactNode {
  const { solver, able } = useSolving(maze);
  const wanted = useStore(view).solver;
  const hint = joinSentences([
    wanted !== solver && panelText.standIn({ wanted: titleOf(wanted), solver: titleOf(solver) }),
    panelText.sentence({ text: solverText[solver]() }),
    panelText[solverInfo(solver).guarantees.shortest](),
  ]);
  return (
    <section className="panel">
      <h2>{panelText.search()}</h2>
      <Select
        label={fieldText.solver()}
        value={solver}
        choices={choicesOf(SOLVER_NAMES).map((choice) => ({ ...choice, isDisabled: !able.includes(choice.value) }))}
        onChange={(next) => chooseView({ solver: next, stage: "search" })}
        hint={hint}
      />
      <Diagonals maze={maze} />
    </section>
  );
}

export function RacePanel({ maze }: { readonly maze: Maze }): ReactNode {
  const { race, able } = useSolving(maze);
  const isLocked = (name: SolverName): boolean =>
    race.includes(name) ? race.length <= RACE_SIZE.least : !able.includes(name);
  const enter = (name: SolverName): void => {
    const { most } = RACE_SIZE;
    const { race: entrants, displaced } = enterRace(race, name, most);
    chooseView({ race: entrants });
    if (displaced === undefined) return;
    const undo = { label: panelText.undo(), act: () => chooseView({ race }) };
    inform(panelText.displaced({ most, displaced: titleOf(displaced), entrant: titleOf(name) }), undo);
  };
  const withdraw = (name: SolverName): void => chooseView({ race: race.filter((other) => other !== name) });
  return (
    <section className="panel">
      <h2>
        {panelText.solvers()} <small>{panelText.chooseRacers()}</small>
      </h2>
      <div className="entrants">
        {SOLVER_NAMES.map((name) => (
          <span key={name} title={solverText[name]()}>
            <Checkbox
              label={titleOf(name)}
              value={race.includes(name)}
              isDisabled={isLocked(name)}
              onChange={(isIn) => (isIn ? enter : withdraw)(name)}
            />
          </span>
        ))}
      </div>
      <Diagonals maze={maze} />
    </section>
  );
}

export function Diagonals({ maze }: { readonly maze: Maze }): ReactNode {
  const { diagonals } = useStore(rules);
  const choose = (next: DiagonalRule): void => {
    chooseRules({ diagonals: next });
    chooseView({ stage: "search" });
  };
  if (!boardOf(maze).hasCorners) return null;
  return (
    <Select label={fieldText.diagonals()} value={diagonals} choices={choicesOf(DIAGONAL_RULES)} onChange={choose} />
  );
}
