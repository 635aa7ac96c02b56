import { formatClock, formatEfficiency, isWon, playerOf } from "@bearings/core/internal/game";
import { boardOf, pointOf, STEP_X, STEP_Y } from "@bearings/core/internal/maze";
import { count, number } from "@bearings/core/internal/run";
import { endsOverlay, type Overlay, positionsOverlay, type Room, stack } from "@bearings/render-ascii";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import type { Save } from "../../store/store.ts";
import type { Key } from "../../terminal/keys.ts";
import { table } from "../../terminal/words.ts";
import { centre, drawPage, inkBlock, LegendLines, sideBySide } from "../layout.tsx";
import { MazeView } from "../maze-view.ts";
import { ReplayScreen } from "../replay-screen.ts";
import { type Binding, closeBinding, type Host, type Legend, type Screen } from "../screen.ts";
import { BEAT_MS, bearAt } from "./bear.ts";
import { type Course, courseIn, levelAbove, likeThis, startOn } from "./course.ts";
import { STEP_KEYS } from "./direction-keys.ts";
import type { Outcome } from "./keeper.ts";

/** With the gap, this leaves 80 columns room for level 2 in square tiles. */
const PANEL_COLUMNS = 27;
const GAP = 3;
const LEAST_MAZE_COLUMNS = 15;
const PAN_POSITIONS = 4;

/** After a win: the bear, the score, and the route taken against the shortest. */
export class ReviewScreen implements Screen {
  readonly legend: Legend = {
    route: "the shortest route",
    visited: "your other steps",
    abandoned: "costliest wrong turn",
  };
  private readonly host: Host;
  private readonly played: Save;
  private readonly outcome: Outcome;
  private readonly play: (save: Save) => void;
  private readonly view: MazeView;
  private readonly overlay: Overlay;
  private focus: number;
  private time = 0;

  constructor(host: Host, played: Save, outcome: Outcome, play: (save: Save) => void) {
    const { game } = played;
    const { shortest, costliest } = outcome.review;
    const detour = costliest ? game.path.slice(costliest.move + 1, costliest.move + costliest.wasted) : [];
    this.host = host;
    this.played = played;
    this.outcome = outcome;
    this.play = play;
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
    const { host, played, play } = this;
    const { title, game } = played;
    const course = courseIn(played);
    const [above, another] = [levelAbove(course), likeThis(course)];
    const offer = (keys: Key[], brief: string, help: string, make: (() => Course) | undefined): Binding[] =>
      make ? [{ keys, name: keys[0], brief, help, act: () => play(startOn(make(), game.hasFog)) }] : [];
    const rematch = (): void => play({ ...startOn(course, game.hasFog), ghost: game });
    const race = (): void => {
      host.close();
      rematch();
    };
    const watch = (): void => host.open(new ReplayScreen(host, title, game, { race }));
    return [
      ...offer(["enter"], "next level", "a maze of the next level", above),
      ...offer(above ? ["n"] : ["enter", "n"], "new maze", "another maze like this one", another),
      {
        keys: ["r"],
        name: "r",
        brief: "race yourself",
        help: "this maze again, against the ghost of this game",
        act: rematch,
      },
      { keys: ["v"], name: "v", brief: "replay", help: "view the replay", act: watch },
      { keys: [...STEP_KEYS.keys()], name: "arrows", help: "look around a large maze", act: (key) => this.pan(key) },
      closeBinding(() => host.close()),
    ];
  }

  tick(elapsed: number): void {
    this.time += elapsed;
  }

  frameDelay(): number {
    return BEAT_MS - (this.time % BEAT_MS);
  }

  draw(room: Room): string[] {
    const { title, game } = this.played;
    const { problem, score } = this.outcome;
    const scene = { maze: game.maze, focus: this.focus, overlay: this.overlay };
    const body = ({ columns, rows }: Room): readonly string[] => {
      const panel = inkBlock(this.panel(), Math.min(PANEL_COLUMNS, columns));
      const left = columns - PANEL_COLUMNS - GAP;
      const blocks = left < LEAST_MAZE_COLUMNS ? [panel] : [this.view.draw(scene, { columns: left, rows }), panel];
      const level = blocks.map((block) => centre(block, { columns: block.columns, rows }));
      return centre(sideBySide(level, GAP), { columns, rows }).lines;
    };
    const notice = problem ? { text: problem, isProblem: true } : { text: this.verdict() };
    const figures = count(score.points, "point");
    return drawPage({ title, subtitle: game.maze.code, figures, notice, bindings: this.bindings(), body }, room);
  }

  private panel(): ReactElement {
    const { game } = this.played;
    const { review, score } = this.outcome;
    const star = this.host.charset === "utf8" ? ["★", "☆"] : ["*", "-"];
    const fewest = review.shortest.length - 1;
    const figures = table([
      ["Moves", number(review.moves), ""],
      ["Shortest", number(fewest), ""],
      ["Efficiency", formatEfficiency(review), `+${score.route}`],
      ["Time", formatClock(game.time), `+${score.pace}`],
      ["Hints", number(game.hints.length), score.penalty > 0 ? `-${score.penalty}` : ""],
      ["Score", "", number(score.points)],
    ]);
    return (
      <Box flexDirection="column" rowGap={1}>
        <Box columnGap={2} alignItems="center">
          <Text color="yellow" bold>
            {bearAt(this.time).join("\n")}
          </Text>
          <Box flexDirection="column">
            <Text bold>You win!</Text>
            <Text color="yellow">{[1, 2, 3].map((place) => star[Number(place > score.stars)]).join(" ")}</Text>
          </Box>
        </Box>
        <Text>{figures.join("\n")}</Text>
        <Text bold>{this.standing()}</Text>
        <LegendLines legend={this.legend} />
      </Box>
    );
  }

  private standing(): string {
    const { game, ghost } = this.played;
    const { place, rivals } = this.outcome;
    const lines = [
      rivals.length === 0
        ? "Your first win here."
        : place === 1
          ? `New best! It was ${rivals[0].points}.`
          : `No. ${place} of ${rivals.length + 1}. Best: ${rivals[0].points}.`,
    ];
    if (ghost !== undefined && isWon(ghost)) {
      const gap = `${number(Math.abs(ghost.time - game.time) / 1000, 1)} s`;
      lines.push(game.time < ghost.time ? `Beat the ghost by ${gap}!` : `The ghost won by ${gap}.`);
    }
    return lines.join("\n");
  }

  private verdict(): string {
    const { costliest, wrongTurns } = this.outcome.review;
    if (costliest === undefined) return "A perfect route: not one wrong turn.";
    const { x, y } = pointOf(boardOf(this.played.game.maze).grid, costliest.position);
    const which =
      wrongTurns.length === 1 ? "One wrong turn," : `${count(wrongTurns.length, "wrong turn")}. The costliest,`;
    return `${which} at ${x},${y}, cost ${count(costliest.wasted, "move")}.`;
  }

  private pan(key: Key): void {
    const { grid } = boardOf(this.played.game.maze);
    const direction = STEP_KEYS.get(key) ?? 0;
    const shift = (from: number, step: number, size: number): number =>
      Math.min(Math.max(from + PAN_POSITIONS * step, 0), size - 1);
    const { x, y } = pointOf(grid, this.focus);
    this.focus = grid.positionOf(shift(x, STEP_X[direction], grid.width), shift(y, STEP_Y[direction], grid.height));
  }
}
