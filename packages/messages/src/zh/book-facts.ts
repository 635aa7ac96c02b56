import type { Translation } from "../catalogue.ts";
import type { bookFacts as english } from "../en/book-facts.ts";

export const bookFacts: Translation<typeof english> = {
  "bad-paper": "纸张必须是 a4、letter，或以 in 或 mm 为单位的宽和高（如 6x9in、148x210mm），不能是 {typed}",
  "paper-out-of-range": "纸张每边必须在 {least} 到 {most} 英寸之间，{typed} 不在此范围内",
  "bad-length": "{option} 必须是以 in 或 mm 为单位的长度（如 0.5in、12mm），不能是 {typed}",
  "no-room-on-page": "页边距和装订边没有给迷宫留下位置；请把它们改小，或换用更大的纸张",
  "page-too-small": "这样的页面放不下每页 {perPage} 个迷宫；请减少每页的数量，或换用更大的纸张、更小的页边距",
  "title-not-text": "{option} 不能含有控制字符：{typed}",
  "title-too-long": "{option} 最多 {most} 个字符，现在有 {length, number} 个",
  "no-room-for-text": "这样大的页面放不下 {option}；请把它改短，或换用更大的纸张",
  "no-room-for-guide": "纸张太小，放不下玩法说明；请换用更大的纸张，或不印这一页（{guideOption}）",
  "fill-with-size": "{fillPageOption} 会决定迷宫的尺寸，所以不能同时指定尺寸",
  "font-damaged": "字体文件已损坏，或者不是 TrueType 或 OpenType 字体（.ttf、.otf、.ttc）",
  "font-in-colour": "这是彩色字体，PDF 无法把其中的图片当作文字嵌入；请改用普通的轮廓字体",
  "font-not-embeddable": "这是 WOFF2、可变 CFF 或点阵字体，无法嵌入；请改用它普通的 .ttf 或 .otf 文件",
  "chinese-font-not-loaded": "无法加载中文字体；请联网后刷新，或用 {fontOption} 指定自己的字体",
  "font-lacks": "这个字体无法显示“{text}”：缺少 {letters}；请用 {option} 指定含有这些字的 .ttf、.otf 或 .ttc 字体",
  "built-in-font-lacks":
    "内置的 PDF 字体无法显示“{text}”：缺少 {letters}；请用 {option} 指定含有这些字的 .ttf、.otf 或 .ttc 字体",
  "maze-without-route": "第 {number} 个迷宫从起点到终点没有通路",
  "mazes-too-fine":
    "第 {mazes} 个迷宫太密，不便用铅笔走，通道最窄只有 {millimetres} 毫米；{perPage, plural, =1 {请改用更小的迷宫或更大的纸张} other {请减少每页的数量，或改用更小的迷宫}}",
  "letters-borrowed": "这个字体缺少一些字符，它们改用内置字体：{letters}",
  "font-hairline": "这个可变字体只能按默认字重排印，笔画很细；它的静态字体文件印出来更好",
  "kdp-page-count":
    "用这种纸，Amazon KDP 只装订 {least} 到 {most} 页的书，而这本书有 {pages} 页；请调整迷宫的总数或每页的数量",
  "kdp-trim-size": "Amazon KDP 印刷的书宽 4 到 8.5 英寸，高 6 到 11.69 英寸；请修改 {option}",
  "kdp-outer-margin": "Amazon KDP 要求页边距至少为 {inches} 英寸；请加大 {option}",
  "kdp-inner-margin": "对于 {pages} 页的书，Amazon KDP 要求装订一侧留出 {inches} 英寸；请加大 {option}",
  "pages-in-english": "无法加载中文字体，所以页面上用的是英文；请联网后刷新，或用 {option} 指定一个中文字体",
};
