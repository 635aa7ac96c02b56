import { boardOf, pointOf } from "@bearings/core/internal/maze";
import type { Room } from "@bearings/render-ascii";
import chalk from "chalk";
import { type Block, centre, drawPage, sideBySide } from "../layout.tsx";
import { MazeView } from "../maze-view.ts";
import { type Binding, closeBinding, type Host, type Legend, type Screen } from "../screen.ts";
import { FRAME_MS, seekBinding, Transport } from "../transport.ts";
import type { Act, Lane } from "./act.ts";
import { arrangePanels, PANEL_GAP } from "./panels.ts";
import type { Show } from "./show.ts";

const STEP_MS = 80;
/** A longer act takes quicker steps, so as to last this long. */
const ACT_MS = 20_000;
/** Even so, a frame takes a few hundred steps at most, and costs about the same on any maze. */
const LEAST_STEP_MS = 0.1;
/** A search jumps between the ends of its frontier, and a view that followed every jump could not be read. */
const CAMERA_REST_MS = 1200;
/** With less room for each maze, a race shows its scoreboard alone. */
const LEAST_PANEL_ROWS = 3;

interface Camera {
  readonly view: MazeView;
  focus?: number;
  movedAt: number;
}

/** Plays the acts of a show, forwards and backwards. */
export class WatchScreen implements Screen {
  readonly legend: Legend = {
    current: "where the last step was taken",
    frontier: "the frontier: waiting in the queue, stack or heap",
    visited: "visited",
    abandoned: "backed out of, or filled in",
    route: "the route found",
  };
  private readonly host: Host;
  private readonly show: Show;
  private readonly transport: Transport;
  private readonly cameras: Map<Lane, Camera> = new Map();
  private actIndex = 0;
  /** With a fraction, for the time since the last whole step. */
  private step = 0;
  private time = 0;
  private toldLane = 0;

  constructor(host: Host, show: Show, transport: Transport = new Transport()) {
    this.host = host;
    this.show = show;
    this.transport = transport;
  }

  bindings(): Binding[] {
    const { transport, host, act, show } = this;
    const { again, acts } = show;
    const last = acts.length - 1;
    const tellNext = (): void => {
      this.toldLane = (this.toldLane + 1) % act.lanes.length;
    };
    const optional: (Binding | false | undefined)[] = [
      this.actIndex < last && {
        keys: ["enter"],
        name: "enter",
        brief: "skip",
        help: "skip the carving",
        act: () => this.goTo(last, 0),
      },
      act.lanes.length > 1 && {
        keys: ["tab"],
        name: "tab",
        help: "tell the steps of the next algorithm",
        act: tellNext,
      },
      again && {
        keys: ["n"],
        name: "n",
        brief: "new",
        help: "the same on a new maze",
        act: () => host.replace(new WatchScreen(host, again(), transport)),
      },
    ];
    return [
      transport.pauseBinding(),
      transport.stepBinding("step", (change) => this.moveTo(Math.floor(this.step) + change)),
      transport.speedBinding(),
      {
        keys: ["e", "end"],
        name: "e",
        brief: "end",
        help: "skip to the end",
        act: () => this.goTo(last, acts[last].steps),
      },
      ...optional.filter((binding) => typeof binding === "object"),
      seekBinding((share) => this.goTo(this.actIndex, Math.floor(share * act.steps))),
      { keys: ["r", "home"], name: "r", brief: "again", help: "back to the beginning", act: () => this.goTo(0, 0) },
      closeBinding(() => host.close()),
    ];
  }

  tick(elapsed: number): void {
    this.time += elapsed;
    if (this.transport.isPaused) return;
    const stepMs = Math.max(Math.min(STEP_MS, ACT_MS / this.act.steps), LEAST_STEP_MS);
    this.moveTo(this.step + this.transport.scale(elapsed) / stepMs);
  }

