import type { Translation } from "../catalogue.ts";
import type { mazeFlagText as english } from "../en/maze-flags.ts";

export const mazeFlagText: Translation<typeof english> = {
  mazeHeading: "迷宫",
  newMazeHeading: "新迷宫",
  readingHeading: "读取",
  outputHeading: "输出",

  size: "宽和高，只给一个数则两者相同；圆形迷宫为环数",
  seed: "一个数或任意文字；种子相同，迷宫就相同（默认：随机）",
  braid: "把多大比例的死胡同打通成环路，0 到 1",
  floors: "这种尺寸的楼层数，1 到 {most}，并排画出，用楼梯相连；不用于圆形",
  keys: "钥匙数，0 到 {most}，每把钥匙开通往终点路上的一道门",
  ends: "起点和终点：corners（两角，默认）或 farthest（在边缘上，相距很远）",
  from: "起点：从 0 数起的列和行，列跨所有楼层连续计数",
  to: "终点",
  notPoint: "{flag} 需要列和行，例如 3,5，不能是 {typed}",
  notForLayout: "不能用于竞赛文件，那种文件只有一张普通网格",
  mask: "用字符画或剪影图片作为迷宫的轮廓",
  difficulty: "{choices}：在这个尺寸的迷宫中按难度挑选",
  solver: "{choices}（默认：最快的精确算法）",
  list: "{purpose}：{choices}",
  speed: "正常速度的多少倍（默认：1）",

  needsFile: "用于读取文件，但没有给出文件",
  makesNewMaze: "用于生成新迷宫，不能与迷宫文件或迷宫码同时使用",
  weave: "在可以立交的地方（一条通道从另一条下面穿过）做成多大比例，0 到 1；只用于 square 迷宫",
};
