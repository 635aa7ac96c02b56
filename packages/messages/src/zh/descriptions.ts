import type { Translation } from "../catalogue.ts";
import type * as english from "../en/descriptions.ts";

export const generatorText: Translation<typeof english.generatorText> = {
  backtracker: "随机化的深度优先搜索，用栈回溯：通道长而曲折，死胡同少",
  bfs: "用队列做广度优先搜索；有的教程称之为 Prim 算法的变体，但它的路径从不折返",
  prim: "每次随机加入一个边界格：短死胡同很多，路径比较直",
  kruskal: "按随机顺序拆墙，用并查集避免形成环路：纹理均匀",
  wilson: "擦除环路的随机游走：每个迷宫出现的概率相同",
  "aldous-broder": "一次漫长的随机游走：每个迷宫出现的概率相同，但收尾很慢",
  "hunt-and-kill": "一直走到无路可走，再搜寻新的出发点：通道长，不用栈",
  "growing-tree": "一半从最新的格子生长，一半从随机的格子生长：既有长通道，也有分叉丛",
  eller: "逐行生成，只需记住当前一行的并查集",
  sidewinder: "向东连成一段，每段向北开一个口：最上一行是一条直通道",
  "binary-tree": "每格向北或向西打通：最简单，带有明显的对角纹理",
  division: "用留有一个缺口的墙不断分割房间：大框套小框",
  caves: "元胞自动机：圆润的洞室，由隧道相连",
  dungeon: "矩形的房间，由走廊相连，并有几条迂回的路",
};

export const solverText: Translation<typeof english.solverText> = {
  bfs: "广度优先搜索：用队列像水波一样扩散，找到步数最少的路径",
  dfs: "深度优先搜索：用栈沿一条通道走到底，再尝试下一条",
  dijkstra: "总是扩展到达代价最小的格子",
  astar: "A*：在 Dijkstra 算法上加入对剩余距离的估计（启发函数）",
  greedy: "总是走向看起来离终点最近的格子：很快，但容易被误导",
  bidirectional: "从两端同时运行 Dijkstra 算法，直到不可能有更好的相遇点",
  jps: "跳点搜索：跳过空旷地带的 A*，只在墙的尽头停下",
  "row-jump": "适用于地形的跳点搜索：在代价变化处、单向格和连接处也会停下",
  "wall-follower": "左手始终扶着墙：能走出任何没有环路的迷宫",
  tremaux: "给走过的通道做记号，每条最多走两次",
  "dead-end-fill": "把死胡同逐个涂掉，直到只剩下通路",
};
