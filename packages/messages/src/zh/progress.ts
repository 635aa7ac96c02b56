import type { Translation } from "../catalogue.ts";
import type { progressText as english } from "../en/progress.ts";

export const progressText: Translation<typeof english> = {
  generating: "正在生成",
  choosing: "正在挑选",
  solving: "正在求解",
  carving: "正在开凿",
  measuring: "正在统计",
  rating: "正在评估难度",
  comparing: "正在比较",
  judging: "正在评测",
  shrinking: "正在缩小",
  reading: "正在读取",
  opening: "正在打开",
  clearing: "正在清空",
  saving: "正在保存",
  printing: "正在排版",
  running: "正在运行 {name}",
  steps: "{done, number} 步",
  share: "{done, number} / {total, number}",
};
