import type { Translation } from "../catalogue.ts";
import type { watchScreenText as english } from "../en/watch-screens.ts";

export const watchScreenText: Translation<typeof english> = {
  carving: "生成：{name}",
  searching: "搜索：{name}",
  race: "竞赛",
  seeds: "种子 {seeds}",
  step: "第 {step, number} 步",
  visited: "已访问 {count, number}",
  told: "{name}：{sentence}",

  current: "上一步所在的位置",
  frontier: "边界：在队列、栈或堆中等待的格子",
  visitedMark: "已访问",
  abandoned: "已回溯或已填上",
  route: "找到的路径",

  skip: "跳过",
  skipHelp: "跳过生成过程",
  nextLaneHelp: "改为讲解下一个算法",
  nextSolver: "换算法",
  nextSolverHelp: "在同一个迷宫上换下一个寻路算法",
  new: "新迷宫",
  newHelp: "换一个新迷宫再看",

  carved: "用 {steps, number} 步生成了 {code}。",
  theMaze: "迷宫",
  truncated: "过程太长，未能完整显示。",
  tiles: "{count, number} 格",
  cells: "{count, number} 格",
  found:
    "访问 {visited}后，找到一条 {moves, number} 步的{isShortest, select, true {最短} other {}}路径{hasCost, select, true {（代价 {cost, number}）} other {}}。",
  notFound: "访问 {visited}后仍未找到路径（{status}）。",

  solver: "寻路算法",
  unitsVisited: "访问的{isTiled, select, true {方块} other {格子}}",
  moves: "步数",
  cost: "代价",
  againstShortest: "与最短路径相比",
  none: "无",
  shortest: "最短",
  excess: "比 {least, number} 多 {excess, number}（+{share}）",
  generator: "生成算法",
  steps: "步骤",
  deadEnds: "死胡同",
  ofOpen: "占可走{isTiled, select, true {方块} other {格子}}",
  junctions: "路口",
  longest: "最长路径",
  solution: "解的步数",
};
