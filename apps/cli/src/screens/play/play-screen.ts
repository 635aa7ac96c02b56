import { formatClock, HINT_PENALTY, hintShown, jumpsFrom, movesOf, type SavedGame } from "@bearings/core/internal/game";
import { boardOf, hasJumps, NONE } from "@bearings/core/internal/maze";
import { wordCategory } from "@bearings/messages/facts/game";
import { gameText } from "@bearings/messages/game";
import { playScreenText as text } from "@bearings/messages/play-screens";
import { screenText } from "@bearings/messages/screens";
import type { Room } from "@bearings/render-ascii";
import {
  type Course,
  GameSession,
  hasSlants,
  isBegun,
  optionsLike,
  type SessionOptions,
} from "@bearings/view-models/game";
import type { Key } from "../../terminal/keys.ts";
import { CHROME_ROWS, centre, drawPage, type Notice } from "../layout.tsx";
import { MazeView } from "../maze-view.ts";
import { type Binding, closeBinding, type Host, type Legend, present, type Screen } from "../screen.ts";
import { courseMaker, startOn } from "./courses.ts";
import { ARROW_KEYS, keysOf, SLANT_KEYS, STAIRS_KEYS } from "./direction-keys.ts";
import { figuresAt } from "./figures.ts";
import { GameScene, gameLegend } from "./game-scene.ts";
import { Leaving } from "./leaving.ts";
import { ReviewScreen } from "./review-screen.tsx";
import { statusLine } from "./status-line.ts";

/** The clock shows tenths of a second. */
const CLOCK_MS = 100;

/** The screen of a game that the player chose, which is saved on leaving even if it was never begun. */
export function playScreen(host: Host, save: SavedGame, options?: SessionOptions, notice?: Notice): Screen {
  return new PlayScreen(host, new GameSession(host.archive, save, { keepsUnbegun: true, ...options }), notice);
}

class PlayScreen implements Screen {
  readonly legend: Legend;
  private readonly host: Host;
  private readonly session: GameSession;
  private readonly view: MazeView;
  private readonly hasJumps: boolean;
  private readonly another: (() => Course) | undefined;
  private readonly leaving: Leaving = new Leaving();
  private readonly scenes: WeakMap<object, GameScene> = new WeakMap();
  private hasTrail = true;
  private notice: Notice | undefined;

  constructor(host: Host, session: GameSession, notice?: Notice) {
    this.legend = gameLegend(session.maze);
    this.host = host;
    this.session = session;
    this.view = new MazeView(host.charset);
    this.hasJumps = hasJumps(boardOf(session.maze));
    this.another = courseMaker(optionsLike(session));
    this.notice = notice;
  }

  bindings(): Binding[] {
    const { session, another } = this;
    const isSlanted = hasSlants(session.maze);
    const steer = (key: Key): void => {
      const steering = ARROW_KEYS.get(key) ?? SLANT_KEYS.get(key);
      if (steering !== undefined) this.act(() => session.steer(steering.point, steering.gait));
    };
    const jump = (key: Key): void =>
      this.act(() => session.move(jumpsFrom(session.game)[key === "enter" ? 0 : Number(key) - 1] ?? NONE, "step"));
    const runKeys = [...keysOf(ARROW_KEYS, "run"), ...(isSlanted ? keysOf(SLANT_KEYS, "run") : [])];
    const canGoBack = session.putAside !== undefined;
    return present(
      {
        keys: keysOf(ARROW_KEYS, "step"),
        name: screenText.arrows(),
        brief: text.move(),
        help: text.moveHelp(),
        act: steer,
      },
      isSlanted && {
        keys: keysOf(SLANT_KEYS, "step"),
        name: "y u b n",
        brief: text.slant(),
        help: text.slantHelp(),
        act: steer,
      },
      canGoBack && {
        keys: ["z"],
        name: "z",
        brief: isBegun(session.game) ? undefined : text.goBack(),
        help: text.goBackHelp(),
        act: () => this.act(() => session.goBack()),
      },
      { keys: ["space"], name: screenText.space(), brief: text.run(), help: text.runHelp(), act: () => this.runOn() },
      { keys: runKeys, name: text.shiftMove(), help: text.runThatWayHelp(), act: steer },
      this.hasJumps && {
        keys: ["enter", ..."123456789"],
        name: screenText.enter(),
        help: text.jumpHelp(),
        act: jump,
      },
      boardOf(session.maze).floors !== null && {
        keys: [...STAIRS_KEYS.keys()],
        name: "< >",
        help: text.stairsHelp(),
        act: (key) => this.act(() => session.climb(STAIRS_KEYS.get(key) ?? 1)),
      },
      {
        keys: ["i"],
        name: "i",
        brief: text.hint(),
        help: text.hintHelp({ penalty: HINT_PENALTY }),
        act: () => this.hint(),
      },
      { keys: ["f"], name: "f", brief: text.fog(), help: text.fogHelp(), act: () => this.toggleFog() },
      { keys: ["t"], name: "t", help: text.trailHelp(), act: () => this.toggleTrail() },
      {
        keys: ["r"],
        name: "r",
        brief: text.restart(),
        help: text.restartHelp(),
        act: () => this.act(() => session.restart()),
      },
      another && { keys: ["n"], name: "n", brief: text.new(), help: text.newHelp(), act: () => this.skipTo(another()) },
      closeBinding(() => this.leaving.attempt(session) && this.host.close(), screenText.quit(), text.quitHelp()),
    );
  }

