import type { Translation } from "../catalogue.ts";
import type { armyText as english } from "../en/army.ts";

export const armyText: Translation<typeof english> = {
  title: "一支军队",
  about:
    "在 512 × 512 格的地图上，三种单位共 300 个，每秒收到 33 条命令。它们会互相挡路，每秒还会新建两座建筑。图中只画出少数几条路线。",
  failed: "军队场景出错",
  planner: "规划器",
  approximate: "近似",
  exact: "精确",
  none: "不用规划器",
  danger: "避开 40 个敌人",
  chart: "每根柱子是一帧用于寻路的时间。横线是预算：{budget} 毫秒。",
  preparing: "正在预处理地图…",
  answered: "已回答 {answered, number} 条命令，共 {orders, number} 条",
  wait: "等待时间中位数：{frames, number} 帧",
  times: "每帧用时：中位数 {median} 毫秒，最长 {longest} 毫秒",
};
