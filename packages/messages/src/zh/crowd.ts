import type { Translation } from "../catalogue.ts";
import type { crowdText as english } from "../en/crowd.ts";

export const crowdText: Translation<typeof english> = {
  summary: "同时移动许多单位，彼此互不挡路",
  heading: "群体",
  map: "文件、迷宫码，或表示标准输入的 -；也可以是 .scen 文件，其地图位于同一文件夹",
  scenario: "Moving AI 的 .scen 文件，给出每个单位的起点和终点",
  units: "单位数量（默认：场景文件中的全部，或至多 {usual} 个）",
  seed: "用于选取起点和终点，并在并列时作出选择",
  maxSteps: "走完这么多步后停止",
  json: "以 JSON 输出数据，不显示画面",
  endsWithScenario: "场景文件已给出所有起点和终点；请去掉 --from 和 --to",
  noRoom: "只容得下 {room, number} 个单位，而不是 {units, number} 个",
  startsInWall: "{file}：第 {line} 行的起点 {point} 是墙",
  fewStarts: "{file} 只有 {starts, number} 个不同的起点，而不是 {units, number} 个",
  skipped: "{file}：有 {count, number} 行的起点已被占用，已略过",
  walking: "正在行进",

  arrivals: "{units, number} 个单位中有 {arrived, number} 个在 {steps, number} 步内到达",
  others: "{moving, number} 个仍在移动，{stuck, number} 个被堵住，{unreachable, number} 个无路可走",
  ratio: "它们共走了 {unitSteps, number} 步，是各自单独行走所需 {loneSteps, number} 步的 {ratio} 倍",
  times: "第一步用时 {first} 毫秒，之后每步 {each} 毫秒",

  title: "{units, number} 个单位",
  step: "第 {step, number} 步",
  counts:
    "{arrived, number} 个已到达，{moving, number} 个在移动{stuck, plural, =0 {} other {，# 个被堵住}}{unreachable, plural, =0 {} other {，# 个无路可走}}",
  movingMark: "行进中的单位",
  arrivedMark: "已到达的单位",
  stuckMark: "被堵住或无路可走的单位",
  goalMark: "终点",
  pan: "查看",
  panHelp: "在大地图上四处查看",
  follow: "跟随",
  followHelp: "跟随下一个尚未到达的单位",
};
