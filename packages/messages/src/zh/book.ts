import type { Translation } from "../catalogue.ts";
import type { bookText as english } from "../en/book.ts";

export const bookText: Translation<typeof english> = {
  untitled: "迷宫",
  easy: "简单",
  medium: "中等",
  hard: "困难",
  answers: "答案",
  noRoute: "没有通路",
  diagonalSteps: "可以斜着走",
  start: "起点",
  goal: "终点",
  page: "第 {number} 页",
  mazes: "共 {count} 个迷宫",
};
