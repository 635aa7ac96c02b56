import type { Translation } from "../catalogue.ts";
import type { studentText as english } from "../en/student.ts";

export const studentText: Translation<typeof english> = {
  heading: "程序",
  source: "编译并运行这个 C、C++、Java、Python 或 JavaScript 文件或文件夹",
  build: "把 {source} 编译成 {program} 的 shell 命令，代替默认的编译方式",
  inputFile: "程序从这个名称的文件读入迷宫，因此每次运行都有自己的文件夹",
  outputFile: "程序把答案写入这个名称的文件",
  stdin: "用这段文字代替迷宫作为键盘输入，例如菜单选项；其中的 {mark} 表示迷宫的文件名",
  encoding: "程序输出所用的编码，如 gbk（默认：UTF-8）",

  watchedCommand: "代替 --source 要运行的程序及其参数",
  watchedNone: "无路可走时它输出的文字",
  watchedBorder: "它需要迷宫四周都有围墙",
  watchedTimeout: "时间限制（默认：连续 2 秒没有输出，或总共 60 秒）",
  needsProgram: "用于你自己的程序，请用 --source 指定",
  notForGenerator: "不能用于 --task generate，后者接受 --size、--seed，以及用来比赛的 --generator",
  notForProgram: "不能与求解迷宫的程序同时使用",
  notBuilt: "{name} 未能编译：",
  noSteps:
    "{name} 没有报告任何步骤。请让它每{task, select, solve {访问} other {打通}}一格就输出这样一行，或者每一步之后输出整个网格：",
  otherBase: "{name} 的行号和列号从 {base} 开始，下面也按此显示。",
  troubles: "{name}：{total, number} 个迷宫中有 {count, number} 个出现“{problem}”。第一个是{maze}。",
  gaveUpOn: "{name} 已被终止 {count} 次，不再运行。",
  seeded: " --size {size} --seed {seed} 的迷宫",
  notFileName: "{flag} 应为程序所在文件夹中的文件名，如 maze.txt，而不是 {typed}",
  notEncoding: "--encoding 应为编码的名称，如 gbk、big5 或 shift_jis，而不是 {typed}",
  noSource: "--source 指定的 {file} 不存在",
  needsSource: "没有可编译的内容；请用 --source 指定文件",
  sourceAndCommand:
    "--source 会自行运行程序；要给它传参数，请把 ''{program}'' 写在最前面，如：''{program}'' ''{file}''",
  buildNeedsMark: "--build 须生成 {program}，如：cc -O2 {source} -o {program}；或者在两个短横线之后写出它生成的程序",
  unknownLanguage: "{file} 中没有 Bearings 能编译的源代码；支持 {extensions}，其他语言请用 --build",
  noCompiler: "没有安装 {language}：PATH 中找不到 {tools}",
  buildNotFound: "--build 中的程序没有安装：{problem}",
  buildTooSlow: "编译 {seconds} 秒后仍未结束。",
  cannotStart: "无法运行 {program}：{cause}",
  notOnPath: "它不在 PATH 中",
  isSource: "{problem}；这是源代码，请写 --source {program}",
  needsFolder: "{problem}；要运行当前文件夹中的程序，请写 ./{program}",
  noShell: "{problem}；命令不经 shell 解析，请去掉两边的引号",
};
