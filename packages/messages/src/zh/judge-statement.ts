import type { Translation } from "../catalogue.ts";
import type { statementText as english } from "../en/judge-statement.ts";

export const statementText: Translation<typeof english> = {
  title: "迷宫",
  task: "在迷宫中找出一条从{hasFreeEnds, select, true {起点到终点} other {{hasBorder, select, true {围墙内} other {}}左上角到右下角}}的{anyRoute, select, true {路径} other {最短路径}}。每一步可以向上、下、左、右走到一个不是墙的方格。",
  sizes: "迷宫有 {leastRows} 至 {mostRows} 行、{leastColumns} 至 {mostColumns} 列。行号和列号从 {base} 开始。",
  inputFile: "从这个文件读入：",
  input: "输入格式如下：",
  parts: "其中：",
  part: "{part, select, h {行数} w {列数} n {行数，也是列数} sr {起点的行号} sc {起点的列号} gr {终点的行号} gc {终点的列号} k {墙的个数} grid {每行方格占一行} other {每个墙的行号和列号占一行}}",
  symbols: "方格的含义：",
  role: "{role, select, wall {墙} floor {通路} start {起点} other {终点}}",
  outputFile: "把答案写入这个文件：",
  marker: "答案须在最后输出，并紧跟在这段文字之后：",
  answer:
    "输出{answer, select, moves {步数。} cells {路径上的格数（含起点和终点）。} path {从起点到终点路径上每一格的行号和列号。} letters { YES、步数，以及每一步的方向 L、R、U 或 D。} grid {原来的迷宫，并用一种新符号在其中画出路径，例如：} other { YES（若有路可走）。}}",
  alwaysRoute: "保证有路可走。",
  none: "无路可走时，只输出：",
};
