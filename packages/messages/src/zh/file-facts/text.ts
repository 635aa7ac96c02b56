export const TEXT_SENTENCES = {
  "no-maze":
    "没有找到线条图、矩阵或字符画，只看到第 {line} 行第 {column} 列的 {symbol}；请用 {wallOption} 指明墙的字符",
  "no-such-maze": "没有找到 {givenSettings} 所指的那种迷宫，只看到第 {line} 行第 {column} 列的 {symbol}",
  "unknown-symbol":
    "第 {line} 行第 {column} 列的 {symbol} 含义不明；请用 {wallOption} 指明墙，或用 {floorOption} 指明通路",
  "wall-list": "这像是尺寸加一份墙的列表，每行是一堵墙的行号和列号；若是如此，请用 {advice}",
  "pair-list": "这是一份数对的列表（如图的边或墙的位置），不是网格；若它们是墙，请用 {layoutOption} 描述文件",
  "goals-or-things": "把每个 {symbols} 都当作终点；若其中有幽灵或道具，请用 {toOption} 指定终点",
  "colour-codes": "第 {line} 行第 {column} 列的 {symbol} 是终端控制码的开头；请保存不带颜色的迷宫",
  "other-size": "第 {line} 行给出的尺寸是 {stated}，但迷宫有 {height} 行 {width} 列",
  "flat-list": "按文件给出的宽度，把列表分成每行 {width} 项",
  "one-or-zero": "无论 1 是通路还是墙都有路径；请用 {advice} 或 {otherAdvice} 指明",
  "tab-in-picture": "第 {line} 行第 {column} 列的制表符可能代表多个格子；请把制表符换成空格",
  "title-inside": "第 {line} 行的 {text} 把图分成了两半；一个文件只能有一个迷宫",
  "second-maze": "第 {line} 行开始是第二个迷宫；一个文件只能有一个迷宫",
  "two-arrays": "第 {line} 行和第 {other} 行的两个数组都可能是迷宫；一个文件只能有一个迷宫",
  "collapsed-spaces":
    "第 {line} 行止于第 {column} 列，而外墙止于第 {width} 列，像是网页合并了连续的空格；请复制原始文件，或用 {advice} 按原样读取",
  "ragged-picture": "第 {line} 行有 {count} 格，而多数行是 {width} 格；请改正，或用 {advice} 以通路补齐短行",
  "ragged-matrix":
    "矩阵不整齐：第 {line} 行有 {count} 项，而多数行是 {width} 项；请改正该行，若这是字符画，请用 {wallOption} 指明墙",
  "ragged-array": "矩阵不整齐：文件第 {line} 行中的矩阵第 {row} 行有 {count} 项，而多数行是 {width} 项",
  "empty-row": "第 {line} 行的矩阵行是空的",
  "cut-array": "数组在第 {line} 行附近被截断，或含有不是矩阵行的内容",
  "no-cost": "第 {line} 行第 {column} 项的 {symbol} 不是大于 0 的代价；若它是墙，请用 {wallOption} 指明",
  "no-top-wall": "第 {line} 行上方没有顶墙；请改正线条图，或用 {wallOption} 列出墙的字符，按格子读取",
  "no-bottom-wall": "第 {line} 行下方没有底墙；请改正线条图，或用 {wallOption} 列出墙的字符，按格子读取",
  "empty-frame": "从第 {line} 行开始的边框里没有单元格；请改正线条图，或用 {wallOption} 列出墙的字符，按格子读取",
  "out-of-line": "第 {line} 行与其他行没有对齐；请改正线条图，或用 {wallOption} 列出墙的字符，按格子读取",
  "stray-wall":
    "第 {line} 行第 {column} 列的墙与其他墙没有对齐；请改正线条图，或用 {wallOption} 列出墙的字符，按格子读取",
  "uneven-levels":
    "第 {line} 行与上一道墙的间距不是 {lines} 行，和其他墙不一致；请改正线条图，或用 {wallOption} 列出墙的字符，按格子读取",
  "ambiguous-header":
    "第 {line} 行给出了起点和终点，但没有说明行列顺序或从几数起；请用 {advice} 或 {otherAdvice} 选择，或用 {layoutOption} 和 {baseOption} 描述文件",
  "header-ends": "把第 {line} 行理解为 {settings}；参见 {layoutOption}",
  "lone-symbols": "{start} 和 {goal} 各出现一次，假定前者是起点、后者是终点；参见 {fromOption} 和 {toOption}",
  "lone-floor": "把 {point} 处的 {symbol} 当作通路；若它是端点，请用 {fromOption} 或 {toOption} 指定",
  "second-wall": "把 {symbol} 当作通路；若它也是墙，请用 {advice}",
  "floor-all-round": "迷宫四周全是通路；若那其实是外墙，请用 {advice}",
  "one-is-wall": "假定 1 是墙；若 1 是通路，请用 {advice}",
  "no-walls": "迷宫里没有 {typed}，因此没有墙",
  collectibles: "把每个 C 当作通路；路径不会去收集它们",
  "two-characters": "假定每格两个字符；用 {advice} 则每格一个",
  "short-rows": "用通路补齐了 {count} 个短行，第一处在第 {line} 行",
  "lost-indentation": "假定第 {line} 行丢失了缩进",
  "empty-columns": "跳过了两侧的空列；若要保留为通路，请在其中放一个点",
  "absent-symbol": "{option} 指定的 {typed} 不在迷宫里",
  "cut-short": "文件像是在第 {line} 行之后被截断了，因为迷宫没有底墙；若文件是完整的，请用 {advice}",
  "opened-wall": "第 {line} 行被截断了，补齐它会打开外墙；请改正，或用 {advice} 以通路补齐",
  "unused-numbers":
    "第 {line} 行的数字可能是起点或终点；请用 {fromOption} 和 {toOption} 指定，或用 {layoutOption} 描述文件",
};
