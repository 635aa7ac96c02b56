import { formatClock, type Game, isWon, movesOf } from "@bearings/core/internal/game";
import { playScreenText as text } from "@bearings/messages/play-screens";
import type { Room } from "@bearings/render-ascii";
import { obstacleToPlay, Replay } from "@bearings/view-models/game";
import { centre, drawPage } from "../layout.tsx";
import { MazeView } from "../maze-view.ts";
import { type Binding, closeBinding, type Host, type Legend, present, type Screen } from "../screen.ts";
import { Transport } from "../transport.ts";
import { figuresAt } from "./figures.ts";
import { GameScene } from "./game-scene.ts";

const JUMP_MS = 5000;
const MOST_TIMELINE_COLUMNS = 40;

export interface ReplayOptions {
  readonly title: string;
  readonly speed?: number;
  /** Starts a race against this game. */
  race(): void;
  /** Plays on from the end of a game that was not won. */
  playOn?(): void;
}

/** Plays a recorded game along its own clock. */
export class ReplayScreen implements Screen {
  readonly legend: Legend = { player: text.player(), exit: text.exit(), visited: text.trail(), route: text.aHint() };
  private readonly host: Host;
  private readonly options: ReplayOptions;
  private readonly replay: Replay;
  private readonly isPlayable: boolean;
  private readonly transport: Transport;
  private readonly view: MazeView;
  private readonly scene: GameScene = new GameScene();

  constructor(host: Host, game: Game, options: ReplayOptions) {
    this.host = host;
    this.options = options;
    this.replay = new Replay(game);
    this.isPlayable = obstacleToPlay(game.maze) === undefined;
    this.transport = new Transport(this.replay.timeline, options.speed);
    this.view = new MazeView(host.charset);
  }

  bindings(): Binding[] {
    const { transport, replay, isPlayable } = this;
    const { race, playOn } = this.options;
    const jump = (key: string): void =>
      replay.timeline.jumpTo(replay.timeline.time + (key === "]" ? JUMP_MS : -JUMP_MS));
    return present(
      transport.pauseBinding(),
      transport.stepBinding(),
      isPlayable && { keys: ["g"], name: "g", brief: text.race(), help: text.raceHelp(), act: race },
      isPlayable &&
        !isWon(replay.game) &&
        playOn && { keys: ["c"], name: "c", brief: text.continue(), help: text.continueHelp(), act: playOn },
      transport.seekBinding(0, replay.length),
      { keys: ["[", "]"], name: "[ ]", help: text.jumpInTimeHelp(), act: jump },
      transport.speedBinding(),
      transport.endBinding(),
      transport.againBinding(),
      closeBinding(() => this.host.close()),
    );
  }

  tick(elapsed: number): void {
    this.transport.tick(elapsed, 1000);
  }

  frameDelay(): number | undefined {
    return this.transport.frameDelay;
  }

  draw(room: Room): string[] {
    const { game, move, timeline, length } = this.replay;
    const whole = formatClock(game.time);
    const clock = `${formatClock(this.replay.clockAt(timeline.time)).padStart(whole.length)}/${whole}`;
    const columns = Math.max(Math.min(MOST_TIMELINE_COLUMNS, room.columns - `[] ${clock}`.length), 0);
    const played = length === 0 ? columns : Math.round((columns * timeline.time) / length);
    const ending = timeline.isAtEnd ? (isWon(game) ? text.wonIn : text.leftAfter)({ moves: move }) : "";
    const scene = this.scene.at(game, { move });
    return drawPage(
      {
        title: text.replayTitle({ title: this.options.title }),
        subtitle: game.maze.code,
        figures: figuresAt(game, move, text.replayMove({ move, moves: movesOf(game) }), this.transport.label),
        notice: { text: `[${"=".repeat(played).padEnd(columns, "-")}] ${clock} ${ending}` },
        bindings: this.bindings(),
        body: (inner) => centre(this.view.draw(scene, inner), inner).lines,
      },
      room,
    );
  }
}
