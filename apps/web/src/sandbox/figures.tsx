import type { Point } from "@bearings/core";
import { type Board, NONE } from "@bearings/core/internal/maze";
import { UNIT_STATUSES } from "@bearings/view-models/crowd";
import type { CrowdPlayer, Findings, WalkFrame } from "@bearings/view-models/sandbox";
import { type ReactNode, useEffect, useRef } from "react";
import type { Camera } from "../canvas/camera.ts";
import { everyFrame, type FrameTask, stopFrames } from "../canvas/frames.ts";
import { css, type Palette } from "../canvas/palette.ts";
import { useChanges } from "../state/store.ts";

/** A unit's radius in tiles, and its smallest radius in CSS pixels. */
const UNIT_RADIUS = 0.36;
const LEAST_UNIT_RADIUS = 1.5;
/** A longer move is a jump over a link, which is not animated as a slide. */
const LONGEST_SLIDE = 1.8;
const DOOR_COLOUR = "#a8672b";

interface Props {
  readonly board: Board;
  readonly camera: Camera;
  readonly palette: Palette;
  readonly player: CrowdPlayer;
  readonly doors: readonly number[];
  /** The first end of a link that waits for its second, or NONE. */
  readonly linkFrom: number;
  /** For free movement: the radius of a body, and its route. */
  readonly body: number;
  readonly lines: Findings["lines"];
}

/** Units, doors and a free route, on a canvas of their own, so that the map beneath is not painted again as they move. */
export function Figures(props: Props): ReactNode {
  const { camera, player } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const lastFrame = useRef<number>(undefined);
  useChanges(camera);
  useChanges(player);
  useEffect(() => {
    const frame: FrameTask = (_, now) => {
      const isSliding = player.tick(now - (lastFrame.current ?? now));
      lastFrame.current = isSliding ? now : undefined;
      if (canvas.current !== null) paint(canvas.current, props);
      return isSliding;
    };
    everyFrame("advance", frame);
    return () => stopFrames(frame);
  });
  return <canvas ref={canvas} className="figures" style={{ ...camera.view, left: -camera.x, top: -camera.y }} />;
}

function paint(canvas: HTMLCanvasElement, props: Props): void {
  const { view, scale, x, y } = props.camera;
  const [width, height] = [view.width, view.height].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  context.transform(scale, 0, 0, scale, x, y);
  paintLines(context, props);
  paintDoors(context, props);
  paintUnits(context, props);
}

/** The route, over the band that the body sweeps. */
function paintLines(context: CanvasRenderingContext2D, { lines, body, palette }: Props): void {
  context.save();
  context.beginPath();
  for (const line of lines) {
    for (const [index, { x, y }] of line.entries()) context[index === 0 ? "moveTo" : "lineTo"](x + 0.5, y + 0.5);
  }
  Object.assign(context, { strokeStyle: css(palette.route), lineCap: "round", lineJoin: "round", lineWidth: 0.12 });
  context.stroke();
  Object.assign(context, { globalAlpha: 0.18, lineWidth: 2 * body });
  context.stroke();
  context.restore();
}

function paintDoors(context: CanvasRenderingContext2D, { board, doors, linkFrom, palette }: Props): void {
  context.lineWidth = 0.12;
  context.fillStyle = DOOR_COLOUR;
  context.strokeStyle = DOOR_COLOUR;
  for (const door of doors) {
    const { x, y } = board.grid.centre(door);
    context.strokeRect(x - 0.38, y - 0.38, 0.76, 0.76);
    if (!board.isFloor(door)) context.fillRect(x - 0.38, y - 0.38, 0.76, 0.76);
  }
  if (linkFrom === NONE) return;
  context.strokeStyle = css(palette.sign);
  context.beginPath();
  addDisc(context, board.grid.centre(linkFrom), UNIT_RADIUS);
  context.stroke();
}

/** The two sides differ in shape as well as in colour. A unit that cannot move on is hollow. */
function paintUnits(context: CanvasRenderingContext2D, { board: { grid }, camera, player, body }: Props): void {
  const { from, to, share } = player;
  if (from === undefined || to === undefined) return;
  const isFree = to.places !== null;
  const radius = Math.max(isFree ? body : UNIT_RADIUS, LEAST_UNIT_RADIUS / camera.scale);
  const placeIn = ({ positions, places }: WalkFrame, unit: number): Point =>
    places === null ? grid.centre(positions[unit]) : { x: places[2 * unit] + 0.5, y: places[2 * unit + 1] + 0.5 };
  for (const unit of to.positions.keys()) {
    const [before, after] = [placeIn(from, unit), placeIn(to, unit)];
    const left = Math.hypot(after.x - before.x, after.y - before.y) > LONGEST_SLIDE ? 0 : 1 - share;
    const at = { x: after.x + left * (before.x - after.x), y: after.y + left * (before.y - after.y) };
    const status = UNIT_STATUSES[to.statuses[unit]];
    const isOutbound = unit < to.outbound;
    context.fillStyle = isOutbound ? "#2f7fe0" : "#d9539b";
    context.strokeStyle = context.fillStyle;
    context.beginPath();
    if (isOutbound || isFree) addDisc(context, at, radius);
    else context.roundRect(at.x - 0.9 * radius, at.y - 0.9 * radius, 1.8 * radius, 1.8 * radius, radius / 3);
    if (isFree && !isOutbound) context.rect(at.x - radius / 6, at.y - radius / 6, radius / 3, radius / 3);
    if (status === "stuck" || status === "unreachable") context.stroke();
    else context.fill("evenodd");
  }
}

function addDisc(context: CanvasRenderingContext2D, { x, y }: Point, radius: number): void {
  context.arc(x, y, radius, 0, 2 * Math.PI);
}
