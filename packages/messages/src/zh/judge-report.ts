import type { Translation } from "../catalogue.ts";
import type {
  edgeText as edgeTextEnglish,
  hintText as hintTextEnglish,
  judgeReport as judgeReportEnglish,
  madeMazeText as madeMazeTextEnglish,
} from "../en/judge-report.ts";

export const judgeReport: Translation<typeof judgeReportEnglish> = {
  verdict:
    "{verdict, select, pass {通过} wrong {答案错误} crash {运行错误} timeout {超时} unreadable {无法识别} other {编译错误}}",
  headline:
    "{verdict}：{cases, number} 个用例中通过 {passed, number} 个{skipped, plural, =0 {} other {，超时后还有 # 个未运行}}。",
  notCompiled: "{verdict}：程序未能编译。",
  smallest:
    "{isMinimal, select, true {} other {缩小的时间用完时，}}找到的最小出错迷宫有 {height, number} 行 {width, number} 列：",
  moreLines: "[省略 {count, number} 行]",
  expected: "正确答案：{answer}",
  got: "你的答案：{answer}",
  shortestRoute: "一条最短路径",
  noRoute: "无路可走",
  yourRoute: "你的路径",
  yourRouteToFault: "你的路径，x 处出错",
  partShown: "图中是第 {top} 至 {bottom} 行、第 {left} 至 {right} 列。",
  output: "{isFile, select, true {它在 {file} 中写入了} other {它的输出}}：",
  markedOutput: "{isFile, select, true {它在 {file} 中写入了} other {它的输出}}（被当作答案的部分已标出）：",
  silent: "{isFile, select, true {它没有在 {file} 中写入任何内容} other {它没有任何输出}}。",
  errors: "程序的标准错误：",
  hint: "提示：{hint}",
  toWatch: "观看它的每一步：",
  saved: "该输入已保存到 {file}。再次运行：",

  signal:
    "程序被 {signal} 终止{signal, select, SIGSEGV {：访问了不属于它的内存，或者栈溢出} SIGABRT {：断言失败、异常未捕获或内存检查未通过} SIGFPE {：除数为零} other {}}。",
  status: "程序的退出码是 {status}，而不是 0。",
  timeLimit: "程序运行 {seconds, number} 秒后仍未结束，单独运行时也是如此。",
  outputLimit: "程序输出超过 {megabytes} MiB，已被终止。它可能陷入了死循环。",
  noAnswer: "在输出中{hasMarker, select, true {的“{marker}”之后} other {}}找不到答案。",
  nameThePlace: "如果答案就在其中，请用 --answer-after 给出紧挨在它之前的文字。",
  wanted:
    "它应输出{answer, select, moves {步数} cells {路径上的格数（含起点和终点）} path {路径上每一格的行号和列号（从 {base} 开始）} letters {{hasCount, select, true { YES、步数，以及} other {}}每一步的方向 L、R、U 或 D} grid {迷宫，并用一种新符号在其中画出路径} other { YES（若有路可走）}}。",
  wantedWithoutRoute: "无路可走时应输出：{none}",

  place: "第 {row} 行第 {column} 列",
  "missed-route": "程序说无路可走，但其实有路。",
  "false-route": "其实无路可走，程序却给出了有路时的答案。",
  "too-many": "答案偏大：最短路径有 {expected} {answer, select, cells {格} other {步}}，而不是 {got}。",
  "too-few": "答案偏小：最短路径有 {expected} {answer, select, cells {格} other {步}}，而不是 {got}。",
  "not-shortest": "路径合法，但走了 {got} 步，而最短只需 {expected} 步。",
  miscount: "路径前的数字是 {got}，但路径有 {expected} 步。",
  "wrong-start": "路径从{at}开始，但起点是{start}。",
  outside: "第 {step} 步从{from}走出了迷宫。",
  jump: "第 {step} 步从{from}走到{at}，但两格并不相邻。",
  wall: "第 {step} 步撞上了{at}的墙。",
  "wrong-end": "路径止于{at}，但终点是{goal}。",
  undrawn: "输出了迷宫，但其中没有画出路径。",
  "changed-tile": "画出的迷宫与输入不符：{at}不同。",
  "drawn-on-wall": "路径画在了{at}的墙上。",
  gap: "画出的路径在{at}中断。",
  stray: "{at}的标记不在从起点到终点的路上。",

  submission: "提交",
  result: "结果",
  passed: "通过",
  ordinary: "普通用例",
  edge: "边界用例",
  failedEdges: "未通过的边界用例",
  smallestFailure: "最小的出错用例",
  classTotal: "{count, number} 份提交中有 {passed, number} 份通过了全部用例。",
  skippedInClass: "多次超时后，同类的更大用例不再运行，按未通过计。",
  unreadableInClass: "对无法识别的提交，可单独评测以查看它的输出。--answer-after 可以指明答案的位置。",
  notCompiledInClass: "{submission} 未能编译：",
};

