import {
  formatClock,
  type Game,
  HINT_PENALTY,
  isWon,
  movesOf,
  newGame,
  runTo,
  stepTo,
  takeHint,
  waitUntil,
  wayInDirection,
  wayOnward,
} from "@bearings/core/internal/game";
import { NONE } from "@bearings/core/internal/maze";
import { number } from "@bearings/core/internal/run";
import type { Room } from "@bearings/render-ascii";
import type { Save } from "../../store/store.ts";
import type { Key } from "../../terminal/keys.ts";
import { CHROME_ROWS, centre, drawPage, type Notice } from "../layout.tsx";
import { MazeView } from "../maze-view.ts";
import { type Binding, closeBinding, type Host, type Legend, type Screen } from "../screen.ts";
import { type Course, courseIn, likeThis, startOn } from "./course.ts";
import { RUN_KEYS, STEP_KEYS } from "./direction-keys.ts";
import { GAME_LEGEND, GameScene } from "./game-scene.ts";
import { Keeper } from "./keeper.ts";
import { ReviewScreen } from "./review-screen.tsx";
import { statusLine } from "./status-line.ts";

/** The clock shows tenths of a second. */
const CLOCK_MS = 100;

export class PlayScreen implements Screen {
  readonly legend: Legend = GAME_LEGEND;
  private readonly host: Host;
  private readonly keeper: Keeper;
  /** As it was when the screen opened. */
  private readonly opened: Save;
  private readonly view: MazeView;
  private readonly another: (() => Course) | undefined;
  private game: Game;
  private scene: GameScene = new GameScene();
  private best: number | undefined;
  /** Finer than the game's whole milliseconds. It waits for the first move, in a resumed game too. */
  private clock: number;
  private isRunning = false;
  private hasTrail = true;
  private notice: Notice | undefined;
  private hasFailedToSave = false;

  constructor(host: Host, save: Save, keeper: Keeper = new Keeper(host), notice?: Notice) {
    const { title, game } = save;
    this.host = host;
    this.keeper = keeper;
    this.opened = save;
    this.view = new MazeView(host.charset);
    this.another = likeThis(courseIn(save));
    this.game = game;
    this.clock = game.time;
    this.notice = notice;
    this.best = keeper.standings(title, game).wins[0]?.points;
  }

  bindings(): Binding[] {
    const { another } = this;
    const way = (keys: ReadonlyMap<Key, number>, key: Key): number => wayInDirection(this.game, keys.get(key) ?? NONE);
    return [
      {
        keys: [...STEP_KEYS.keys()],
        name: "arrows",
        brief: "move",
        help: "move (also WASD and hjkl)",
        act: (key) => this.move(stepTo, way(STEP_KEYS, key)),
      },
      { keys: ["space"], name: "space", brief: "run", help: "run on to the next junction", act: () => this.runOn() },
      {
        keys: [...RUN_KEYS.keys()],
        name: "shift+move",
        help: "run that way to the next junction",
        act: (key) => this.move(runTo, way(RUN_KEYS, key)),
      },
      {
        keys: ["i"],
        name: "i",
        brief: "hint",
        help: `show the next moves, for ${HINT_PENALTY} points`,
        act: () => this.hint(),
      },
      {
        keys: ["f"],
        name: "f",
        brief: "fog",
        help: "fog on or off, before the first move",
        act: () => this.toggleFog(),
      },
      { keys: ["t"], name: "t", help: "trail on or off", act: () => this.toggleTrail() },
      {
        keys: ["r"],
        name: "r",
        brief: "restart",
        help: "start this maze again",
        act: () => this.restart(this.game.hasFog),
      },
      ...(another
        ? [
            {
              keys: ["n"],
              name: "n",
              brief: "new",
              help: "a new maze; a game begun is saved",
              act: () => this.skipTo(another()),
            },
          ]
        : []),
      closeBinding(() => this.quit(), "quit", "save and leave (also Ctrl-C)"),
    ];
  }

