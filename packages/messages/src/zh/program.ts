import type { Translation } from "../catalogue.ts";
import type { programText as english } from "../en/program.ts";

export const programText: Translation<typeof english> = {
  visit: "访问{at}{added, plural, =0 {} other {，再放入 # 个格子}}。",
  add: "把{at}{added, plural, =0 {} other {和另外 # 个格子}}加入待访问。",
  leave: "从{at}回溯。",
  carve: "打通{at}。",
  build: "在{at}砌墙。",

  does: "它{kind, select, visit {访问了} add {加入了} leave {退出了} carve {打通了} other {封住了}}{at}",
  outside: "{does}，但那里在地图之外。",
  wall: "{does}，但那里是墙。",
  stray: "{does}，但那里与它到过的格子都不相邻。",
  again: "{does}，但之前已经访问过。每个格子在第一次到达时做标记了吗？",
  loop: "{does}，形成了环路：两侧原本已经连通。",
  "out-of-order": "它偏离了广度优先的顺序：{at}离出发点 {moves} 步，而只有 {skippedMoves} 步的{skipped}还没有访问。",
  swapped: "把行和列对调后，每一步都是对的。",
  atStep: "第 {step, number} 步：{sentence}",
  atEnd: "结束时：{sentence}",
  inRoute: "它给出的路径有误。",

  timeLimit: "它运行太久，已被终止。{app, select, terminal {如果只是慢，请调大 --timeout。} other {}}",
  outputLimit: "它一直没有停下，已被终止，可能陷入了死循环。",
  atLine: "第 {line} 行：{sentence}",
  truncated: "只显示它的前 {count, number} 步。",
  answered:
    "{isRoute, select, true {它的路径有} other {它的答案是}} {moves, number} 步{hasCost, select, true {，代价 {cost, number}} other {}}。",
  shortest: "这就是最短的。",
  longer: "最短的{hasCost, select, true {代价是 {least, number}} other {只需 {least, number} 步}}。",
  rightlyNone: "它说无路可走，这是对的。",
  noAnswer: "它已结束。{hasRoute, select, true {最短路径有 {least, number} 步} other {这个迷宫无路可走}}。",
  made: "它生成的迷宫通过了所有检查。",
  ended: "它已结束。",
  brief:
    "{kind, select, outside {走出地图} wall {撞墙} stray {与到过的格子不相邻} again {重复访问} loop {形成环路} outOfOrder {顺序不对} crash {运行错误} stopped {被终止} wrong {答案错误} other {未给出路径}}",
  anyProgram: "你的程序",
  printed: "它的输出",
};
