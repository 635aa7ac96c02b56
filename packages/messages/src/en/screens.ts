import { catalogue } from "../catalogue.ts";

/** What the terminal's screens share: the help, the keys and the timeline. */
export const screenText = catalogue("screenText", {
  help: "Help",
  helpBrief: "help",
  tooSmall: "Window too small",
  needs: "Needs {columns}x{rows}",

  anyKey: "any key",
  arrows: "arrows",
  space: "space",
  enter: "enter",
  upDown: "up/down",
  leftRight: "left/right",

  back: "back",
  more: "more",
  quit: "quit",
  leave: "leave",

  paused: "paused",
  done: "done",
  play: "play",
  pause: "pause",
  pauseHelp: "pause, or play on",
  speed: "speed",
  speedHelp: "faster or slower (also up, down)",
  step: "step",
  stepHelp: "one step back or forward (also , and .)",
  seek: "seek",
  seekHelp: "jump to that tenth of the way",
  end: "end",
  endHelp: "skip to the end",
  again: "again",
  againHelp: "back to the beginning",
});
