export const WRITING_SENTENCES = {
  "no-such-form": "{shape} 迷宫无法写成 {format}；可用的格式有 svg、pdf 和 json",
  widened: "{format} 只能保存格子，因此 {from} 个单元格变成了 {to} 个格子",
  "lost-border": "这种布局以两角为起点和终点，因此 {from} 的迷宫去掉外墙，变成了 {to}",
  "lost-costs": "{format} 无法保存代价；json 可以",
  "lost-mask": "{format} 无法保存轮廓，只能保存墙；json 可以",
  "lost-ends": "{format} 无法保存起点和终点；读取时请用 {advice}",
  "lost-many-ends": "{format} 无法保存起点和终点；读取时请用 {advice}……",
  "lost-route": "{format} 无法保存路径；text 和 png 可以",
  "lost-search": "{format} 无法保存搜索过程；text 和 png 可以",
  "no-route-to-draw": "没有可画的路径",
};