  tick(elapsed: number): void {
    if (!this.isRunning) return;
    this.clock += elapsed;
    this.game = waitUntil(this.game, this.clock);
  }

  frameDelay(): number | undefined {
    return this.isRunning ? CLOCK_MS : undefined;
  }

  abandon(): void {
    const problem = this.save();
    if (problem !== undefined) this.host.farewell(`Not saved: ${problem}`);
  }

  draw(room: Room): string[] {
    const { game, best, isRunning, hasTrail } = this;
    const { title, ghost } = this.opened;
    const scene = this.scene.at(game, { ghost, hasTrail });
    const body = (inner: Room): readonly string[] => centre(this.view.draw(scene, inner), inner).lines;
    // The notice tells where the exit is when it is out of sight, so the maze is drawn first.
    const usual = body({ columns: room.columns, rows: Math.max(room.rows - CHROME_ROWS, 0) });
    const showsExit = game.maze.goals.some((goal) => this.view.shows(goal));
    const hints = game.hints.length > 0 ? `Hints ${game.hints.length}  ` : "";
    return drawPage(
      {
        title,
        subtitle: game.maze.code,
        figures: `${hints}Moves ${number(movesOf(game))}  Time ${formatClock(game.time)}`,
        notice: this.notice ?? { text: statusLine({ game, ghost, best, isRunning, showsExit }) },
        bindings: this.bindings(),
        body: (inner) => (inner.rows === usual.length ? usual : body(inner)),
      },
      room,
    );
  }

  private move(rule: typeof stepTo, way: number): void {
    this.update(rule(this.game, way, this.clock));
    if (isWon(this.game)) this.win();
  }

  private runOn(): void {
    const way = wayOnward(this.game);
    if (way === NONE)
      this.notice = { text: "There is a choice here: pick a way. Shift with a direction runs along it." };
    else this.move(runTo, way);
  }

  private hint(): void {
    this.update(takeHint(this.game, this.clock));
    this.notice = { text: `Follow the stars. Each hint costs ${HINT_PENALTY} points.` };
  }

  private update(game: Game): void {
    if (game === this.game) return;
    this.game = game;
    this.isRunning = true;
    this.notice = undefined;
    this.hasFailedToSave = false;
  }

  private toggleTrail(): void {
    this.hasTrail = !this.hasTrail;
  }

  private toggleFog(): void {
    if (movesOf(this.game) === 0) this.restart(!this.game.hasFog);
    else this.notice = { text: "Fog holds for a whole game: press r to restart, and then f." };
  }

  private restart(hasFog: boolean): void {
    this.game = newGame(this.game.maze, hasFog);
    this.scene = new GameScene();
    this.best = this.keeper.standings(this.opened.title, this.game).wins[0]?.points;
    this.clock = 0;
    this.isRunning = false;
    this.notice = undefined;
  }

  private win(): void {
    const { host, opened, game, keeper } = this;
    const play = (save: Save): void => host.replace(new PlayScreen(host, save, keeper));
    host.replace(new ReviewScreen(host, { ...opened, game }, keeper.win(opened.title, game), play));
  }

  private skipTo(course: Course): void {
    if (movesOf(this.game) > 0 && !this.saveOrWarn("n again to go on")) return;
    this.keeper.moveOn();
    this.host.replace(new PlayScreen(this.host, startOn(course, this.game.hasFog), this.keeper));
  }

  private quit(): void {
    if (this.saveOrWarn("q again to leave")) this.host.close();
  }

  /** A save that fails stops the player once, so that there is a chance to make room on the disk. */
  private saveOrWarn(advice: string): boolean {
    const problem = this.save();
    if (problem === undefined) return true;
    if (this.hasFailedToSave) {
      this.host.farewell(`Not saved: ${problem}`);
      return true;
    }
    this.hasFailedToSave = true;
    this.notice = { text: `Not saved: ${problem}. Play on, or press ${advice}.`, isProblem: true };
    return false;
  }

  private save(): string | undefined {
    return this.keeper.leave({ ...this.opened, game: this.game });
  }
}
