import type { Translation } from "../catalogue.ts";
import type { pageText as english } from "../en/page.ts";

export const pageText: Translation<typeof english> = {
  title: "Bearings 迷宫演练场",
  mode: "模式",
  learn: "学习",
  race: "竞赛",
  edit: "编辑",
  play: "闯关",
  open: "打开",
  save: "保存",
  print: "打印",
  share: "分享",
  lightTheme: "浅色主题",
  darkTheme: "深色主题",
  otherLanguage: "Switch to English",
  settings: "设置",
  licences: "许可证（中文文本由模型翻译）",
  cancel: "取消",
  close: "关闭",
  dismiss: "关闭提示",
  failure: "{what}：{cause}",
  languageFailed: "无法加载语言",
  partFailed: "页面的这一部分出错了，刷新也许能恢复",
  notWhole: "{name}必须是整数，不能是 {typed}",
  field: "“{label}”",
  noShare: "无",
};
