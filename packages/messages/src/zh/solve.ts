import type { Translation } from "../catalogue.ts";
import type { solveText as english } from "../en/solve.ts";

export const solveText: Translation<typeof english> = {
  summary: "在迷宫中寻找路径，并把它画出来",
  searchHeading: "搜索",
  diagonals: "{choices}（默认：never）",
  diagonalCost: "斜走一步的代价是所进格子的这么多倍，取 1 到 2（默认：根号 2）",
  turnCost: "每转一次弯所加的代价",
  escape: "起点在墙里时，穿过最少的墙格走出来",
  costNeedsDiagonals: "没有 --diagonals 时，--diagonal-cost 不起作用",
  partial: "到不了任何终点时，尽量靠近",
  within: "离终点这么近时就停下",
  maxCost: "不考虑代价更高的路径",
  tolerance: "允许路线的代价比最小代价至多高出这个比例，例如 0.05",
  smooth: "把路径拉直，变成任意角度的直线段",
  searched: "同时画出算法扩展过的位置",
  json: "以 JSON 输出结果：status、cost、moves、visited、path",
  formatNeedsFile: "已给出 --json，因此 --format {format} 需要 -o",
  noTextForm: "{shape} 迷宫没有文本形式；要查看路径，请用 --format svg 或 pdf",
  drawingNeedsPng: "要在原图上查看路径，请用 -o solved.png",
  anyGoal: "任一终点",
  work: "{solver} 访问了 {count} 个{shape, select, blocks {格子} other {单元格}}{number, select, other {}}",
  moves: "{count} {number, select, other {步}}",
  cost: "代价 {cost}",
  smoothed: "拉直为 {count} {number, select, other {条线段}}，总长 {length}",
  route:
    "从 {start} 到 {goal} 的{kind, select, partial {部分路径} shortest {最短路径} other {路径（未必最短）}}：{measures}；{work}。",
  startBlocked: "没有路径：起点 {start} 是墙。",
  goalBlocked: "没有路径：终点 {goal} 是墙。",
  goalsBlocked: "没有路径：所有终点都是墙。",
  unreachable: "从 {start} 到 {goal} 没有路径：无法到达；{work}。",
  gaveUp: "没有找到从 {start} 到 {goal} 的路径：搜索已放弃；{work}。",
};
