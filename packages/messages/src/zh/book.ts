import type { Translation } from "../catalogue.ts";
import type { bookText as english } from "../en/book.ts";

export const bookText: Translation<typeof english> = {
  untitled: "迷宫",
  easy: "简单",
  medium: "中等",
  hard: "困难",
  answers: "答案",
  noRoute: "没有通路",
  diagonalSteps: "可以斜着走",
  page: "第 {number} 页",
  oneMaze: "共 1 个迷宫",
  mazes: "共 {count} 个迷宫",
  answerOnPage: "答案见第 {number} 页",
  answerInKey: "见答案册第 {number} 页",
  keyOrder: "钥匙：{letters}",

  rising: "由易到难",
  level: "难度：{level}",
  answersAtBack: "书后附有答案",

  guide: "玩法说明",
  ends: "起点和终点",
  endsRule: "从圆点出发，找到一条通往星星的路。不能穿墙。",
  diagonals: "斜着走",
  diagonalsRule: "如果迷宫上写着“可以斜着走”，你也可以从一格斜着走到对角的一格。",
  crossings: "立交",
  crossingsRule: "一条通道像桥一样跨过另一条。可以从桥上或桥下直行，但不能在这里转弯。",
  stairs: "楼层和楼梯",
  stairsRule:
    "每层下方的数字表示它是第几层。箭头向上的楼梯通往上一层的同一位置，箭头向下的楼梯通往下一层。经过楼梯时也可以不上下楼。",
  keys: "钥匙和门",
  keysRule: "先走到字母相同的钥匙那里，才能通过一扇门。拿到的钥匙一直有效。为了取钥匙，同一条通道可能要走两遍。",
  oneWays: "箭头",
  oneWaysRule: "不能逆着箭头走。走进画着叉的格子，就出不来了。",
  links: "跳跃",
  linksRule: "虚线连着两个字母相同的圆，可以从一个跳到另一个。如果其中一个是空心的，就只能从它起跳。",
  terrain: "难走的地面",
  terrainRule: "有阴影或斜线的地面走起来更慢，颜色越深就越慢。答案画的是最快的路。",
  seams: "相通的边缘",
  seamsRule: "如果箭头指向迷宫之外，可以顺着它走出去，再从对面的边缘走进来。",
};
