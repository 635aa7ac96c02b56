import { COMPASS, formatClock, formatEfficiency, playerOf } from "@bearings/core/internal/game";
import { boardOf, floorAreas, floorOf, NONE, pointOf } from "@bearings/core/internal/maze";
import { formatNumber } from "@bearings/messages";
import { wordCategory, wordRace, wordStanding } from "@bearings/messages/facts/game";
import { formatPoint } from "@bearings/messages/facts/terms";
import { gameText } from "@bearings/messages/game";
import { playScreenText as text } from "@bearings/messages/play-screens";
import { screenText } from "@bearings/messages/screens";
import { endsOverlay, type Overlay, positionsOverlay, type Room, stack } from "@bearings/render-ascii";
import { type Course, type GameResult, GameSession, optionsAbove, optionsLike } from "@bearings/view-models/game";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { wrap } from "../../terminal/columns.ts";
import type { Key } from "../../terminal/keys.ts";
import { table } from "../../terminal/words.ts";
import { centre, drawPage, inkBlock, LegendLines, type Notice, sideBySide } from "../layout.tsx";
import { MazeView } from "../maze-view.ts";
import { type Binding, closeBinding, type Host, type Legend, present, type Screen } from "../screen.ts";
import { WatchScreen } from "../watch/watch-screen.ts";
import { BEAT_MS, bearAt } from "./bear.ts";
import { courseMaker, MOST_POSITIONS_ON_A_KEY, startOn } from "./courses.ts";
import { ARROW_KEYS, keysOf, STAIRS_KEYS } from "./direction-keys.ts";
import { floorFigure } from "./figures.ts";
import { Leaving } from "./leaving.ts";
import { ReplayScreen } from "./replay-screen.ts";

/** With the gap, this leaves 80 columns room for level 2 in square tiles. */
const PANEL_COLUMNS = 27;
const GAP = 3;
const LEAST_MAZE_COLUMNS = 15;
const PAN_POSITIONS = 4;

/** After a win: the bear, the score, and the route taken against the shortest. */
export class ReviewScreen implements Screen {
  readonly legend: Legend = {
    route: text.shortestRoute(),
    visited: text.otherSteps(),
    abandoned: text.costliestTurn(),
  };
  private readonly host: Host;
  private readonly session: GameSession;
  private readonly result: GameResult;
  private readonly playScreenOf: (session: GameSession) => Screen;
  private readonly view: MazeView;
  private readonly overlay: Overlay;
  private readonly leaving: Leaving = new Leaving();
  private focus: number;
  private time = 0;

  constructor(host: Host, session: GameSession, result: GameResult, playScreenOf: (session: GameSession) => Screen) {
    const { game } = session;
    const { shortest, costliest } = result.review;
    const detour = costliest ? game.path.slice(costliest.move + 1, costliest.move + costliest.wasted) : [];
    this.host = host;
    this.session = session;
    this.result = result;
    this.playScreenOf = playScreenOf;
    this.view = new MazeView(host.charset);
    this.overlay = stack(
      endsOverlay(game.maze),
      positionsOverlay(detour, "abandoned"),
      positionsOverlay(shortest, "route"),
      positionsOverlay(game.path, "visited"),
    );
    this.focus = costliest?.position ?? playerOf(game);
  }

  bindings(): Binding[] {
    const { host, session } = this;
    const { game, maze, category } = session;
    const [above, another] = [optionsAbove(session), optionsLike(session)].map(courseMaker);
    const play = (course: Course, ghost?: typeof game): void =>
      host.replace(this.playScreenOf(new GameSession(host.archive, { ...startOn(course, game.hasFog), ghost })));
    const race = (): void => {
      host.close();
      play(session, game);
    };
    const replay = (): void => host.open(new ReplayScreen(host, game, { title: wordCategory(category), race }));
    const solve = (): void => host.open(new WatchScreen(host, { recipes: [], maze }));
    const enter = screenText.enter();
    return present(
      above && {
        keys: ["enter"],
        name: enter,
        brief: text.nextLevel(),
        help: text.nextLevelHelp(),
        act: () => play(above()),
      },
      another && {
        keys: above ? ["n"] : ["enter", "n"],
        name: above ? "n" : enter,
        brief: text.newMaze(),
        help: text.newMazeHelp(),
        act: () => play(another()),
      },
      maze.width * maze.height <= MOST_POSITIONS_ON_A_KEY && {
        keys: ["o"],
        name: "o",
        brief: text.solve(),
        help: text.solveHelp(),
        act: solve,
      },
      boardOf(maze).floors !== null && {
        keys: [...STAIRS_KEYS.keys()],
        name: "< >",
        brief: text.floors(),
        help: text.floorsHelp(),
        act: (key) => this.changeFloor(key),
      },
      { keys: ["r"], name: "r", brief: text.rematch(), help: text.rematchHelp(), act: () => play(session, game) },
      { keys: ["v"], name: "v", brief: text.replay(), help: text.replayHelp(), act: replay },
      {
        keys: keysOf(ARROW_KEYS, "step"),
        name: screenText.arrows(),
        help: text.panHelp(),
        act: (key) => this.pan(key),
      },
      closeBinding(() => this.leaving.attempt(session) && host.close()),
    );
  }

