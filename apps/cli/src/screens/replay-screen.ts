import { formatClock, type Game, isWon, moveAt, movesOf } from "@bearings/core/internal/game";
import { count, number } from "@bearings/core/internal/run";
import type { Room } from "@bearings/render-ascii";
import { centre, drawPage } from "./layout.tsx";
import { MazeView } from "./maze-view.ts";
import { GAME_LEGEND, GameScene } from "./play/game-scene.ts";
import { type Binding, closeBinding, type Host, type Legend, type Screen } from "./screen.ts";
import { FRAME_MS, seekBinding, Transport } from "./transport.ts";

const JUMP_MS = 5000;
const MOST_TIMELINE_COLUMNS = 40;

export interface ReplayOptions {
  readonly speed?: number;
  /** Starts a race against this game. */
  readonly race?: () => void;
}

/** Plays a recorded game along its own clock. */
export class ReplayScreen implements Screen {
  readonly legend: Legend = {
    player: "the player",
    exit: GAME_LEGEND.exit,
    visited: "the trail",
    route: GAME_LEGEND.route,
  };
  private readonly host: Host;
  private readonly title: string;
  private readonly game: Game;
  private readonly race: (() => void) | undefined;
  private readonly transport: Transport;
  private readonly view: MazeView;
  private readonly scene: GameScene = new GameScene();
  private time = 0;
  /** Kept apart from the time, because the moves of a run share one instant and can still be stepped through. */
  private move = 0;

  constructor(host: Host, title: string, game: Game, { speed, race }: ReplayOptions = {}) {
    this.host = host;
    this.title = title;
    this.game = game;
    this.race = race;
    this.transport = new Transport(speed);
    this.view = new MazeView(host.charset);
  }

  bindings(): Binding[] {
    const { transport, game, race } = this;
    const jump = (key: string): void => this.seek(this.time + (key === "]" ? JUMP_MS : -JUMP_MS));
    return [
      transport.pauseBinding(),
      transport.stepBinding("move", (change) => this.stepTo(this.move + change)),
      seekBinding((share) => this.seek(share * game.time)),
      { keys: ["[", "]"], name: "[ ]", help: "five seconds back or forward", act: jump },
      transport.speedBinding(),
      ...(race ? [{ keys: ["g"], name: "g", brief: "race", help: "race this game's ghost", act: race }] : []),
      { keys: ["r", "home"], name: "r", help: "back to the beginning", act: () => this.stepTo(0) },
      { keys: ["e", "end"], name: "e", brief: "end", help: "skip to the end", act: () => this.seek(game.time) },
      closeBinding(() => this.host.close()),
    ];
  }

  tick(elapsed: number): void {
    if (!this.transport.isPaused) this.seek(this.time + this.transport.scale(elapsed));
  }

  frameDelay(): number | undefined {
    return this.transport.isPaused || this.isAtEnd ? undefined : FRAME_MS;
  }

  draw(room: Room): string[] {
    const { game, move, time } = this;
    const clock = `${formatClock(time).padStart(formatClock(game.time).length)}/${formatClock(game.time)}`;
    const length = Math.max(Math.min(MOST_TIMELINE_COLUMNS, room.columns - `[] ${clock}`.length), 0);
    const played = Math.round(length * (game.time === 0 ? Number(this.isAtEnd) : time / game.time));
    const timeline = `[${"=".repeat(played).padEnd(length, "-")}]`;
    const ending = `${isWon(game) ? "Won in" : "Left after"} ${count(move, "move")}.`;
    const scene = this.scene.at(game, { move });
    return drawPage(
      {
        title: `Replay: ${this.title}`,
        subtitle: game.maze.code,
        figures: `Move ${number(move)}/${number(movesOf(game))}  ${this.transport.label}`,
        notice: { text: `${timeline} ${clock} ${this.isAtEnd ? ending : ""}` },
        bindings: this.bindings(),
        body: (inner) => centre(this.view.draw(scene, inner), inner).lines,
      },
      room,
    );
  }

  private get isAtEnd(): boolean {
    return this.move === movesOf(this.game) && this.time === this.game.time;
  }

  private seek(time: number): void {
    this.time = Math.min(Math.max(time, 0), this.game.time);
    this.move = time <= 0 && this.game.time > 0 ? 0 : moveAt(this.game, this.time);
  }

  private stepTo(move: number): void {
    this.move = Math.min(Math.max(move, 0), movesOf(this.game));
    this.time = this.game.times[this.move];
  }
}
