import type { Translation } from "../catalogue.ts";
import type { coreRefusals as english } from "../en/core-refusals.ts";

export const coreRefusals: Translation<typeof english> = {
  "unknown-choice": "{option} 不能是 {typed}；可选：{choices}",
  "mistyped-choice": "{option} 不能是 {typed}（是想用 {nearest} 吗？）；可选：{choices}",
  "not-whole": "{option} 必须是不小于 {least} 的整数，不能是 {actual}",
  "below-least": "{option} 必须是不小于 {least} 的数，不能是 {actual}",
  "out-of-range": "{option} 必须在 {least} 到 {most} 之间，不能是 {actual}",
  "too-many-positions": "尺寸过大：超过了此处 {limit, number} 格的上限（约 {side}x{side}）",
  "outside-maze": "{option} 的位置 {point} 在迷宫之外（范围是 0,0 到 {last}）",
  "even-sides": "方块（blocks）迷宫的边长必须是奇数，不能是 {width}x{height}；可以试试 {smaller} 或 {larger}",
  "oblong-circle": "圆形迷宫的尺寸只有一个数，即环数，不能是 {width}x{height}",
  "generator-needs-squares": "{generator} 需要整行的方格；{shape} 迷宫请改用 {others}",
  "generator-takes-no-mask": "{generator} 需要整行的方格；带轮廓的迷宫请改用 {others}",
  "empty-mask": "轮廓是空的",
  "mask-in-pieces":
    "轮廓分成了 {pieces, number} 块，而迷宫只能是一整块；请擦掉位于 {point}（列,行，从 0 数起）的那一块，或把它与其余部分连起来（只有角相接不算）",
  "mask-too-thin": "在这个尺寸下轮廓会断成几块；请加大尺寸，或把轮廓画粗一些",
  "newer-code": "迷宫码 {code} 来自更新版本的 Bearings",
  "incomplete-code": "{code} 不是完整的迷宫码；迷宫码形如 {example}",
  "mistyped-code": "迷宫码 {code} 有输入错误：末尾两个校验字母与其余部分不符",
  "no-form-as-tiles": "{shape} 迷宫无法转成方块地图；只有 blocks 和 square 迷宫可以",
  "start-in-wall": "起点 {point} 在墙里",
};
