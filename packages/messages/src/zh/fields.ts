import type { Translation } from "../catalogue.ts";
import type { fieldText as english } from "../en/fields.ts";

export const fieldText: Translation<typeof english> = {
  shape: "形状",
  generator: "生成算法",
  width: "宽",
  height: "高",
  rings: "环数",
  seed: "种子",
  braid: "环路",
  ends: "起点和终点",
  difficulty: "难度",
  mask: "轮廓",
  solver: "寻路算法",
  diagonals: "斜向移动",
  from: "起点",
  to: "终点",
  wall: "墙",
  costs: "数字表示代价",
  inputFormat: "读取方式",
  count: "数量",
  title: "标题",
  paper: "纸张",
  font: "字体",
};