  tick(elapsed: number): void {
    this.time += elapsed;
  }

  frameDelay(): number {
    return BEAT_MS - (this.time % BEAT_MS);
  }

  draw(room: Room): string[] {
    const { game, category } = this.session;
    const scene = { maze: game.maze, focus: this.focus, overlay: this.overlay, showsOneFloor: true };
    const body = ({ columns, rows }: Room): readonly string[] => {
      const panel = inkBlock(this.panel(), Math.min(PANEL_COLUMNS, columns));
      const left = columns - PANEL_COLUMNS - GAP;
      const blocks = left < LEAST_MAZE_COLUMNS ? [panel] : [this.view.draw(scene, { columns: left, rows }), panel];
      const level = blocks.map((block) => centre(block, { columns: block.columns, rows }));
      return centre(sideBySide(level, GAP), { columns, rows }).lines;
    };
    const heading = { title: wordCategory(category), subtitle: game.maze.code };
    const points = gameText.points({ count: this.result.score.points });
    const figures = [floorFigure(game.maze, this.focus), points].filter(Boolean).join("  ");
    return drawPage({ ...heading, figures, notice: this.notice(), bindings: this.bindings(), body }, room);
  }

  private panel(): ReactElement {
    const { game } = this.session;
    const { review, score, standing, race } = this.result;
    const rankings = race ? [wordStanding(standing), wordRace(race)] : [wordStanding(standing)];
    const star = this.host.charset === "utf8" ? ["★", "☆"] : ["*", "-"];
    const fewest = review.shortest.length - 1;
    const figures = table([
      [text.moves(), formatNumber(review.moves), ""],
      [text.shortest(), formatNumber(fewest), ""],
      [text.efficiency(), formatEfficiency(review), `+${score.route}`],
      [text.time(), formatClock(game.time), `+${score.pace}`],
      [text.hints(), formatNumber(game.hints.length), score.penalty > 0 ? `-${score.penalty}` : ""],
      [text.score(), "", formatNumber(score.points)],
    ]);
    return (
      <Box flexDirection="column" rowGap={1}>
        <Box columnGap={2} alignItems="center">
          <Text color="yellow" bold>
            {bearAt(this.time).join("\n")}
          </Text>
          <Box flexDirection="column">
            <Text bold>{text.youWin()}</Text>
            <Text color="yellow">{[1, 2, 3].map((place) => star[Number(place > score.stars)]).join(" ")}</Text>
          </Box>
        </Box>
        <Text>{figures.join("\n")}</Text>
        <Text bold>{rankings.flatMap((line) => wrap(line, PANEL_COLUMNS)).join("\n")}</Text>
        <LegendLines legend={this.legend} />
      </Box>
    );
  }

  private notice(): Notice {
    const { problem } = this.session.archive;
    const { unranked, review } = this.result;
    if (this.leaving.warning !== undefined) return this.leaving.warning;
    if (problem !== undefined) return { text: gameText.notKept({ problem }), isProblem: true };
    if (unranked !== undefined) return { text: gameText.unranked({ problem: unranked }), isProblem: true };
    const { costliest, wrongTurns } = review;
    if (costliest === undefined) return { text: text.perfect() };
    const at = formatPoint(pointOf(boardOf(this.session.maze).grid, costliest.position));
    return { text: text.wrongTurns({ count: wrongTurns.length, at, wasted: costliest.wasted }) };
  }

  private pan(key: Key): void {
    const board = boardOf(this.session.maze);
    const area = floorAreas(board)[floorOf(board, this.focus)];
    const heading = COMPASS[ARROW_KEYS.get(key)?.point ?? "north"];
    const shift = (from: number, step: number, first: number, size: number): number =>
      Math.min(Math.max(from + PAN_POSITIONS * step, first), first + size - 1);
    const { x, y } = pointOf(board.grid, this.focus);
    this.focus = board.grid.positionOf(shift(x, heading.x, area.x, area.width), shift(y, heading.y, 0, area.height));
  }

  private changeFloor(key: Key): void {
    const { grid, floors } = boardOf(this.session.maze);
    const { x, y } = pointOf(grid, this.focus);
    const samePlace = grid.positionOf(x + (STAIRS_KEYS.get(key) ?? 0) * (floors?.stride ?? 0), y);
    if (samePlace !== NONE) this.focus = samePlace;
  }
}
