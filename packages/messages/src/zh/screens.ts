import type { Translation } from "../catalogue.ts";
import type { screenText as english } from "../en/screens.ts";

export const screenText: Translation<typeof english> = {
  help: "帮助",
  helpBrief: "帮助",
  tooSmall: "窗口太小",
  needs: "至少 {columns}x{rows}",

  anyKey: "任意键",
  arrows: "方向键",
  space: "空格",
  enter: "回车",
  upDown: "上/下",
  leftRight: "左/右",

  back: "返回",
  more: "下一页",
  quit: "退出",
  leave: "离开",

  paused: "已暂停",
  done: "完成",
  play: "播放",
  pause: "暂停",
  pauseHelp: "暂停或继续播放",
  speed: "速度",
  speedHelp: "加快或减慢（也可用上、下键）",
  step: "单步",
  stepHelp: "后退或前进一步（也可用 , 和 .）",
  seek: "跳转",
  seekHelp: "跳到全程的十分之几处",
  end: "结尾",
  endHelp: "跳到结尾",
  again: "重播",
  againHelp: "回到开头",
};
