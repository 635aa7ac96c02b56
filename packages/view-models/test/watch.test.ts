import { addLink, fromCode, fromCosts, fromMatrix, generate, setOneWay, solve } from "@bearings/core";
import { ALL_GENERATOR_NAMES, generatorTakes, recipeOfCode } from "@bearings/core/internal/generate";
import { boardOf, DIAGONAL_RULES, SHAPE_NAMES } from "@bearings/core/internal/maze";
import { SOLVER_NAMES, solverFits } from "@bearings/core/internal/solve";
import { describe, expect, it } from "vitest";
import { Timeline } from "../src/index.ts";
import { enterRace, Lesson, solvingOn } from "../src/watch/index.ts";

const never = () => false;
const text = ({ x, y }) => `${x},${y}`;
const carving = (options) => new Lesson({ recipes: [options] }).stages[0].watch.lanes[0];
const searching = (maze, solver, diagonals) =>
  new Lesson({ recipes: [], maze, solvers: [solver], diagonals }).stages[0].watch.lanes[0];

/** What a lane shows after each step of its trace. */
function* momentsOf(lane) {
  for (let step = 1; step <= lane.playback.stepCount; step++) {
    lane.seek(step, never);
    yield { fact: lane.stepFact(), lists: lane.frontiers() };
  }
}

function gameMap(tiling) {
  const map = fromMatrix(
    Array.from({ length: 7 }, (_, y) => Array.from({ length: 9 }, (_, x) => Number(x === 4 && y !== 5))),
    { tiling },
  );
  addLink(map, { from: { x: 1, y: 2 }, to: { x: 6, y: 1 }, cost: 3 });
  setOneWay(map, { x: 4, y: 5 }, { leave: ["west"] });
  return map;
}

const MAPS = [
  ...SHAPE_NAMES.map((shape) =>
    generate({ shape, width: shape === "circle" ? 5 : 11, generator: "kruskal", braid: 1, seed: 3 }),
  ),
  generate({ width: 9, weave: 1 }),
  generate({ generator: "caves", width: 24, height: 16, seed: 1 }),
  fromCosts(
    Array.from({ length: 9 }, (_, y) => Array.from({ length: 12 }, (_, x) => [1, 1.1, 3, 0.7][(x * x + y * 3) % 4])),
  ),
  gameMap("square"),
  gameMap("hex-odd-r"),
  ...["bz1-s28x15-kr-14-b100-wb", "bz1-b21-kr-2-b25-db"].map(fromCode),
];

describe.each(SOLVER_NAMES)("%s", (solver) => {
  const searches = MAPS.flatMap((maze) =>
    (boardOf(maze).hasCorners ? DIAGONAL_RULES : ["never"])
      .filter((diagonals) => solverFits(maze, solver, { diagonals }))
      .map((diagonals) => ({ maze, diagonals })),
  );

  it("lists its frontier in the order in which the search takes from it, on every kind of map", () => {
    for (const { maze, diagonals } of searches) {
      const lane = searching(maze, solver, diagonals);
      let before = { lists: [] };
      for (const moment of momentsOf(lane)) {
        const { fact, lists } = moment;
        const marked = before.lists.filter(({ isNext }) => isNext);
        const taken = fact.kind === "take" ? [[text(fact.at), fact.isFromGoal]] : [];
        expect(marked.map(({ entries, side }) => [text(entries[0].point), side === "goal"])).toEqual(taken);

        // Whatever this step neither took nor added keeps its order, so no entry was ever listed out of turn.
        const added = new Set(
          lane.playback
            .stepEvents()
            .slice(1)
            .map(({ position }) => position),
        );
        const { grid } = boardOf(maze);
        const untouched = (entries) =>
          entries.filter(({ point }) => !added.has(grid.positionOf(point.x, point.y))).map(({ point }) => text(point));
        for (const [index, { entries, isNext }] of before.lists.slice(0, lists.length).entries()) {
          if (fact.kind === "take")
            expect(untouched(lists[index].entries).join(" ")).toBe(untouched(entries.slice(Number(isNext))).join(" "));
        }
        before = moment;
      }
      lane.seek(Infinity, never);
      expect(lane.result).toMatchObject({
        cost: solve(maze, { solver, diagonals }).cost,
        visited: lane.playback.visited,
      });
    }
  });
});

