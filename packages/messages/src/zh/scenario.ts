import type { Translation } from "../catalogue.ts";
import type { scenarioText as english } from "../en/scenario.ts";

export const scenarioText: Translation<typeof english> = {
  summary: "运行 Moving AI 场景文件，并核对每条路径的长度",
  heading: "场景",
  file: ".scen 文件，或表示标准输入的 -",
  prepare: "为每张地图建立索引，并用索引作答",
  map: "地图（默认：各行所指的地图，位于同一文件夹）",
  json: "以 JSON 输出结果：scenarios、wrong、visited、milliseconds",
  missingMap:
    "{file} 需要地图 {path}，但找不到；请{command, select, crowd {把它写在场景文件之前} other {用 --map 指定}}",
  otherSize: "{file}：第 {line} 行针对的是 {size} 的地图，而地图是 {actual}",
  outside: "{file}：第 {line} 行的 {point} 在地图之外",
  wrong: "第 {line} 行：{found}，而公布的长度是 {published}",
  more: "另有 {count, number} 条；--json 会全部列出",
  total: "{all, number} 条长度中有 {right, number} 条正确；平均每条访问 {visited} 个位置，用时 {microseconds} 微秒",
};
