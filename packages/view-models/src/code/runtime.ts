import type { Entry } from "./instrument.ts";

/** A maze as plain arrays, by position. */
export interface PlainMaze {
  readonly rows: number;
  readonly columns: number;
  readonly cells: readonly {
    readonly row: number;
    readonly column: number;
    readonly isWall: boolean;
    /** Where each move from it leads, and what it costs. */
    readonly moves: readonly (readonly [position: number, cost: number])[];
  }[];
  readonly start: number;
  readonly goals: readonly number[];
}

/** The sentences for a wrong use of the maze. `{}` stands for the value that was given. */
export type Complaints = Readonly<Record<"notCell" | "notRoute" | "notNumber" | "circle", string>>;

export interface CodeJob {
  /** Instrumented code, which defines `entry`. An estimate comes with a `solve` that uses it. */
  readonly code: string;
  readonly entry: Entry;
  readonly maze: PlainMaze;
  readonly milliseconds: number;
  readonly mostSteps: number;
  readonly longestCaption: number;
  readonly complaints: Complaints;
}

/** Runs a job in a sandbox. Its result comes from the learner's code, so it is checked before use. */
export type CodeRunner = (job: CodeJob) => Promise<unknown>;

interface Cell {
  readonly row: number;
  readonly column: number;
}

/** As in a run's file: the kind, x, y, the line, and any caption. */
type ListedStep = [kind: string, x: number, y: number, line: number, caption?: string];

/**
 * Runs a learner's code on a maze whose methods record their calls. Its source is sent to a worker that can load
 * nothing, so it must use nothing from outside itself.
 */
export function runJob(job: CodeJob): object {
  const { maze: plain, complaints } = job;
  const steps: ListedStep[] = [];
  const printed: string[] = [];
  let line = 0;
  let stopped: { kind: string; line: number } | undefined;

  // Counting the statements also ends a loop that fills the memory before its time is up.
  const [deadline, mostTicks] = [Date.now() + job.milliseconds, 15_000 * job.milliseconds];
  let ticks = 0;
  const stop = (kind: string): never => {
    stopped ??= { kind, line };
    throw stopped;
  };
  const at = <Value>(next: number, value: Value): Value => {
    line = next;
    if (stopped || ++ticks > mostTicks || (ticks % 1024 === 0 && Date.now() > deadline)) stop("time-limit");
    return value;
  };

  const show = (value: unknown): string => {
    try {
      const text = typeof value === "object" ? JSON.stringify(value) : String(value);
      return text.slice(0, job.longestCaption);
    } catch {
      return typeof value;
    }
  };
  const complain = (complaint: string, value: unknown): never => {
    throw new TypeError(complaint.replace("{}", () => show(value)));
  };

  // Each place has one object, so that cells can be compared with ===, and kept in a Set or a Map.
  const cells = new Map<string, Cell>();
  const cellAt = (row: number, column: number): Cell => {
    if (!Number.isSafeInteger(row) || !Number.isSafeInteger(column)) complain(complaints.notCell, `${row}, ${column}`);
    const cell = cells.get(`${row},${column}`) ?? Object.freeze({ row, column });
    cells.set(`${row},${column}`, cell);
    return cell;
  };
  const all = plain.cells.map(({ row, column }) => cellAt(row, column));
  const facts = new Map(all.map((cell, position) => [cell, plain.cells[position]]));
  const own = (given: Cell): Cell => {
    if (facts.has(given)) return given;
    return typeof given?.row === "number" ? cellAt(given.row, given.column) : complain(complaints.notCell, given);
  };

  const record = (kind: string, { row, column }: Cell): void => {
    if (steps.length >= job.mostSteps) stop("output-limit");
    steps.push([kind, column, row, line]);
  };
  let visiting: Cell | undefined;
  const visit = (cell: Cell): void => {
    if (cell !== visiting) record("visit", cell);
    visiting = cell;
  };
  const parents = new Map<Cell, Cell | undefined>();
  const carved = new Set<Cell>();
  const goals = plain.goals.map((goal) => all[goal]);

  const shared = {
    ...{ rows: plain.rows, columns: plain.columns, cell: cellAt },
    isWall: (cell: Cell): boolean => (facts.get(own(cell))?.isWall ?? true) && !carved.has(own(cell)),
  };
  const toCarve = {
    ...shared,
    carve(cell: Cell): void {
      record("carve", own(cell));
      carved.add(own(cell));
    },
  };
  const toSolve = {
    ...{ ...shared, start: all[plain.start], goal: goals[0] },
    neighbours(cell: Cell): Cell[] {
      visit(own(cell));
      return facts.get(own(cell))?.moves.map(([position]) => all[position]) ?? [];
    },
    isGoal(cell: Cell): boolean {
      if (goals.includes(own(cell))) visit(own(cell));
      return goals.includes(own(cell));
    },
    cost: (from: Cell, to: Cell): number =>
      facts.get(own(from))?.moves.find(([position]) => all[position] === own(to))?.[1] ?? Infinity,
    mark(cell: Cell, from?: Cell): void {
      record("add", own(cell));
      parents.set(own(cell), from ? own(from) : undefined);
    },
    isMarked: (cell: Cell): boolean => parents.has(own(cell)),
    routeTo(cell: Cell): Cell[] {
      const route = new Set<Cell>();
      for (let next: Cell | undefined = own(cell); next !== undefined; next = parents.get(next)) {
        if (route.has(next)) complain(complaints.circle, next);
        route.add(next);
      }
      return [...route].reverse();
    },
  };
  const log = (...values: unknown[]): void => {
    const text = values.map(show).join(" ").slice(0, job.longestCaption);
    if (printed.push(text) > 100) printed.shift();
    const last = steps.at(-1);
    if (last) last[4] = `${last[4] ?? ""} ${text}`.trim().slice(0, job.longestCaption);
  };

  const estimatesOf = (estimate: (cell: Cell, goal: Cell) => unknown): number[] =>
    all.map((cell) => {
      const value = shared.isWall(cell) ? 0 : estimate(cell, goals[0]);
      return typeof value === "number" && !Number.isNaN(value) ? value : complain(complaints.notNumber, value);
    });
  const answerOf = (route: unknown): object => {
    if (route === null || (Array.isArray(route) && route.length === 0)) return { kind: "none" };
    if (!Array.isArray(route)) return complain(complaints.notRoute, route);
    return { kind: "path", points: route.map(own).map(({ row, column }) => ({ x: column, y: row })) };
  };
  const perform = (): object => {
    const names = { solve: "solve", generate: "generate", estimate: "solve, estimate" }[job.entry];
    const define = new Function("$at", "console", `"use strict";${job.code}\n;return { ${names} };`);
    const { solve, generate, estimate } = define(at, { log, info: log, debug: log, warn: log, error: log });
    const estimates = estimate && estimatesOf(estimate);
    if (generate) generate(toCarve);
    return { estimates, answer: solve && answerOf(solve(toSolve)), ending: { kind: "exit", status: 0 } };
  };

  let result: object;
  try {
    result = perform();
  } catch (error) {
    result = { ending: { kind: "error", message: error instanceof Error ? show(`${error}`) : show(error) } };
  }
  // The learner's code may have caught what was thrown to stop it.
  const ended = stopped ? { ending: { kind: stopped.kind }, line: stopped.line } : { ...result, line };
  return { ...ended, steps, output: printed.join("\n") };
}
