import { recipeFor } from "@bearings/core/internal/generate";
import { boardOf, pointOf } from "@bearings/core/internal/maze";
import { joinSentences } from "@bearings/messages/facts/terms";
import { screenText } from "@bearings/messages/screens";
import { watchScreenText as text } from "@bearings/messages/watch-screens";
import { pictureOf, type Room } from "@bearings/render-ascii";
import { Timeline } from "@bearings/view-models";
import type { Lesson, Stage } from "@bearings/view-models/watch";
import chalk from "chalk";
import { columnsOf, fit, spaces } from "../../terminal/columns.ts";
import { floorsAndKeysLegend } from "../floors-and-keys-legend.ts";
import { type Block, centre, drawPage, sideBySide } from "../layout.tsx";
import { MazeView } from "../maze-view.ts";
import { type Binding, closeBinding, type Host, type Legend, present, type Screen } from "../screen.ts";
import { Transport } from "../transport.ts";
import { findingLines } from "./asides.ts";
import { carvingView } from "./carving-view.ts";
import { arrangePanels, PANEL_GAP } from "./panels.ts";
import { lessonOf, onNewMaze, type Plan, withNextSolver } from "./plan.ts";
import { searchView } from "./search-view.ts";
import type { LaneView, StageView } from "./stage-view.ts";

const STEP_MS = 80;
/** A stage lasts at most this long. One with more steps plays them faster. */
const STAGE_MS = 20_000;
/** The shortest time for a step. A frame thus has a few hundred steps at most, and costs about the same on any maze. */
const LEAST_STEP_MS = 0.1;
/**
 * The view waits this long between moves. A search jumps around its frontier, and following every jump would be
 * unreadable.
 */
const CAMERA_REST_MS = 1200;
/** With less room for each maze, a race shows its scoreboard alone. */
const LEAST_PANEL_ROWS = 3;
const ASIDE_COLUMNS = 39;
const LEAST_ASIDE_ROWS = 16;
const LEAST_MAZE_COLUMNS = 16;

interface Camera {
  readonly view: MazeView;
  focus?: number;
  movedAt: number;
}

/** Plays a lesson, forwards and backwards. */
export class WatchScreen implements Screen {
  private readonly host: Host;
  private readonly plan: Plan;
  private readonly lesson: Lesson;
  private readonly views: readonly StageView[];
  private readonly transport: Transport;
  private readonly cameras: Map<LaneView, Camera> = new Map();
  private time = 0;
  private toldLane = 0;
  /** Whether the pseudocode shows, once a key has chosen that. */
  private wantsAside: boolean | undefined = undefined;
  private hasAside = false;

  constructor(host: Host, plan: Plan, speed?: number) {
    const lesson = lessonOf(plan);
    const recipes = plan.recipes.map((options) => recipeFor(options));
    this.host = host;
    this.plan = plan;
    this.lesson = lesson;
    this.views = lesson.stages.map(({ watch }) =>
      watch.kind === "carving" ? carvingView(watch, recipes) : searchView(watch, lesson.diagonals),
    );
    this.transport = new Transport(new Timeline(lesson), speed);
  }

  get legend(): Legend {
    return {
      current: text.current(),
      frontier: text.frontier(),
      visited: text.visitedMark(),
      abandoned: text.abandoned(),
      route: text.route(),
      stuck: text.faultMark(),
      ...floorsAndKeysLegend(this.stage.watch.lanes[0].maze),
    };
  }

  bindings(): Binding[] {
    const { transport, host, plan, lesson, stage, view } = this;
    const { timeline } = transport;
    const last = lesson.stages[lesson.stages.length - 1];
    const [again, next] = [onNewMaze(plan, lesson), withNextSolver(plan, lesson)];
    const tellNext = (): void => {
      this.toldLane = (this.toldLane + 1) % view.lanes.length;
    };
    return present(
      transport.pauseBinding(),
      transport.stepBinding(),
      lesson.stops.length > 0 && {
        keys: ["f"],
        name: "f",
        brief: text.fault(),
        help: text.faultHelp(),
        act: () => timeline.scrubTo(lesson.stops.find((stop) => stop > timeline.time) ?? lesson.stops[0]),
      },
      transport.speedBinding(),
      transport.endBinding(),
      stage !== last && {
        keys: ["enter"],
        name: screenText.enter(),
        brief: text.skip(),
        help: text.skipHelp(),
        act: () => transport.jumpTo(last.start),
      },
      view.lanes.length > 1 && { keys: ["tab"], name: "tab", help: text.nextLaneHelp(), act: tellNext },
      stage === last &&
        next && {
          keys: ["tab"],
          name: "tab",
          brief: text.nextSolver(),
          help: text.nextSolverHelp(),
          act: () => this.switchTo(next(), last.start),
        },
      again && {
        keys: ["n"],
        name: "n",
        brief: text.new(),
        help: text.newHelp(),
        act: () => this.switchTo(again(), 0),
      },
      view.lanes.length === 1 && {
        keys: ["c"],
        name: "c",
        brief: plan.run ? undefined : text.notes(),
        help: text.notesHelp(),
        act: () => {
          this.wantsAside = !this.hasAside;
        },
      },
      transport.seekBinding(stage.start, stage.watch.length),
      transport.againBinding(),
      closeBinding(() => host.close()),
    );
  }

