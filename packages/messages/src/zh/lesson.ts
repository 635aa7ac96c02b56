import type { Translation } from "../catalogue.ts";
import type { lessonText as english } from "../en/lesson.ts";

export const lessonText: Translation<typeof english> = {
  gifHeading: "存为文件",
  output: "把动画写入此 GIF 文件，或把程序的运行过程写入此 JSON 文件，而不显示",
  stage: "只要这一部分：carve（生成）或 search（寻路）",
  pixels: "宽度最多多少像素，以放得下迷宫为限（默认：960）",
  needsGif: "用于 GIF，须与 -o 文件.gif 一起使用",
  onlyGif: "watch 写出的是 GIF，文件名应以 .gif 结尾，而不是 {file}；程序的运行过程也可以存为 .json",
  noStage:
    "{stage, select, carve {寻路算法竞赛或没有迷宫码的迷宫，都没有生成过程可看} other {生成算法竞赛没有寻路过程}}",
  truncated: "过程太长，无法全部保留，所以 GIF 会从开头部分直接跳到结尾。",
  wrote: "已写入 {file}",
  caption:
    "{state, select, carving {第 {work, number} 步} searching {已访问 {work, number} 格} found {访问 {work, number} 格，{hasCost, select, true {代价 {cost, number}} other {{moves, number} 步}}} gaveUp {访问 {work, number} 格，放弃} other {访问 {work, number} 格，无路}}",

  worksheet: "不印谜题，改印 {count} 个小迷宫，供标出算法的访问顺序：{choices}",
  notForWorksheet: "不能与 --worksheet 同时使用",
  onlyOne: "练习题只能用一种 {option}",
  heading: "{solver, select, bfs {广度优先搜索} dfs {深度优先搜索} dijkstra {Dijkstra 算法} other {A* 搜索}}",
  task: "按访问的先后给格子编号。S 为 1，访问到 G 即停，然后画出路径。",
  bfs: "把 S 放入队列。取出队列中最早加入的格子并编号，再把它从未入过队的相邻格加入队列。",
  dfs: "把 S 放入栈。取出栈中最新加入的格子并编号，已有编号则跳过。再把它尚无编号的相邻格入栈，已在栈中的也再次入栈。",
  dijkstra:
    "把 S 放入列表，g = 0。取出列表中 g 最小的格子并编号，再把它的相邻格中新遇到的、或经此得到更小 g 的加入列表。",
  astar:
    "把 S 放入列表，g = 0。取出列表中 g + h 最小的格子并编号，再把它的相邻格中新遇到的、或经此得到更小 g 的加入列表。",
  costs:
    "g 是{hasCosts, select, true {从 S 出发的代价：每步的代价是所进入格子角上的小数字，没有则为 1} other {从 S 出发的步数}}。{solver, select, astar {h 是该格与 G 相差的列数加行数，不考虑墙{hasCosts, select, true {，再乘以迷宫中最小的代价} other {}}。} other {}}",
  ties: "并列规则：相邻格按上、右、下、左的顺序加入。{solver, select, dfs {因此最先尝试向左。} dijkstra {g 相同时，取最后加入的。} astar {g + h 相同时取 h 最小的，仍相同则取最后加入的。} other {}}",
  keyHeading: "答案",
  keyNote:
    "粗体为路径。{solver, select, dijkstra {编号下方是 g。} astar {编号下方是 g + h。} other {}}要逐步查看，可在网页的“学习”中打开迷宫码，或把它交给 bearings watch --solver {solver}。",
};