  frameDelay(): number | undefined {
    return this.isStill ? undefined : FRAME_MS;
  }

  draw(room: Room): string[] {
    const { act } = this;
    const isRace = act.lanes.length > 1;
    const told = act.lanes[this.toldLane];
    const pace = this.isAtEnd ? "done" : this.transport.label;
    act.seek(Math.floor(this.step));
    return drawPage(
      {
        title: isRace ? "Race" : `${act.verb}: ${told.name}`,
        subtitle: act.code,
        figures: isRace ? pace : `${act.figure()}  ${pace}`,
        notice: { text: isRace ? `${told.name}: ${told.tell()}` : told.tell() },
        bindings: this.bindings(),
        body: (inner) => (isRace ? this.drawRace(inner) : centre(this.drawLane(told, inner), inner)).lines,
      },
      room,
    );
  }

  private get act(): Act {
    return this.show.acts[this.actIndex];
  }

  private get isAtEnd(): boolean {
    return this.actIndex === this.show.acts.length - 1 && this.step === this.act.steps;
  }

  private get isStill(): boolean {
    return this.transport.isPaused || this.isAtEnd;
  }

  private goTo(actIndex: number, step: number): void {
    this.actIndex = actIndex;
    this.step = step;
  }

  /** A step beyond either end of an act leads into its neighbour. */
  private moveTo(step: number): void {
    const { actIndex, act, show } = this;
    if (step >= act.steps + 1 && actIndex < show.acts.length - 1) this.goTo(actIndex + 1, 0);
    else if (step < 0 && actIndex > 0) this.goTo(actIndex - 1, show.acts[actIndex - 1].steps);
    else this.step = Math.max(actIndex < show.acts.length - 1 ? step : Math.min(step, act.steps), 0);
  }

  private drawLane(lane: Lane, room: Room): Block {
    const camera = this.cameras.get(lane) ?? { view: new MazeView(this.host.charset), movedAt: -Infinity };
    this.cameras.set(lane, camera);
    const scene = lane.scene();
    const isLost = !camera.view.shows(pointOf(boardOf(scene.maze).grid, scene.focus));
    if (camera.focus === undefined || (isLost && (this.isStill || this.time - camera.movedAt > CAMERA_REST_MS))) {
      camera.focus = scene.focus;
      camera.movedAt = this.time;
    }
    return camera.view.draw({ ...scene, focus: camera.focus }, room);
  }

  private drawRace({ columns, rows }: Room): Block {
    const { lanes } = this.act;
    const [heading, ...scores] = this.act.scoreboard(columns, this.host.charset);
    const { across, room } = arrangePanels(lanes.length, { columns, rows: rows - 1 - scores.length });
    const panels = (room.rows < LEAST_PANEL_ROWS ? [] : lanes).map((lane): Block => {
      const maze = this.drawLane(lane, room);
      const width = Math.min(Math.max(maze.columns, lane.name.length), room.columns);
      const name = chalk.bold(lane.name.slice(0, width).padEnd(width));
      return { columns: width, lines: [name, ...centre(maze, { columns: width, rows: maze.lines.length }).lines] };
    });
    const bands = Array.from({ length: Math.ceil(panels.length / across) }, (_, band) =>
      sideBySide(panels.slice(band * across, (band + 1) * across), PANEL_GAP),
    );
    const width = Math.min(
      Math.max(bands[0]?.columns ?? 0, heading.length, ...scores.map(({ length }) => length)),
      columns,
    );
    const fit = (line: string): string => line.slice(0, width).padEnd(width);
    const mazes = bands.flatMap((band) => centre(band, { columns: width, rows: band.lines.length }).lines);
    const gap = mazes.length + scores.length + 1 < rows ? [fit("")] : [];
    const top = scores.length < rows ? [...mazes, ...gap, chalk.dim(fit(heading))] : [];
    return centre({ columns: width, lines: [...top, ...scores.map(fit)] }, { columns, rows });
  }
}
