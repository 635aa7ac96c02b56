import type { Translation } from "../catalogue.ts";
import type { gameText as english } from "../en/game.ts";

export const gameText: Translation<typeof english> = {
  level: "第 {level} 关",
  daily: "每日迷宫 {date}",
  unnamed: "{width}x{height} 迷宫",
  braided: "有环路",
  floors: "{count, number} 层",
  keys: "{count, number} 把钥匙",
  inFog: "{category}（迷雾）",
  mazeOfTheDay: "每日迷宫",
  fog: "迷雾",
  bestScores: "最高分",

  moves: "{count, number} 步",
  hints: "{count, number} 次提示",
  points: "{count, number} 分",
  place: "第 {place, number} 名",
  best: "最高分：{points, number}。",
  ghostWillFinish: "幽灵将在 {time} 走出迷宫。",
  ghostFinished: "幽灵已在 {time} 走出迷宫。",
  ghostOnFloor: "幽灵在第 {floor} 层。",
  keyFound: "拿到了钥匙 {key}。",
  doorLocked: "门 {door} 锁着，请先找到钥匙 {key}。",
  trapped: "从这里已经无法到达终点。",

  firstWin: "这是你在此的首次通关。",
  newBest: "新纪录！此前为 {points, number} 分。",
  ranked: "第 {place, number}/{wins, number} 名。最高 {points, number} 分。",
  beatGhost: "比幽灵快 {seconds} 秒！",
  lostToGhost: "幽灵比你快 {seconds} 秒。",
  tiedWithGhost: "与幽灵打成平手。",

  notSaved: "未能保存：{problem}",
  notKept: "成绩未能保存：{problem}",
  unranked: "未计入排名：{problem}",
  woven: "编织",
};
