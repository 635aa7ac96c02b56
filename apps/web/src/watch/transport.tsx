import type { CSSProperties, KeyboardEvent, ReactNode } from "react";
import { ARROW_HEADINGS } from "../canvas/keys.ts";
import { useChanges } from "../state/store.ts";
import { IconButton } from "../ui/button.tsx";
import { Select } from "../ui/fields.tsx";
import { useKeys } from "../ui/use-keys.ts";
import type { Timeline } from "./timeline.ts";

interface Props {
  readonly timeline: Timeline;
  readonly showTime: (time: number) => string;
  readonly speeds: readonly { value: number; label: string }[];
  readonly speed: number;
  readonly onSpeed: (speed: number) => void;
}

/** The buttons, scrubber and keys of a timeline. */
export function Transport({ timeline, showTime, speeds, speed, onSpeed }: Props): ReactNode {
  useChanges(timeline);
  const { length } = timeline.track;
  const time = Math.floor(Math.min(timeline.time, length));
  const shortcuts: Record<string, (() => void) | undefined> = {
    " ": () => timeline.toggle(),
    ",": () => timeline.step(-1),
    ".": () => timeline.step(1),
  };
  useKeys(({ key, ctrlKey, metaKey }) => {
    const action = ctrlKey || metaKey ? undefined : shortcuts[key];
    action?.();
    return action !== undefined;
  });

  const stepByArrow = (event: KeyboardEvent): void => {
    const heading = ARROW_HEADINGS[event.key];
    if (heading === undefined) return;
    event.preventDefault();
    timeline.step(heading.x > heading.y ? 1 : -1);
  };

  const [icon, label] = timeline.isPlaying
    ? (["pause", "Pause"] as const)
    : timeline.isAtEnd
      ? (["again", "Play again"] as const)
      : (["play", "Resume"] as const);
  return (
    <div className="transport">
      <div className="row">
        <IconButton icon="first" label="Go to the start" onClick={() => timeline.scrubTo(0)} />
        <IconButton icon="left" label="Step back" onClick={() => timeline.step(-1)} />
        <IconButton icon={icon} label={label} isPrimary onClick={() => timeline.toggle()} />
        <IconButton icon="right" label="Step forward" onClick={() => timeline.step(1)} />
        <IconButton icon="last" label="Skip to the end" onClick={() => timeline.scrubTo(Infinity)} />
      </div>
      <input
        type="range"
        className="scrubber"
        aria-label="Timeline"
        aria-valuetext={`${showTime(time)} of ${showTime(length)}`}
        max={length}
        value={time}
        style={{ "--played": time / (length || 1) } as CSSProperties}
        onChange={({ target }) => timeline.scrubTo(target.valueAsNumber)}
        onKeyDown={stepByArrow}
      />
      <span className="time" style={{ minWidth: `${2 * showTime(length).length + 2}ch` }}>
        {showTime(time)} / {showTime(length)}
      </span>
      <Select label="Speed" value={speed} choices={speeds} onChange={onSpeed} />
    </div>
  );
}
