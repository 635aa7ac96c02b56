import { cutsCorners, tileMovement } from "../movement/movement.ts";
import type { FindTiles, TileRoute } from "../navigate/any-angle/find-walks.ts";
import { goalAt } from "../search/goals.ts";
import type { Query } from "../search/query.ts";
import type { Router } from "../solve/router.ts";
import { answer } from "../solve/solve.ts";

/** The routes over tiles that free movement starts from. A planner gives them, unless its routes may cut corners. */
export function tileRoutes({ guideFor }: Router, asked: Query): FindTiles {
  const isGuided = guideFor !== undefined && !cutsCorners(asked.movement);
  const movement = isGuided ? asked.movement : tileMovement("no-corners");
  return (start: number, goal: number, within: number | undefined): TileRoute => {
    const goals = [goalAt(asked.board.grid, goal)];
    const query = { ...asked, movement, turnCost: 0, start, goals, within: within ?? 0, partial: within !== undefined };
    return answer(query, { guide: isGuided ? guideFor(query) : undefined });
  };
}
