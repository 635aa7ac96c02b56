import { learnText } from "@bearings/messages/learn";
import { type CSSProperties, type KeyboardEvent, type ReactNode, useSyncExternalStore } from "react";
import { ARROW_HEADINGS } from "../canvas/keys.ts";
import { useChanges } from "../state/store.ts";
import { IconButton } from "../ui/button.tsx";
import { Select } from "../ui/fields.tsx";
import { useKeys } from "../ui/use-keys.ts";
import type { Player } from "./player.ts";

interface Props {
  readonly player: Player;
  readonly showTime: (time: number) => string;
  readonly speeds: readonly { value: number; label: string }[];
  readonly speed: number;
  readonly onSpeed: (speed: number) => void;
}

/** The buttons, scrubber and keys of a timeline. */
export function Transport({ player, showTime, speeds, speed, onSpeed }: Props): ReactNode {
  const { timeline } = player;
  useChanges(player);
  // The scrubber must follow the pointer at once, and not with the next frame.
  useSyncExternalStore(timeline.subscribe, () => (timeline.isPlaying ? undefined : timeline.time));
  const { length } = timeline.track;
  const time = Math.floor(timeline.time);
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
    ? (["pause", learnText.pause()] as const)
    : timeline.isAtEnd
      ? (["again", learnText.playAgain()] as const)
      : (["play", learnText.resume()] as const);
  return (
    <div className="transport">
      <div className="row">
        <IconButton icon="first" label={learnText.toStart()} onClick={() => timeline.scrubTo(0)} />
        <IconButton icon="left" label={learnText.stepBack()} onClick={() => timeline.step(-1)} />
        <IconButton icon={icon} label={label} isPrimary onClick={() => timeline.toggle()} />
        <IconButton icon="right" label={learnText.stepForward()} onClick={() => timeline.step(1)} />
        <IconButton icon="last" label={learnText.toEnd()} onClick={() => timeline.scrubTo(Infinity)} />
      </div>
      <input
        type="range"
        className="scrubber"
        aria-label={learnText.timeline()}
        aria-valuetext={learnText.timeOf({ time: showTime(time), length: showTime(length) })}
        max={length}
        value={time}
        style={{ "--played": time / (length || 1) } as CSSProperties}
        onChange={({ target }) => timeline.scrubTo(target.valueAsNumber)}
        onKeyDown={stepByArrow}
      />
      <span className="time" style={{ minWidth: `${2 * showTime(length).length + 2}ch` }}>
        {showTime(time)} / {showTime(length)}
      </span>
      <Select label={learnText.speed()} value={speed} choices={speeds} onChange={onSpeed} />
    </div>
  );
}
