import type { DiagonalRule, Maze, SolverName } from "@bearings/core";
import { DIAGONAL_RULES } from "@bearings/core/internal/maze";
import { SOLVER_NAMES, solverInfo } from "@bearings/core/internal/solve";
import { RACE_SIZE } from "@bearings/formats";
import type { ReactNode } from "react";
import { view } from "../state/current.ts";
import { chooseView } from "../state/playground.ts";
import { useSolving } from "../state/solving.ts";
import { useStore } from "../state/store.ts";
import { Checkbox, Select } from "../ui/fields.tsx";
import { choicesOf, titleOf } from "../ui/words.ts";

const DIAGONAL_WORDS: Readonly<Record<DiagonalRule, string>> = {
  never: "Never",
  "no-corners": "Without cutting corners",
  "one-corner": "Past one corner",
  always: "Always",
};

const PROMISES = {
  always: "Always finds a cheapest route.",
  "equal-steps": "Finds a shortest route when every step costs the same.",
  no: "Its route may not be the shortest.",
};

export function SolverPanel({ maze }: { readonly maze: Maze }): ReactNode {
  const { solver, able } = useSolving(maze);
  const wanted = useStore(view).solver;
  const { description, guarantees } = solverInfo(solver);
  const standIn =
    wanted === solver ? "" : `${titleOf(wanted)} does not take this map, so ${titleOf(solver)} stands in. `;
  return (
    <section className="panel">
      <h2>Search</h2>
      <Select
        label="Solver"
        value={solver}
        choices={choicesOf(SOLVER_NAMES).map((choice) => ({ ...choice, isDisabled: !able.includes(choice.value) }))}
        onChange={(next) => chooseView({ solver: next, stage: "search" })}
        hint={`${standIn}${description}. ${PROMISES[guarantees.shortest]}`}
      />
      <Diagonals maze={maze} />
    </section>
  );
}

export function RacePanel({ maze }: { readonly maze: Maze }): ReactNode {
  const { race, able } = useSolving(maze);
  const isLocked = (name: SolverName): boolean =>
    race.includes(name) ? race.length <= RACE_SIZE.least : !able.includes(name);
  // One too many takes the place of the earliest.
  const enter = (name: SolverName, isIn: boolean): void =>
    chooseView({ race: isIn ? [...race, name].slice(-RACE_SIZE.most) : race.filter((other) => other !== name) });
  return (
    <section className="panel">
      <h2>
        Solvers <small>choose two to four</small>
      </h2>
      <div className="entrants">
        {SOLVER_NAMES.map((name) => (
          <span key={name} title={solverInfo(name).description}>
            <Checkbox
              label={titleOf(name)}
              value={race.includes(name)}
              isDisabled={isLocked(name)}
              onChange={(isIn) => enter(name, isIn)}
            />
          </span>
        ))}
      </div>
      <Diagonals maze={maze} />
    </section>
  );
}

function Diagonals({ maze }: { readonly maze: Maze }): ReactNode {
  const { diagonals } = useStore(view);
  if (maze.shape !== "blocks") return null;
  return (
    <Select
      label="Diagonal moves"
      value={diagonals}
      choices={DIAGONAL_RULES.map((value) => ({ value, label: DIAGONAL_WORDS[value] }))}
      onChange={(next) => chooseView({ diagonals: next, stage: "search" })}
    />
  );
}
