import type { SolverName } from "@bearings/core";
import { excessOver } from "@bearings/core/internal/analyze";
import type { Recipe } from "@bearings/core/internal/generate";
import { generatorListing } from "@bearings/messages/facts/generator-listings";
import { SOLVER_LISTINGS } from "@bearings/messages/facts/solver-listings";
import { wordStep } from "@bearings/messages/facts/steps";
import { joinSentences } from "@bearings/messages/facts/terms";
import { learnText } from "@bearings/messages/learn";
import { stepText } from "@bearings/messages/steps";
import type { Outcome, Watch } from "@bearings/view-models/watch";
import type { ReactNode } from "react";
import { chooseView } from "../state/playground.ts";
import { useChanges } from "../state/store.ts";
import { Frontiers } from "./frontiers.tsx";
import type { Player } from "./player.ts";
import { Pseudocode } from "./pseudocode.tsx";

/** What the current step did, beside the queue, stack or heap as it stands, and the lines that did it. */
export function Explanation({
  player,
  recipe,
}: {
  readonly player: Player<Watch>;
  readonly recipe?: Recipe;
}): ReactNode {
  useChanges(player);
  const { track: watch, isMoving } = player;
  return (
    <div className="explanation">
      <div className="step">
        <p aria-live={isMoving ? "off" : "polite"}>{sentenceOn(watch)}</p>
        {watch.kind === "search" && (
          <span className="count">{learnText.visitedCount({ count: watch.lanes[0].visited })}</span>
        )}
        {watch.kind === "carving" && watch.lanes[0].hasEnded && (
          <button type="button" className="text-button" onClick={() => chooseView({ stage: "search" })}>
            {learnText.solveIt()}
          </button>
        )}
      </div>
      <Frontiers lane={watch.lanes[0]} isMoving={isMoving} />
      {watch.kind === "search" ? (
        <Pseudocode lane={watch.lanes[0]} listing={SOLVER_LISTINGS[watch.lanes[0].algorithm as SolverName]} />
      ) : (
        recipe && <Pseudocode lane={watch.lanes[0]} listing={generatorListing(recipe)} />
      )}
    </div>
  );
}

function sentenceOn(watch: Watch): string {
  const [lane] = watch.lanes;
  if (!lane.hasEnded) return wordStep(lane.stepFact());
  return watch.kind === "carving"
    ? learnText.finished()
    : describeOutcome(watch.lanes[0].result as Outcome, watch.leastCost);
}

export function describeOutcome({ status, moves, cost, shortest }: Outcome, leastCost?: number): string {
  if (status !== "found") return learnText.notFound({ status: stepText[status]() });
  const found = learnText.found({ moves, cost, hasCost: cost !== moves });
  const least = shortest ? cost : leastCost;
  if (least === undefined) return found;
  const excess = excessOver(least, cost).cost;
  return joinSentences([found, excess === 0 ? learnText.noneShorter() : learnText.shortestCostsLess({ excess })]);
}
