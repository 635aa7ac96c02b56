/*
 * Finds where a program puts its answer, from all of its runs together. A count of visits is right now and then, and the
 * 0 of "Press 0 to exit" is right on one tile, but only the place of the answer is right from run to run.
 */
import type { Finding } from "../trial.ts";
import { keyOf, type Place, type Sheet, SIDES } from "./sheet.ts";

export interface Sample<Asked, Answer, Fault> {
  readonly case: Asked;
  readonly sheet: Sheet<Answer, Fault>;
}

export type Sighting<Asked, Answer, Fault> = Finding<Answer, Fault> & { readonly case: Asked };

/** What the learner needs to know of one kind of answer. */
export interface Clues<Asked, Answer, Fault> {
  /** How much each wrong answer at a place counts as evidence that the answer is there, as a share of a right one. */
  credit(wrong: readonly Sighting<Asked, Answer, Fault>[], varies: boolean): number;
  /** What a right answer to this case is worth, up to 1. It is less where a remark could well be right by chance. */
  weight(asked: Asked): number;
  /** A number that changes with the maze if this is an answer, and does not if it is part of a prompt. Without it, a place must fit. */
  measure?(answer: Answer): number;
}

/** A place where the answer may be. Its counts are sums of the samples' weights. */
interface Candidate {
  readonly place: Place;
  /** The samples in which the place occurs. */
  readonly seen: number;
  readonly right: number;
  /** The right answers, and the credit for the wrong ones. */
  readonly score: number;
  readonly varies: boolean;
  /** How far into the output it is, on average. */
  readonly offset: number;
}

/** A place that is right in a few more runs only because it occurs in many more is right there by chance. */
const CHANCE = 0.3;
const ROUNDING = 1e-9;

/**
 * Small outputs show the same places as huge ones, and are much faster to read. So the samples are the smallest
 * outputs, within any one of these limits.
 */
const SAMPLE_LIMITS = [
  { count: Infinity, characters: 2 ** 17 },
  { count: 40, characters: 2 ** 22 },
  { count: 3, characters: Infinity },
];
const MOST_WORDINGS = 4;

/**
 * The places to try in turn: the usual one, and then those of the runs that are worded otherwise, such as the run on one
 * tile. It is empty if no place fits. With `isMarked`, the text before the answer is hidden, so the answer comes first.
 */
export function learnPlaces<Asked, Answer, Fault>(
  all: readonly Sample<Asked, Answer, Fault>[],
  clues: Clues<Asked, Answer, Fault>,
  isMarked: boolean,
): Place[] {
  const samples = smallest(all).filter(({ sheet }) => sheet.places().length > 0);
  const candidates = candidatesIn(samples, clues);
  if (isMarked) {
    const firsts = candidates.filter(({ place }) => place.side === "neither" && place.index === 0);
    return firsts.slice(0, 1).map(({ place }) => place);
  }
  if (candidates.length === 0) return [];
  const total = weightOf(samples, clues);
  const beyondChance = ({ score, seen }: Candidate): number => score - CHANCE * (seen - score);
  const careful = candidates.reduce((a, b) => (beyondChance(b) > beyondChance(a) + ROUNDING ? b : a));
  if (careful.score < Math.max(careful.seen, total / 3) / 2) {
    const only = clues.measure && onlyPlace(candidates, samples, total);
    return only === undefined ? [] : withOtherWordings([only], samples, clues);
  }

  // Of places that are right equally often, one that is missing from the odd runs leaves those to another wording.
  const usual = candidates.find(({ right }) => Math.abs(right - careful.right) < ROUNDING) ?? careful;
  const [a, b] = [usual, careful].map(({ place }) => withOtherWordings([place], samples, clues));
  const countRight = (places: readonly Place[]): number =>
    samples.filter(({ sheet }) => isRight(findAt(places, sheet))).length;
  return countRight(b) > countRight(a) ? b : a;
}

const weightOf = <Asked>(
  samples: readonly { case: Asked }[],
  clues: Pick<Clues<Asked, never, never>, "weight">,
): number => samples.reduce((sum, sample) => sum + clues.weight(sample.case), 0);