export const madeMazeText: Translation<typeof madeMazeTextEnglish> = {
  asked:
    "{isRepeat, select, true {多次} other {找到的最小出错用例}}要求生成 {height, number} 行 {width, number} 列的迷宫：",
  size: "{height, number} 行 {width, number} 列",
  yourMaze: "你的迷宫{isThin, select, true {（墙画成了方格）} other {}}",
  noMaze:
    "输出中找不到迷宫。它应输出四周有围墙的方格迷宫，或者用 +--+、|_| 等细墙画出的迷宫。如果迷宫就在其中，请用 --answer-after 给出紧挨在它之前的文字。",
  "wrong-size": "迷宫有 {got}{isThin, select, true {单元格} other {方格}}，而不是 {expected}。",
  "open-wall": "围墙有 {count} 个缺口，已用 x 标出。最多只能有两个：入口和出口。",
  "cut-off": "标有 x 的 {count, number} 个方格无法从迷宫的其余部分到达。",
  uncarved: "标有 x 的 {count, number} 个单元格仍是实心的墙。",
  loop: "标有 x 的 {count} 个方格构成了回路。",
  "same-maze": "每次运行生成的迷宫都相同，即使相隔几秒也是如此。",
};

export const edgeText: Translation<typeof edgeTextEnglish> = {
  "one-tile": "1x1",
  "one-row": "单行",
  "one-column": "单列",
  "no-route": "无路",
  largest: "最大尺寸",
  repeat: "两次运行",
};

export const hintText: Translation<typeof hintTextEnglish> = {
  "other-encoding": "它的输出与读取时所用的编码不符。请指定正确的编码，如 --encoding gbk。",
  "waits-for-input": "它还在等待更多输入。如果它有菜单，请把各个选项（包括退出）写进 --layout 或 --stdin。",
  "ignores-input": "它对每个迷宫的输出都相同。如果它读写固定名称的文件，请用 --input-file 或 --output-file 指明。",
  "cells-for-moves": "答案总是多 1。题目要的是步数，你是不是数了格数？",
  "moves-for-cells": "答案总是少 1。题目要的是格数（含起点和终点），你是不是数了步数？",
  "swapped-answer": "把行和列对调后，出错的路径全都正确。应先行后列，U 和 D 改变的是行。",
  backwards: "出错的路径倒着读全都正确。从终点回溯之后，要把路径反转。",
  "other-base": "行号和列号都差 1。请确认题目是从 0 还是从 1 开始编号。",
  "missing-end": "出错的路径都只缺起点或终点。两者都要输出。",
  "swapped-sides": "正方形迷宫都能通过，只在非正方形迷宫上出错。是不是把行和列弄反了？",
  "swapped-ends": "把起点和终点的行列对调后，答案正好吻合。输入中是先行后列。",
  "exit-status": "答案正确，但退出码不是 0。main 是否返回了 0？",
  "no-route-only": "只在无路可走时出错。搜索把格子用完时，程序会怎样？",
  "never-turns-back": "只在路径必须向上或向左时出错。四个方向都试过了吗？",
  "not-shortest": "它能找到路，但不一定最短。深度优先搜索找到一条就停；广度优先搜索才能找到最短的。",
  unseeded: "随机数设置种子了吗？在 C 和 C++ 中，不先调用 srand(time(NULL))，rand 每次运行都会给出相同的数。",
  "swapped-size": "它的行数和列数总是对调的。如果它先读宽度，请用 --layout 说明。",
  "fixed-size": "它的迷宫总是同一个尺寸。如果本应如此，请用 --size 给出这个尺寸。",
  "only-loops": "它唯一的问题是有回路，原因是打通了两个已经连通的单元格之间的墙。如果允许有回路，请加上 --loops。",
  "deep-recursion": "超过一定尺寸时递归溢出。请改用自己的栈来保存单元格；Python 也可以调高 sys.setrecursionlimit。",
  "too-slow": "只在超过一定尺寸时超时。是否在入队时就做了标记，使每格只访问一次？",
  "too-large": "只在超过一定尺寸时出错。请检查数组或队列是否太小，或者递归是否太深。",
};
