import type { Point } from "@bearings/core";
import { boardOf, type Grid, NONE, pointOf } from "@bearings/core/internal/maze";
import { crowdText as text } from "@bearings/messages/crowd";
import { type MarkStyle, type Overlay, positionsOverlay, type Room, stack } from "@bearings/render-ascii";
import { Timeline } from "@bearings/view-models";
import { CrowdRecording, type CrowdTrial, UNIT_STATUSES } from "@bearings/view-models/crowd";
import { centre, drawPage } from "../layout.tsx";
import { MazeView } from "../maze-view.ts";
import { type Binding, closeBinding, type Host, type Legend, type Screen } from "../screen.ts";
import { Transport } from "../transport.ts";

const STEPS_A_SECOND = 10;

/** The style of each status, in the order of UNIT_STATUSES. */
const STYLES: readonly MarkStyle[] = ["moving", "arrived", "stuck", "stuck"];

/** How far each key moves the view, in positions. */
const PANS: Readonly<Record<string, Point>> = {
  w: { x: 0, y: -8 },
  a: { x: -16, y: 0 },
  s: { x: 0, y: 8 },
  d: { x: 16, y: 0 },
};

/** A crowd on its way, forwards and backwards. On a map that is larger than the window, the view follows one unit. */
export class CrowdScreen implements Screen {
  readonly legend: Legend = {
    moving: text.movingMark(),
    arrived: text.arrivedMark(),
    stuck: text.stuckMark(),
    visited: text.goalMark(),
  };
  private readonly host: Host;
  private readonly name: string;
  private readonly recording: CrowdRecording;
  private readonly transport: Transport;
  private readonly view: MazeView;
  private readonly grid: Grid;
  private readonly goals: Overlay;
  private followed = 0;
  /** Where the view was moved by hand, or NONE while it follows. */
  private pannedTo: number = NONE;

  constructor(host: Host, name: string, trial: CrowdTrial, speed?: number) {
    const { grid } = boardOf(trial.map);
    this.host = host;
    this.name = name;
    this.recording = new CrowdRecording(trial);
    this.transport = new Transport(new Timeline(this.recording), speed);
    this.view = new MazeView(host.charset);
    this.grid = grid;
    this.goals = positionsOverlay(
      trial.trips.map(({ to }) => grid.positionOf(to.x, to.y)),
      "visited",
    );
  }

  bindings(): Binding[] {
    const { transport } = this;
    return [
      transport.pauseBinding(),
      transport.stepBinding(),
      transport.speedBinding(),
      transport.endBinding(),
      transport.againBinding(),
      { keys: Object.keys(PANS), name: "wasd", brief: text.pan(), help: text.panHelp(), act: (key) => this.pan(key) },
      { keys: ["tab"], name: "tab", brief: text.follow(), help: text.followHelp(), act: () => this.followNext() },
      closeBinding(() => this.host.close()),
    ];
  }

  tick(elapsed: number): void {
    this.transport.tick(elapsed, STEPS_A_SECOND);
  }

  frameDelay(): number | undefined {
    return this.isBehind ? 1 : this.transport.frameDelay;
  }

  draw(room: Room): string[] {
    const { recording, transport } = this;
    transport.timeline.tick(0);
    const { positions, statuses, counts } = recording.frame;
    const styles = new Map(Array.from(positions, (position, unit) => [position, STYLES[statuses[unit]]]));
    const overlay = stack((position) => styles.get(position), this.goals);
    const scene = { maze: recording.trial.map, focus: this.focus, overlay };
    return drawPage(
      {
        title: text.title({ units: positions.length }),
        subtitle: this.name,
        figures: `${text.step({ step: recording.step })}  ${transport.label}`,
        notice: { text: text.counts(counts) },
        bindings: this.bindings(),
        body: (inner) => centre(this.view.draw(scene, inner), inner).lines,
      },
      room,
    );
  }

  private get isBehind(): boolean {
    return this.recording.step < Math.floor(this.transport.timeline.time);
  }

  private get focus(): number {
    return this.pannedTo === NONE ? this.recording.frame.positions[this.followed] : this.pannedTo;
  }

  private pan(key: string): void {
    const { grid } = this;
    const { x, y } = pointOf(grid, this.focus);
    const within = (value: number, side: number): number => Math.min(Math.max(value, 0), side - 1);
    this.pannedTo = grid.positionOf(within(x + PANS[key].x, grid.width), within(y + PANS[key].y, grid.height));
  }

  /** Follows the next unit that has not arrived, if there is one. */
  private followNext(): void {
    const { statuses } = this.recording.frame;
    const others = Array.from(statuses, (_, turn) => (this.followed + 1 + turn) % statuses.length);
    this.followed = others.find((unit) => UNIT_STATUSES[statuses[unit]] !== "arrived") ?? others[0];
    this.pannedTo = NONE;
  }
}
