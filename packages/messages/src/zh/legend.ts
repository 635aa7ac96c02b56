import type { Translation } from "../catalogue.ts";
import type { legendText as english } from "../en/legend.ts";

export const legendText: Translation<typeof english> = {
  heading: "{format}：{size} {unit, select, blocks {格} pixels {像素} other {个单元格}}",
  tiles: "字符画，每格一个字符",
  "wide-tiles": "字符画，每格两个字符",
  walls: "线条图",
  matrix: "矩阵",
  "wall-bits": "带墙的单元格",
  micromouse: "电脑鼠迷宫",
  movingai: "Moving AI 地图",
  layout: "竞赛文件",
  level: "关卡",
  png: "有网格的图片",
  pixels: "图片，每个像素一格",
  drawing: "图画",
  svg: "SVG",
  json: "Bearings 迷宫",
  kindColumn: "类别",
  nameColumn: "名称",
  countColumn: "数量",
  roleColumn: "含义",
  kind: "{kind, select, symbol {符号} colour {颜色} id {编号} property {属性} layer {图层} object {对象} other {单元格的边}}",
  role: "{role, select, wall {墙} floor {通路} start {起点} goal {终点} cost {代价} other {未知}}",
  cost: "代价 {cost}",
  endSource:
    "{source, select, given {由你指定} file {来自文件} mark {彩色标记} gap {假定：外墙上的缺口} middle {假定：迷宫的中心} outermost {假定：最靠边的可通行位置} other {未知}}",
  noRole: "不使用",
};
