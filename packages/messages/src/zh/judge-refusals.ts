import type { Translation } from "../catalogue.ts";
import type { judgeRefusals as english } from "../en/judge-refusals.ts";

export const judgeRefusals: Translation<typeof english> = {
  "judge-needs-answer": "请说明程序要做什么：给出 --exercise 名称，或者 --layout 和 --answer（{choices}）",
  "judge-needs-route": "{option} 只适用于 path、letters 和 grid 三种答案；{answer} 没有可检查的路径",
  "judge-blank-none": "{option} 应为无路可走时输出的文字，不能为空",
  "judge-blank-marker": "{option} 应为紧挨在答案之前的文字，不能为空",
  "judge-one-end": "{option} 必须同时给出起点和终点，或者都不给",
  "judge-no-size": "该 {option} 下没有符合此格式的迷宫（须容纳起点、终点和围墙）",
  "judge-too-large": "{option} 的边长最大为 {limit, number}",
  "judge-generator-part": "生成程序的输入中没有迷宫，所以 {option} 只能包含 {parts}，不能包含 {part}",
  "judge-needs-layout": "请说明程序读入什么：给出 --exercise 名称，或者 --layout",
  "judge-maze-has-keys": "程序不会得知钥匙和门，因此需要一个没有钥匙的迷宫",
  "judge-unfit-maze": "只能把方格迷宫交给程序，且迷宫只有一个终点，没有代价、连接、交叉或单向格",
  "judge-ends-are-corners": "这道题从左上角走到右下角，但这个迷宫的起点或终点在别处",
  "judge-hydro-files": "Hydro 要求 {option} 和 {otherOption} 同时给出，且形如 NAME.in 和 NAME.out",
  "judge-kattis-files": "Kattis 格式只有标准输入和标准输出，不能使用 {option} 或 {otherOption}",
};