  tick(elapsed: number): void {
    this.time += elapsed;
    const stepMs = Math.max(Math.min(STEP_MS, STAGE_MS / this.stage.watch.length), LEAST_STEP_MS);
    this.transport.tick(elapsed, 1000 / stepMs);
  }

  frameDelay(): number | undefined {
    return this.transport.frameDelay;
  }

  draw(room: Room): string[] {
    const { view, transport } = this;
    const isRace = view.lanes.length > 1;
    const told = view.lanes[this.toldLane];
    transport.timeline.tick(0);
    const sentence = isRace ? text.told({ name: told.title, sentence: told.tell() }) : told.tell();
    const { watch } = this.stage;
    const isPartlyMarked = watch.kind === "search" && watch.lanes.some((lane) => lane.isTruncated && lane.hasEnded);
    return drawPage(
      {
        title: isRace ? text.race() : view.title,
        subtitle: view.subtitle,
        figures: isRace ? transport.label : `${view.figure()}  ${transport.label}`,
        notice: {
          text: joinSentences([isPartlyMarked && text.partlyMarked(), sentence]),
          isLong: isPartlyMarked || (this.plan.run !== undefined && !transport.timeline.isPlaying),
        },
        bindings: this.bindings(),
        body: ({ columns, rows }) => {
          const findings = findingLines(this.stage.watch.lanes[0], { columns, rows: rows >> 1 });
          const inner = { columns, rows: rows - findings.length };
          return [...(isRace ? this.drawRace(inner) : centre(this.drawAlone(told, inner), inner)).lines, ...findings];
        },
      },
      room,
    );
  }

  private get stage(): Stage {
    return this.lesson.stageAt(this.transport.timeline.time);
  }

  private get view(): StageView {
    return this.views[this.lesson.stages.indexOf(this.stage)];
  }

  private switchTo(plan: Plan, time: number): void {
    const next = new WatchScreen(this.host, plan, this.transport.speed);
    next.wantsAside = this.wantsAside;
    next.transport.jumpTo(time);
    this.host.replace(next);
  }

  private drawLane(lane: LaneView, room: Room): Block {
    const camera = this.cameras.get(lane) ?? { view: new MazeView(this.host.charset), movedAt: -Infinity };
    this.cameras.set(lane, camera);
    const scene = lane.scene();
    const isLost = !camera.view.shows(pointOf(boardOf(scene.maze).grid, scene.focus));
    if (
      camera.focus === undefined ||
      (isLost && (!this.transport.timeline.isPlaying || this.time - camera.movedAt > CAMERA_REST_MS))
    ) {
      camera.focus = scene.focus;
      camera.movedAt = this.time;
    }
    return camera.view.draw({ ...scene, focus: camera.focus }, room);
  }

  /** The pseudocode shows unless it would crop a maze that fits without it. */
  private drawAlone(lane: LaneView, room: Room): Block {
    const narrowest = pictureOf(lane.scene().maze, { charset: this.host.charset }).columns;
    const left = room.columns - ASIDE_COLUMNS - PANEL_GAP;
    const isCropped = narrowest > left && narrowest <= room.columns;
    this.hasAside = left >= LEAST_MAZE_COLUMNS && (this.wantsAside ?? !isCropped);
    const aside = this.hasAside ? lane.aside({ columns: ASIDE_COLUMNS, rows: room.rows }) : [];
    if (aside.length === 0) return this.drawLane(lane, room);
    const maze = this.drawLane(lane, { ...room, columns: left });
    // The block keeps its height as the frontier grows, so that the maze stands still.
    const rows = Math.min(Math.max(maze.lines.length, LEAST_ASIDE_ROWS), room.rows);
    const lines = lane.aside({ columns: ASIDE_COLUMNS, rows });
    const padded = Array.from({ length: rows }, (_, row) => lines[row] ?? spaces(ASIDE_COLUMNS));
    return sideBySide([maze, { columns: ASIDE_COLUMNS, lines: padded }], PANEL_GAP);
  }

  private drawRace({ columns, rows }: Room): Block {
    const { lanes } = this.view;
    const [heading, ...scores] = this.view.scoreboard(columns, this.host.charset);
    const { across, room } = arrangePanels(lanes.length, { columns, rows: rows - 1 - scores.length });
    const panels = (room.rows < LEAST_PANEL_ROWS ? [] : lanes).map((lane): Block => {
      const maze = this.drawLane(lane, room);
      const width = Math.min(Math.max(maze.columns, columnsOf(lane.title)), room.columns);
      const name = chalk.bold(fit(lane.title, width));
      return { columns: width, lines: [name, ...centre(maze, { columns: width, rows: maze.lines.length }).lines] };
    });
    const bands = Array.from({ length: Math.ceil(panels.length / across) }, (_, band) =>
      sideBySide(panels.slice(band * across, (band + 1) * across), PANEL_GAP),
    );
    const width = Math.min(Math.max(bands[0]?.columns ?? 0, columnsOf(heading), ...scores.map(columnsOf)), columns);
    const mazes = bands.flatMap((band) => centre(band, { columns: width, rows: band.lines.length }).lines);
    const gap = mazes.length + scores.length + 1 < rows ? [fit("", width)] : [];
    const top = scores.length < rows ? [...mazes, ...gap, chalk.dim(fit(heading, width))] : [];
    return centre({ columns: width, lines: [...top, ...scores.map((line) => fit(line, width))] }, { columns, rows });
  }
}