it("shows of a position only what the solver works out", () => {
  const known = (solver) => {
    const lane = searching(MAPS[0], solver);
    lane.seek(2, never);
    return lane.arrivalsAt(lane.current).map((arrival) => arrival.known);
  };
  expect(known("bfs")).toEqual([{ moves: 0 }]);
  expect(known("astar")).toEqual([{ priority: "f", g: 0, h: 16 }]);
});

it("gives the last step its sentence before the result", () => {
  const lane = searching(MAPS[0], "astar");
  lane.seek(lane.playback.stepCount, never);
  expect([lane.result, lane.stepFact()]).toMatchObject([
    undefined,
    { kind: "take", sequel: "goal", at: MAPS[0].goals[0] },
  ]);
  const carved = carving({ width: 7, generator: "prim" });
  carved.seek(carved.length - 1, never);
  expect([carved.hasEnded, carved.stepFact().kind]).toEqual([false, "carve"]);
});

describe.each(ALL_GENERATOR_NAMES)("%s", (generator) => {
  it.each(SHAPE_NAMES.filter((shape) => generatorTakes(generator, shape, false)))(
    "tells the truth about %s",
    (shape) => {
      const options = { generator, shape, width: shape === "blocks" ? 11 : 5, braid: 0.5, seed: 5 };
      const lane = carving(options);
      const board = boardOf(lane.maze);
      const positionOf = ({ x, y }) => board.grid.positionOf(x, y);
      const isOpen = ({ from, at }) => {
        const [a, b] = [from, at].map(positionOf);
        return board.hasWallTiles ? board.isFloor((a + b) / 2) : (board.exits[a] >> board.directionTo(a, b)) % 2 === 1;
      };
      let head = null;
      for (const { fact, lists } of momentsOf(lane)) {
        const listed = lists.flatMap(({ entries }) => entries.map(({ point }) => positionOf(point)));
        expect(
          listed.map((position) => lane.standingOf(position)).filter((standing) => standing !== "frontier"),
        ).toEqual([]);
        if (["carve", "join", "hunt", "loop"].includes(fact.kind)) expect(isOpen(fact)).toBe(true);
        if (["reject", "build"].includes(fact.kind)) expect(isOpen(fact)).toBe(false);
        if (head) expect(fact.kind === "carve" ? fact.from : fact.at).toEqual(head);
        head = lists.find(({ isNext }) => isNext)?.entries[0].point;
      }
      expect(board.exits.join()).toBe(boardOf(generate(options)).exits.join());
    },
  );
});

it("tells the loops apart from the generator's own work", () => {
  const kinds = [...momentsOf(carving(recipeOfCode("bz1-b21-bt-1-b25-wh")))].map(({ fact }) => fact.kind);
  expect(kinds.slice(199)).toEqual(["drop", "loop", "loop", "loop", "loop"]);
});

it("starts Prim where its first passage leaves from", () => {
  const [first, second] = momentsOf(carving({ generator: "prim", width: 21 }));
  expect(first.fact).toMatchObject({ kind: "begin", at: second.fact.from, added: 2 });
});

it("shows Kruskal's verdict on every wall", () => {
  const kinds = [...momentsOf(carving({ generator: "kruskal", shape: "square", width: 5 }))].map(
    ({ fact }) => fact.kind,
  );
  expect(["join", "reject"].map((kind) => kinds.filter((other) => other === kind).length)).toEqual([24, 16]);
});

it("plays a carving and then its search on one timeline, which stops at the end and plays again from there", () => {
  const lesson = new Lesson({ recipes: [{ width: 7 }] });
  const timeline = new Timeline(lesson, 10);
  const kindAfter = (elapsed) => [timeline.tick(elapsed), lesson.stageAt(timeline.time).watch.kind];
  expect([kindAfter(100), kindAfter(2000), kindAfter(60_000)]).toEqual([
    [true, "carving"],
    [true, "search"],
    [false, "search"],
  ]);
  timeline.toggle();
  expect([timeline.time, timeline.isPlaying]).toEqual([0, true]);
});

it("lets a stand-in take the place of a solver that does not fit, and names a racer that makes room", () => {
  const chosen = { solver: "jps", race: ["jps", "dfs"], diagonals: "always" };
  expect(solvingOn(MAPS[2], chosen)).toMatchObject({ solver: "astar", race: ["dfs", "bfs"], diagonals: "never" });
  expect(enterRace(["bfs", "dfs"], "astar", 2)).toEqual({ race: ["dfs", "astar"], displaced: "bfs" });
  expect(enterRace(["bfs", "dfs"], "astar", 4).displaced).toBeUndefined();
});
