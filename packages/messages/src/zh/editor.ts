import type { Translation } from "../catalogue.ts";
import type { editorText as english } from "../en/editor.ts";

export const editorText: Translation<typeof english> = {
  tool: "工具",
  wall: "墙",
  erase: "擦除",
  terrain: "地形",
  pan: "平移",
  costOfEntering: "进入的代价",
  cost: "代价 {cost, number}",
  undo: "撤销",
  redo: "重做",
  emptyMap: "空白地图",
  label: "地图编辑器。方向键移动光标，空格键使用工具，Shift 加方向键拖动。",
  onWall: "墙",
  onStart: "起点：拖动可移动",
  onGoal: "终点：拖动可移动",
  onFloor: "代价 {cost, number}",
  solving: "正在求解…",
  searchFailed: "搜索失败",
  hint: "在地图上拖动即可绘制；拖动起点或终点可以移动它们。",
  keyboardHint: "键盘：方向键移动，空格键绘制，Shift 加方向键拖动。",
};
