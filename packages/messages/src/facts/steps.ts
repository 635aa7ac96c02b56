import type { FrontierKind, Scores, StepFact } from "@bearings/core/internal/run";
import { stepText } from "../en/steps.ts";
import { formatNumber } from "../numbers.ts";
import { formatPoint } from "./terms.ts";

const AT_ONE_POINT = {
  start: stepText.start,
  "start-both-ends": stepText.startBothEnds,
  fill: stepText.fill,
  drop: stepText.drop,
  "step-onto": stepText.stepOnto,
  "begin-walk": stepText.beginWalk,
  erase: stepText.erase,
  scatter: stepText.scatter,
  "smooth-to-floor": stepText.smoothToFloor,
  "smooth-to-rock": stepText.smoothToRock,
  pocket: stepText.pocket,
  tunnel: stepText.tunnel,
  room: stepText.room,
  corridor: stepText.corridor,
};

const nameOf = (frontier: FrontierKind): string => (frontier === "none" ? "" : stepText[frontier]());

/** The scores that the algorithm uses, as in "g 4 + h 6 = f 10". The letters are the same in every textbook. */
export function formatScores({ priority, g, h }: Scores): string {
  if (priority === "f") return `g ${formatNumber(g)} + h ${formatNumber(h)} = f ${formatNumber(g + h)}`;
  return `${priority} ${formatNumber(priority === "g" ? g : h)}`;
}

/** One sentence, which in English is all ASCII. */
export function wordStep(fact: StepFact): string {
  if (fact.kind === "ready") return stepText.ready();
  const at = formatPoint(fact.at);
  switch (fact.kind) {
    case "take": {
      const what = fact.scores === undefined ? at : stepText.scored({ at, scores: formatScores(fact.scores) });
      const source = (fact.isFromGoal ? stepText.goalSource : stepText.source)({ frontier: nameOf(fact.frontier) });
      if (fact.key && !fact.isFromGoal && !fact.sequel) return stepText.takeKey({ what, source, letter: fact.key });
      if (fact.sequel === undefined) return stepText.take({ what, source, added: fact.added });
      return (fact.sequel === "goal" ? stepText.takeGoal : stepText.takeToCarve)({ what, source });
    }
    case "begin":
      return stepText.begin({ at, added: fact.added, frontier: nameOf(fact.frontier) });
    case "carve":
      return stepText.carve({ from: formatPoint(fact.from), at, added: fact.added, frontier: nameOf(fact.frontier) });
    case "key":
    case "door":
      return stepText[fact.kind]({ at, letter: fact.letter });
    case "walk":
      return stepText.step({ from: formatPoint(fact.from), at });
    default:
      return "from" in fact
        ? stepText[fact.kind]({ from: formatPoint(fact.from), at })
        : AT_ONE_POINT[fact.kind]({ at });
  }
}
