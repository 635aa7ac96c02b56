/** Formats of a known form: layouts, wall bits, micromouse and Moving AI files, and masks. */
export const LISTED_SENTENCES = {
  "bad-tiles":
    "{tilesOption} must be a wall, a floor and perhaps a start and a goal, all different, as in #.AB or 1 0, not {typed}",
  "bad-base": "{baseOption} must be 0 or 1, not {typed}",
  "unknown-part": "{layoutOption} has no part {part}; its parts are {parts}",
  "block-shares-line": "in {layoutOption}, {part} must be a line of its own",
  "one-block": "{layoutOption} needs exactly one of {parts}",
  "part-needs-part": "in {layoutOption}, {part} needs {needed} too",
  "not-square": "this layout gives one side, so the maze must be square, not {width}x{height}",
  "not-as-layout": "line {line} should be {part}, not {text}",
  "ends-early": "the file ends where it should have {part}",
  "no-grid": "the grid has no tiles",
  "few-rows": "the header gives {count, number} rows, but the map has {found, number}",
  "extra-row": "the header gives {height, number} rows, but line {line} is one more",
  "row-length": "line {line} has {count, number} tiles, and should have {width, number}",
  "not-a-tile": "{symbol} at line {line}, column {column} is none of {tiles}; see {tilesOption}",
  "not-a-wall": "line {line} should be the row and column of a wall, not {text}",
  "absent-mark": "the grid has no {symbol}; see {tilesOption}, or give the ends with {fromOption} and {toOption}",
  "outside-grid":
    "row {row}, column {column}, counted from {base}, is outside a grid of {height} rows and {width} columns",
  "other-base":
    "row {row}, column {column}, counted from {base}, is outside a grid of {height} rows and {width} columns; use {advice}",
  "swapped-sides": "the file has its width and height in the other order; use {advice}",
  "after-layout": "skipped line {line} and all after it, which the layout does not describe",
  "no-wall-bits": "found no rows of hex digits, or of numbers from 0 to 15",
  "one-sided-wall": "only one of the cells {cell} and {neighbour} has a wall between them",
  "end-off-grid": "line {line} gives the end {point}, outside a maze of {width}x{height} cells",
  "not-a-cell": "line {line} should be x, y and four walls, as in 0 0 0 1 1 1",
  "cell-count": "a maze of {width}x{height} needs one line for each cell, and this has {count, number} lines",
  "not-a-cell-row": "line {line} should give a cell's row and column, and 0 or 1 for each of its four sides",
  "unplaced-cells": "the cells have sides but no positions; give each its row and column, or put each row in a list",
  "cell-records": "a maze of {width}x{height} needs each cell once, and the {count, number} listed miss or repeat some",
  "contest-ends":
    "assuming the ends of a micromouse contest, from the bottom left to the middle; see {fromOption} and {toOption}",
  "no-map-line": 'a Moving AI header must end with the line "map"',
  "no-map-size": "the Moving AI header gives no {name}",
  "bad-map-size": "the {name} on line {line} must be a whole number above 0, not {typed}",
  "no-scenario": "there is no scenario in it; a line is: {fields}",
  "scenario-version": "Bearings reads scenario files of version 1, not {typed}",
  "blank-mask": "the mask is empty",
  "foreign-mask": "a mask must be an image or UTF-8 text, and this is neither",
  "tab-in-mask":
    "a tab at line {line}, column {column} is not part of a mask; draw the inside with # and the outside with spaces or dots",
  "not-in-mask":
    "{symbol} at line {line}, column {column} is not part of a mask; draw the inside with # and the outside with spaces or dots, with nothing else in the file",
} as const;
