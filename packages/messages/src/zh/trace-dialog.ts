import type { Translation } from "../catalogue.ts";
import type { traceText as english } from "../en/trace-dialog.ts";

export const traceText: Translation<typeof english> = {
  title: "{name} 中的路径",
  picture: "图片及其起点、终点和路径",
  next: "点按时放置",
  start: "起点",
  goal: "终点",
  tapStart: "请点按起点。",
  tapGoal: "再点按终点。",
  searching: "正在寻找路径…",
  found: "已找到路径。点按可移动{next, select, start {起点} other {终点}}。",
  noRoute: "这两点之间没有路径。点按可移动{next, select, start {起点} other {终点}}。",
  typed: "输入起点和终点的像素位置",
  startPixel: "起点像素",
  goalPixel: "终点像素",
  zoomIn: "放大图片",
  zoomOut: "缩小图片",
  asGrid: "按网格打开",
  download: "下载带路径的图片",
};
