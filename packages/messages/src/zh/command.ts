import type { Translation } from "../catalogue.ts";
import type { commandText as english } from "../en/command.ts";

export const commandText: Translation<typeof english> = {
  about: "生成迷宫，寻找路径，亲自闯关。",
  withoutCommand: "不带命令运行 bearings 会打开菜单。中文文本由模型翻译。",
  usage: "用法：",
  arguments: "参数：",
  options: "选项：",
  globalOptions: "全局选项：",
  commands: "命令：",
  examples: "示例：",
  heading: "{name}：",
  withDefault: "{description}（默认：{value}）",
  help: "显示命令的帮助",
  version: "显示版本号",
  charset: "绘图所用的字符：{choices}",
  language: "{choices}；auto 跟随系统区域设置，但写入管道或文件的结果保持英文",
  chineseNeedsUtf8: "中文需要 UTF-8，因此改用英文；如果终端能显示中文，请加上 --charset utf8",

  missingArgument: "缺少必需的参数 {name}",
  missingValue: "选项 {flags} 缺少取值",
  missingFlag: "缺少必需的选项 {flags}",
  conflict: "选项 {flags} 不能与 {otherFlags} 同时使用",
  unknownFlag: "未知的选项 {flag}",
  unknownCommand: "未知的命令 {name}",
  withGuess: "{problem}（是想用 {nearest} 吗？）",
  flagBeforeCommand: "未知的选项 {flag}；请先写命令",
  tooManyArguments: "{command} 的参数过多：应有 {expected} 个，实际给了 {given} 个。",

  notWhole: "{flag} 必须是 {least} 到 {most} 之间的整数，不能是 {typed}",
  notDecimal: "{flag} 必须是 {least} 到 {most} 之间的数，不能是 {typed}",
  notAmount: "{flag} 必须是不小于 0 的数，不能是 {typed}",
  notSize: "{flag} 必须写成“宽x高”或一个数，例如 31x21，不能是 {typed}",
  flagRefused: "{flag} {reason}",
};
