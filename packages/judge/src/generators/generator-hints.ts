import {
  allOf,
  type Evidence,
  failsOnlyAboveSize,
  failsOnlyByStatus,
  firstHint,
  type GeneratorHint,
  overflowsAboveSize,
  waitsForInput,
} from "../evidence.ts";
import { isGarbled } from "../output/plain-text.ts";
import type { GeneratorTrial } from "./maze-marker.ts";

const isSwapped = ({ fault }: GeneratorTrial): boolean =>
  fault?.kind === "wrong-size" &&
  fault.got.width === fault.expected.height &&
  fault.got.height === fault.expected.width;

function keepsOneSize({ smallest: { answer, fault }, passed, failed }: Evidence<GeneratorTrial>): boolean {
  const isAlike = (trial: GeneratorTrial): boolean =>
    trial.answer?.width === answer?.width && trial.answer?.height === answer?.height;
  return (
    fault?.kind === "wrong-size" &&
    allOf([...failed, ...passed], isAlike) &&
    new Set(failed.map((trial) => trial.case.input)).size > 1
  );
}

const TESTS: Readonly<Record<GeneratorHint, (evidence: Evidence<GeneratorTrial>) => boolean>> = {
  unseeded: ({ smallest }) => smallest.fault?.kind === "same-maze",
  "other-encoding": ({ passed, failed }) =>
    passed.length === 0 &&
    failed.every(({ outcome }) => isGarbled(outcome.stdout)) &&
    failed.some(({ answer, fault }) => answer === undefined || fault?.kind === "wrong-size"),
  "waits-for-input": waitsForInput,
  "exit-status": failsOnlyByStatus,
  "swapped-size": ({ failed }) => allOf(failed, isSwapped),
  "fixed-size": keepsOneSize,
  "only-loops": ({ failed }) => allOf(failed, ({ fault }) => fault?.kind === "loop"),
  "deep-recursion": overflowsAboveSize,
  "too-slow": (evidence) => evidence.smallest.verdict === "timeout" && failsOnlyAboveSize(evidence),
  "too-large": (evidence) => evidence.smallest.verdict === "crash" && failsOnlyAboveSize(evidence),
};

/** A likely cause, but only one that every trial fits. */
export const generatorHintFor = (
  smallest: GeneratorTrial,
  trials: readonly GeneratorTrial[],
): GeneratorHint | undefined => firstHint(TESTS, smallest, trials);
