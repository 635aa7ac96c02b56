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
  "too-few-different-mazes": "这种迷宫只找到 {found} 个互不相同的，不足 {count} 个；请加大尺寸或减少数量",
  "no-form-as-tiles": "{shape} 迷宫无法转成方块地图；只有 blocks 和 square 迷宫可以",
  "start-in-wall": "起点 {point} 在墙里",
  "short-seam": "首尾相接的地图，{side, select, width {宽度} other {高度}}至少为 3，不能是 {length}",
  "odd-seam":
    "首尾相接的 {tiling} 地图，{side, select, width {宽度} other {高度}}必须是不小于 6 的偶数，不能是 {length}",
  "no-diagonals": "斜向移动需要由正方形或菱形方块组成的（blocks）迷宫，而这个是 {shape}",
  "size-needs-squares": "大小为 {size} 的单位需要正方形方块，而这里是 {tiling}",
  "crowd-needs-small-units": "群体只能移动大小为 1 的单位，而这张地图用于大小为 {size} 的单位",
  "unit-in-wall": "单位不能站在 {point}，那里是墙",
  "tile-taken": "{point} 上已经有一个单位",
  "sight-needs-tiles": "视线计算需要 blocks 迷宫，而这个迷宫是 {shape}",
  "smoothing-needs-tiles": "路径平滑需要方块（blocks）迷宫，而这个是 {shape}",
  "solver-unfit":
    "{solver} 不支持{what, select, shape { {detail} 迷宫} tiling { {detail} 方块} diagonals {斜向规则 {detail}} costs {带代价的地图} goals {多个终点} blocked {临时障碍} partial {提前停止的选项} oneWay {单向格或单向传送} links {传送连接} wrap {首尾相接的地图} extraCost {附加代价} turnCost {转向代价} other {位于墙内的起点}}；请改用 {others}",
  "level-cannot-weave": "{generator} 生成的是关卡，不能编织；请改用 {others}",
  "shape-cannot-weave": "{shape} 迷宫不能编织；只有方格（square）迷宫可以",
  "level-needs-blocks": "{generator} 只生成不带轮廓的方块（blocks）地图；其他形状和轮廓请改用 {others}",
  "move-after-win": "此时已经通关",
  "move-before-previous": "它的时间早于上一步",
  "move-without-way": "从 {from} 走不到 {to}",
};