  tick(elapsed: number): void {
    this.session.tick(elapsed);
  }

  frameDelay(): number | undefined {
    return this.session.isRunning ? CLOCK_MS : undefined;
  }

  suspend(): void {
    this.session.flush();
  }

  abandon(): void {
    this.session.leave();
  }

  draw(room: Room): string[] {
    const { session, hasTrail } = this;
    const { game, attemptKey } = session;
    const gameScene = this.scenes.get(attemptKey) ?? new GameScene();
    this.scenes.set(attemptKey, gameScene);
    const scene = gameScene.at(game, { ghost: session.ghostPosition, hasTrail });
    const body = (inner: Room): readonly string[] => centre(this.view.draw(scene, inner), inner).lines;
    // The notice tells where the exit is when it is out of sight, so the maze is drawn first.
    const usual = body({ columns: room.columns, rows: Math.max(room.rows - CHROME_ROWS, 0) });
    const showsExit = game.maze.goals.some((goal) => this.view.shows(goal));
    const moves = movesOf(game);
    const { problem } = session.archive;
    const unsaved = problem === undefined ? undefined : { text: gameText.notSaved({ problem }), isProblem: true };
    return drawPage(
      {
        title: wordCategory(session.category),
        subtitle: game.maze.code,
        figures: figuresAt(
          game,
          moves,
          text.figures({ hints: game.hints.length, moves, time: formatClock(game.time) }),
        ),
        notice: this.leaving.warning ?? this.notice ?? unsaved ?? { text: statusLine(session, showsExit) },
        bindings: this.bindings(),
        body: (inner) => (inner.rows === usual.length ? usual : body(inner)),
      },
      room,
    );
  }

  /** Whatever changes the game clears the notices, and a win leads to its review. */
  private act(change: () => void): void {
    const { host, session } = this;
    const before = session.game;
    change();
    if (session.game === before) return;
    this.notice = undefined;
    this.leaving.cancel();
    if (session.result === undefined) return;
    host.replace(new ReviewScreen(host, session, session.result, (next) => new PlayScreen(host, next)));
  }

  private runOn(): void {
    this.act(() => {
      if (!this.session.runOnward() && !this.session.isTrapped) this.notice = { text: text.choice() };
    });
  }

  private hint(): void {
    const { session } = this;
    this.act(() => session.hint());
    // If the hint begins with stairs or a link, no stars may be in sight, and the status line says which key to press.
    const beginsWithJump = jumpsFrom(session.game).includes(hintShown(session.game)[0]);
    if (!session.isTrapped && !beginsWithJump) this.notice = { text: text.followHint({ penalty: HINT_PENALTY }) };
  }

  private toggleTrail(): void {
    this.hasTrail = !this.hasTrail;
  }

  private toggleFog(): void {
    const { game } = this.session;
    if (movesOf(game) === 0) this.act(() => this.session.setFog(!game.hasFog));
    else this.notice = { text: text.fogHolds() };
  }

  /** A save that fails is not lost by this, since the archive holds on to it. */
  private skipTo(course: Course): void {
    const { host, session } = this;
    if (isBegun(session.game)) session.leave();
    host.replace(new PlayScreen(host, new GameSession(host.archive, startOn(course, session.game.hasFog))));
  }
}
