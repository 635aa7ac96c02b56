/** Pictures in text, wall drawings and matrices, which do not say what they are. */
export const TEXT_SENTENCES = {
  "no-maze":
    "found no wall drawing, matrix or picture, but {symbol} at line {line}, column {column}; name the wall characters with {wallOption}",
  "no-such-maze":
    "found no maze of the kind that {givenSettings} asks for, but {symbol} at line {line}, column {column}",
  "unknown-symbol":
    "{symbol} at line {line}, column {column} has no known role; name the walls with {wallOption} or the floor with {floorOption}",
  "wall-list": "this looks like a size and a list of walls, each a row and a column; if so, use {advice}",
  "pair-list":
    "this is a list of pairs, such as the edges of a graph or the positions of walls, not a grid; if they are walls, describe the file with {layoutOption}",
  "goals-or-things": "assuming each {symbols} is a goal; if one is a ghost or an item, give the goal with {toOption}",
  "colour-codes":
    "{symbol} at line {line}, column {column} begins a terminal's control code; save the maze without colour",
  "other-size": "line {line} gives the size {stated}, but the maze has {height} rows and {width} columns",
  "flat-list": "cutting the list into rows of {width}, the width that the file gives",
  "one-or-zero": "there is a route whether 1 is the floor or the wall; say which with {advice} or {otherAdvice}",
  "tab-in-picture": "a tab at line {line}, column {column} could stand for several tiles; turn tabs into spaces",
  "title-inside": "{text} on line {line} breaks the picture in two; keep one maze in a file",
  "second-maze": "a second maze begins on line {line}; keep one maze in a file",
  "two-arrays": "two arrays could be the maze, on lines {line} and {other}; keep one maze in a file",
  "collapsed-spaces":
    "line {line} ends in column {column} and the outer wall in column {width}, as if a web page had collapsed its spaces; copy the raw file, or read the rows as they are with {advice}",
  "ragged-picture":
    "line {line} is {count} tiles wide and most are {width}; fix it, or pad short rows with floor by using {advice}",
  "ragged-matrix":
    "the matrix is ragged: line {line} has {count} fields and most rows have {width}; fix the row, or if this is a picture, name its wall with {wallOption}",
  "ragged-array": "the matrix is ragged: row {row} on line {line} has {count} fields and most rows have {width}",
  "empty-row": "the row on line {line} is empty",
  "cut-array": "the array is cut short, or has something other than a row, near line {line}",
  "no-cost":
    "{symbol} at line {line}, field {column} is not a cost above 0; if it is a wall, name it with {wallOption}",
  "no-top-wall":
    "line {line} has no top wall above it; fix the drawing, or read it as tiles by naming its characters with {wallOption}",
  "no-bottom-wall":
    "line {line} has no bottom wall under it; fix the drawing, or read it as tiles by naming its characters with {wallOption}",
  "empty-frame":
    "line {line} begins a frame with no cells in it; fix the drawing, or read it as tiles by naming its characters with {wallOption}",
  "out-of-line":
    "line {line} is out of line with the others; fix the drawing, or read it as tiles by naming its characters with {wallOption}",
  "stray-wall":
    "line {line} has a wall in column {column}, out of line with the others; fix the drawing, or read it as tiles by naming its characters with {wallOption}",
  "uneven-levels":
    "line {line} is not {lines} lines below the wall before it, as the others are; fix the drawing, or read it as tiles by naming its characters with {wallOption}",
  "ambiguous-header":
    "line {line} gives the ends, but not whether the row comes first, or whether they count from 0 or 1; choose with {advice} or {otherAdvice}, or describe the file with {layoutOption} and {baseOption}",
  "header-ends": "taking line {line} to mean {settings}; see {layoutOption}",
  "lone-symbols":
    "assuming {start} is the start and {goal} the goal, as each appears once; see {fromOption} and {toOption}",
  "lone-floor": "assuming {symbol} at {point} is floor; if it is an end, give it with {fromOption} or {toOption}",
  "second-wall": "assuming {symbol} is floor; if it is a wall too, use {advice}",
  "floor-all-round": "the maze has floor all around it; if that is its outer wall, use {advice}",
  "one-is-wall": "assuming 1 is the wall; if it is the floor, use {advice}",
  "no-walls": "the maze has no {typed}, and so no walls",
  collectibles: "assuming each C is floor; the route does not collect them",
  "two-characters": "assuming two characters a tile; {advice} takes one",
  "short-rows": "padded {count} short rows with floor, starting at line {line}",
  "lost-indentation": "assuming that line {line} has lost its indentation",
  "empty-columns": "skipped the empty columns at the sides; to keep one as floor, put a dot in it",
  "absent-symbol": "{option} names {typed}, which is not in the maze",
  "caption-unfit":
    "the caption in line {line} does not fit the picture above it; a file holds one maze, of the size that its caption gives",
  "caption-sign":
    "{symbol} at {point} is no wall, floor, end, key or door, nor stairs that arrive at the same place of the next floor",
  "caption-key": "{symbol} at {point} has no single key; each letter needs exactly one key, in lower case",
  "cut-short":
    "the file seems to be cut short after line {line}, since the maze has no bottom wall; if it is whole, use {advice}",
  "opened-wall":
    "line {line} is cut short, and padding it would open the outer wall; fix it, or pad it with floor by using {advice}",
  "unused-numbers":
    "the numbers on line {line} may give an end; give the ends with {fromOption} and {toOption}, or describe the file with {layoutOption}",
} as const;
