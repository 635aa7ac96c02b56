import type { Translation } from "../catalogue.ts";
import type { panelText as english } from "../en/panels.ts";

export const panelText: Translation<typeof english> = {
  maze: "迷宫",
  newMaze: "新迷宫",
  anyDifficulty: "不限",
  sentence: "{text}。",
  onScreen: "当前迷宫",
  size: "{width, number} × {height, number}",
  rings: "{count, number} 环",
  sizeAndOrigin: "{origin}，{size}",
  masked: "按轮廓生成",
  edited: "已编辑",
  empty: "空白地图",
  linked: "来自链接",
  code: "迷宫码",
  noCode: "无",
  rating: "{score, number}，需做 {decisions, number} 次选择",
  ratingFailed: "无法评定难度",

  search: "搜索",
  standIn: "{wanted}不适用于这张地图，改用{solver}。",
  always: "总能找到代价最小的路径。",
  "equal-steps": "每步代价相同时，能找到最短路径。",
  no: "找到的路径不一定最短。",
  solvers: "寻路算法",
  chooseRacers: "选择两到四个",
  displaced: "竞赛最多 {most, number} 条赛道，{displaced}已让位给{entrant}。",
  undo: "撤销",
};
