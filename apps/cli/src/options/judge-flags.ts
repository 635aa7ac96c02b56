import { show } from "@bearings/core/internal/errors";
import type { GeneratorOptions, Sizes, TaskOptions } from "@bearings/judge";
import { ANSWER_KINDS, DEFAULT_CASES, SYSTEMS, type System } from "@bearings/judge/choices";
import { judgeText } from "@bearings/messages/judge";
import { Option } from "commander";
import { usage } from "../io/failure.ts";
import type { GlobalFlags } from "./define-command.ts";
import { layoutFlags } from "./layout-flags.ts";
import { choice, size, whole } from "./parsers.ts";
import type { ProgramFlags } from "./program-flags.ts";

const TASKS = ["solve", "generate"] as const;

export interface JudgeFlags extends TaskOptions, GeneratorOptions, ProgramFlags, GlobalFlags {
  readonly task?: (typeof TASKS)[number];
  readonly cases?: number;
  readonly seed?: string;
  /** The time limit, in milliseconds. */
  readonly timeout?: number;
  readonly each?: string[];
  readonly jobs?: number;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly output?: string;
  readonly writeCases?: string;
  readonly package?: System;
}

export const FAILURE_FILE = "bearings-failure.in";

export const taskFlags = (): Record<keyof (TaskOptions & GeneratorOptions) | "task", Option> => ({
  task: new Option("--task <kind>", judgeText.task({ choices: TASKS })).argParser(choice("task", TASKS)),
  ...layoutFlags(),
  answer: new Option("--answer <kind>", judgeText.answer({ choices: ANSWER_KINDS })).argParser(
    choice("answer", ANSWER_KINDS),
  ),
  answerAfter: new Option("--answer-after <text>", judgeText.answerAfter()),
  none: new Option("--none <text>", judgeText.none()),
  anyRoute: new Option("--any-route", judgeText.anyRoute()),
  border: new Option("--border", judgeText.border()),
  loops: new Option("--loops", judgeText.loops()),
  size: new Option("--size <range>", judgeText.size()).argParser(sizes),
});

export const runFlags = (): Record<string, Option> => ({
  cases: new Option("--cases <n>", judgeText.cases({ count: DEFAULT_CASES })).argParser(whole("--cases", 1, 10_000)),
  seed: new Option("--seed <text>", judgeText.seed()),
  timeout: new Option("--timeout <seconds>", judgeText.timeout()).argParser(milliseconds),
  output: new Option("-o, --output <file>", judgeText.output({ file: FAILURE_FILE })),
  json: new Option("--json", judgeText.json()).conflicts("csv"),
});

export const classFlags = (): Record<string, Option> => ({
  each: new Option("--each <pattern...>", judgeText.each({ mark: "{each}" })).conflicts("source"),
  jobs: new Option("--jobs <n>", judgeText.jobs()).argParser(whole("--jobs", 1, 256)),
  csv: new Option("--csv", judgeText.csv()),
  writeCases: new Option("--write-cases <folder>", judgeText.writeCases()),
  package: new Option("--package <system>", judgeText.package({ choices: SYSTEMS }))
    .argParser(choice("package", SYSTEMS))
    .conflicts("writeCases"),
});

/** The flags that mean nothing for a generator. */
export function solverFlags(): Record<string, Option> {
  const { exercise, answer, none, anyRoute, border } = taskFlags();
  const { writeCases, package: system } = classFlags();
  return { exercise, answer, none, anyRoute, border, writeCases, system };
}

/** `1..40`, `2x2..80x25`, or one size for both. */
function sizes(text: string): Sizes {
  const ends = text.split("..");
  const isRange = ends.length <= 2 && ends.every((end) => /^[1-9]\d*([x×][1-9]\d*)?$/i.test(end));
  const [least, most = least] = isRange ? ends.map((end) => size(end)) : [];
  if (isRange && least.width <= most.width && least.height <= most.height) return { least, most };
  throw usage(judgeText.notSizes({ typed: show(text) }));
}

const MOST_SECONDS = 300;

export function milliseconds(text: string): number {
  const [, amount, unit] = /^(\d*\.?\d+)(ms|s)?$/.exec(text) ?? [];
  const value = Number(amount) * (unit === "ms" ? 1 : 1000);
  if (value >= 1 && value <= 1000 * MOST_SECONDS) return value;
  throw usage(judgeText.notTime({ most: MOST_SECONDS, typed: show(text) }));
}
