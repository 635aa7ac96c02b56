import type { Translation } from "../catalogue.ts";
import type { compareText as english } from "../en/compare.ts";

export const compareText: Translation<typeof english> = {
  compare: "在大量迷宫上测量生成算法或寻路算法",
  generators: "死胡同、路口、路径长度、难度和用时",
  solvers: "访问的格数、路径长度和用时",
  mazesHeading: "迷宫",
  solversHeading: "寻路算法",
  field: "要比较哪些（默认：全部）",
  runs: "迷宫的个数，种子依次加一（默认：{runs}）",
  seed: "第一个种子（默认：1）",
  json: "以 JSON 输出样本数、平均值、标准差、最小值和最大值",
  csv: "以 CSV 输出平均值和标准差",
  mazes: "要求解的文件或迷宫码，用来代替新迷宫",
  runsNeedsNewMazes: "表示新迷宫的个数，不能与迷宫文件或迷宫码同时使用",
  leftOut: "未参加比较：在这些选项下，{solver} 不适用于{mazes}",
  theseMazes: "这些迷宫",

  rings: "{count} 环",
  newMazes:
    "{runs, number} 个{isMasked, select, true {带轮廓的} other {}}{isBraided, select, true {有环路的} other {}}{shape}迷宫，尺寸 {size}，种子从 {seed} 起",
  byEach: "{mazes}，由每种算法分别生成。",
  by: "{mazes}，生成算法：{generator}。",
  given: "给定的 {runs, number} 个迷宫。",
  legend: "每个数字都是平均值及其标准差。",
  none: "无",
  sameForAll: "{title}：全部为 {figure}",

  units: "{units, select, tiles {方块} other {格子}}",
  deadEnds: "死胡同，占可走{units}的 %",
  junctions: "路口，占可走{units}的 %",
  solution: "解，步数",
  longestPath: "最长路径，步数{isBound, select, true {（下界）} other {}}",
  difficulty: "难度，扫视次数",
  timeToGenerate: "生成用时，毫秒",
  visited: "访问的{units}数",
  route: "路径，步数",
  excess: "多出的代价，占最短路径的 %",
  found: "找到路径的迷宫，%",
  timeToSolve: "求解用时，毫秒",
};