/** What the output has at the first of these places that it contains. */
export function findAt<Answer, Fault>(
  places: readonly Place[],
  sheet: Sheet<Answer, Fault>,
): Finding<Answer, Fault> | undefined {
  return places.reduce<Finding<Answer, Fault> | undefined>((found, place) => found ?? sheet.at(place), undefined);
}

export const isRight = (finding: Finding<unknown, unknown> | undefined): boolean =>
  finding !== undefined && finding.fault === undefined;

function smallest<Each extends Sample<unknown, unknown, unknown>>(samples: readonly Each[]): Each[] {
  const lengthOf = ({ sheet }: Each): number => sheet.readings[0].length;
  let total = 0;
  return samples
    .toSorted((a, b) => lengthOf(a) - lengthOf(b))
    .filter((sample, index) => {
      total += lengthOf(sample);
      return SAMPLE_LIMITS.some(({ count, characters }) => index < count && total <= characters);
    });
}

/** Every place that the samples have, the best first. If a program prints several attempts, the last one counts. */
function candidatesIn<Asked, Answer, Fault>(
  samples: readonly Sample<Asked, Answer, Fault>[],
  clues: Clues<Asked, Answer, Fault>,
): Candidate[] {
  const byPlace = new Map<string, { place: Place; sightings: Sighting<Asked, Answer, Fault>[] }>();
  for (const { case: asked, sheet } of samples) {
    for (const place of sheet.places()) {
      const entry = byPlace.get(keyOf(place)) ?? { place, sightings: [] };
      entry.sightings.push({ case: asked, ...(sheet.at(place) as Finding<Answer, Fault>) });
      byPlace.set(keyOf(place), entry);
    }
  }
  const candidates = Array.from(byPlace.values(), ({ place, sightings }): Candidate => {
    const wrong = sightings.filter((sighting) => !isRight(sighting));
    const [seen, right] = [sightings, sightings.filter(isRight)].map((some) => weightOf(some, clues));
    const varies = new Set(sightings.map(({ answer }) => clues.measure?.(answer))).size > 1;
    const credit = wrong.length === 0 ? 0 : clues.credit(wrong, varies);
    const offset = sightings.reduce((sum, { span }) => sum + (span?.start ?? 0), 0) / sightings.length;
    return { place, seen, right, score: right + credit * (seen - right), varies, offset };
  });
  const styles = samples[0]?.sheet.finder.styles ?? [];
  return candidates.sort(
    (a, b) =>
      b.score - a.score ||
      styles.indexOf(a.place.style) - styles.indexOf(b.place.style) ||
      SIDES.indexOf(a.place.side) - SIDES.indexOf(b.place.side) ||
      b.offset - a.offset,
  );
}

/** A program that is nearly always wrong still shows its answer, if nothing else in its output could be one. */
function onlyPlace(
  candidates: readonly Candidate[],
  samples: readonly Sample<unknown, unknown, unknown>[],
  total: number,
): Place | undefined {
  const style = samples[0].sheet.finder.styles.find((each) => candidates.some(({ place }) => place.style === each));
  const usual = candidates.filter(
    ({ place, seen }) => place.style === style && place.side === "before" && place.index < 0 && seen > total / 4,
  );
  const varying = usual.filter(({ varies }) => varies);
  const contenders = varying.length > 0 ? varying : usual;
  return contenders.length === 1 ? contenders[0].place : undefined;
}

/** A place of another wording has a label that no output of the earlier wordings has, so it cannot be one of their remarks. */
function withOtherWordings<Asked, Answer, Fault>(
  places: readonly Place[],
  samples: readonly Sample<Asked, Answer, Fault>[],
  clues: Clues<Asked, Answer, Fault>,
): Place[] {
  const others = samples.filter(({ sheet }) => findAt(places, sheet) === undefined);
  const known = samples.filter((sample) => !others.includes(sample));
  const next = candidatesIn(others, clues).find(
    ({ place, seen, right }) => right === seen && known.every(({ sheet }) => !sheet.at({ ...place, index: 0 })),
  );
  if (next === undefined || places.length === MOST_WORDINGS) return [...places];
  return withOtherWordings([...places, next.place], samples, clues);
}
