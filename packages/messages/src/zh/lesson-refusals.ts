import type { Translation } from "../catalogue.ts";
import type { lessonRefusals as english } from "../en/lesson-refusals.ts";

export const lessonRefusals: Translation<typeof english> = {
  "gif-too-large":
    "这个 GIF 将有 {width, number} × {height, number} 像素，超过了 {limit, number} 像素的上限；请换小一些的迷宫，或减少参赛的算法",
  "unfit-for-worksheet": "练习题只能用边长不超过 {most} 的方格或方块迷宫，且只有一个终点，没有连接、立交、钥匙或单向格",
};
