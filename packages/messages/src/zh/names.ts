import type { Translation } from "../catalogue.ts";
import type { nameText as english } from "../en/names.ts";

export const nameText: Translation<typeof english> = {
  blocks: "方块",
  square: "方格",
  hex: "六边形",
  triangle: "三角形",
  circle: "圆形",
  staggered: "交错菱形",

  backtracker: "递归回溯",
  prim: "Prim 算法",
  kruskal: "Kruskal 算法",
  wilson: "Wilson 算法",
  "aldous-broder": "Aldous–Broder 算法",
  "hunt-and-kill": "猎杀算法",
  "growing-tree": "生长树",
  eller: "Eller 算法",
  sidewinder: "响尾蛇算法",
  "binary-tree": "二叉树",
  division: "递归分割",

  bfs: "广度优先搜索",
  dfs: "深度优先搜索",
  dijkstra: "Dijkstra 算法",
  astar: "A* 算法",
  greedy: "贪心最佳优先",
  bidirectional: "双向搜索",
  jps: "跳点搜索",
  "row-jump": "按行跳跃",
  "wall-follower": "沿墙走",
  tremaux: "Trémaux 算法",
  "dead-end-fill": "死胡同填充",

  corners: "两角",
  farthest: "相距最远",

  easy: "简单",
  medium: "中等",
  hard: "困难",
  rising: "由易到难",

  never: "不允许",
  "no-corners": "不可擦过墙角",
  "one-corner": "可擦过一个墙角",
  always: "总是允许",
  caves: "洞穴",
  dungeon: "地牢",
};
