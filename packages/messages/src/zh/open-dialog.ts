import type { Translation } from "../catalogue.ts";
import type { openDialogText as english } from "../en/open-dialog.ts";

export const openDialogText: Translation<typeof english> = {
  title: "打开迷宫或录像",
  failed: "无法读取 {name}",
  choose: "选择文件…",
  kinds:
    "字符画、矩阵、竞赛题输入、图片、Tiled 和 LDtk 关卡，以及 Bearings 自己的文件。也可以把它拖放或粘贴到页面上的任何地方。",
  type: "或者输入迷宫码、链接或迷宫",
  openText: "打开这段文本",
  how: "如何读取",
  howNamed: "如何读取 {name}",
  again: "重新读取 {name}",
  follow: "使用 {advice}",
  automatic: "自动",
  none: "无",
  costs: "数字表示代价，0 是墙",
  contest: "竞赛或课程文件",
  surveyFailed: "无法列出关卡的图层",
  chooseLevel: "请选择",
  everyLayer: "所有图层",
  counted: "{name}（{count, number}）",
  wallIds: "作为墙的图块编号",
  emptyPlace: "0（空位）",
  addFiles: "添加它的图块集或关卡文件…",
};
