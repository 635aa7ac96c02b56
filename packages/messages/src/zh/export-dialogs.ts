import type { Translation } from "../catalogue.ts";
import type * as english from "../en/export-dialogs.ts";

export const saveText: Translation<typeof english.saveText> = {
  title: "保存这个迷宫",
  format: "格式",
  json: "Bearings 文件（保留全部内容）",
  svg: "SVG 矢量图",
  pdf: "PDF 页面",
  png: "PNG 图片",
  gif: "GIF 动画",
  gifShows:
    "动画内容：{names}{isCarving, select, true {生成} other {求解}}这个迷宫。可在“学习”“竞赛”或“代码”中选择要看的内容。",
  text: "字符画",
  matrix: "由 0 和 1 组成的 JSON 矩阵",
  csv: "CSV",
  c: "C 程序用的数组",
  movingai: "Moving AI 地图",
  losesSandbox: "只有 Bearings 文件能保存沙盒的门和单位大小。",
  onlyPicture: "这是供观看或打印的图。若要再次打开同一个迷宫，请另存一份 Bearings 文件。",
  checkFailed: "无法检查这种格式",
  wallWidth: "墙宽",
  usualWalls: "标准",
  shareOfCell: "格宽的 {share, number, percent}",
  drawSolution: "画出答案",
  download: "下载",
};

export const shareText: Translation<typeof english.shareText> = {
  title: "分享这个迷宫",
  link: "链接",
  atStep: "打开时停在第 {step, number} 步",
  linkFailed: "无法生成链接",
  tooLargeForMaking: "轮廓太大，链接放不下，所以这个链接从头显示“求解”。",
  tooLargeForLink: "这个迷宫太大，链接容纳不下。请保存为 Bearings 文件再分享。",
  code: "迷宫码（用于命令行，或抄在纸上）",
  noTextForm: "{shape}迷宫无法写成文本。请保存为 SVG、PDF、PNG 或 Bearings 文件。",
  tooLargeForText: "这个迷宫太大，无法以文本显示。请保存为字符画。",
  textFailed: "无法生成文本",
  asText: "迷宫的文本形式",
  characters: "字符集",
  solution: "答案",
  copyLink: "复制链接",
  copyCode: "复制迷宫码",
  copyText: "复制文本",
  copied: "已复制",
  pressKeys: "请按 Ctrl+C",
};
