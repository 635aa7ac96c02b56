import type { AnyGeneratorName, Recipe } from "@bearings/core/internal/generate";
import { generatorLines as text } from "../en/generator-lines.ts";
import { solverLines } from "../en/solver-lines.ts";
import type { Listing } from "./listing.ts";

const MAZES = {
  backtracker: [
    [0, text.firstOnStack, "start"],
    [0, solverLines.whileStack],
    [1, text.lookAtTop, "carve", "back", "drop"],
    [1, text.carveOn, "carve"],
    [1, text.push, "carve-added"],
    [1, text.remove, "back", "drop"],
  ],
  bfs: [
    [0, text.firstInQueue, "start"],
    [0, solverLines.whileQueue],
    [1, solverLines.takeOldest, "take"],
    [1, text.carveEach, "carve"],
    [2, text.enqueue, "carve-added"],
  ],
  prim: [
    [0, text.firstAndNeighbours, "begin"],
    [0, text.whileSet],
    [1, text.joinRandom, "carve"],
    [1, text.addOutside, "carve-added"],
  ],
  kruskal: [
    [0, text.eachWall],
    [1, text.openApart, "join"],
    [1, text.keep, "reject"],
  ],
  wilson: [
    [0, text.first, "begin"],
    [0, text.whileOutside],
    [1, text.beginWalk, "begin-walk"],
    [1, text.untilMaze],
    [2, text.stepAtRandom, "walk"],
    [2, text.erase, "erase"],
    [1, text.carveWalk, "carve"],
  ],
  "aldous-broder": [
    [0, text.first, "begin"],
    [0, text.whileOutside],
    [1, text.stepAtRandom, "walk", "carve"],
    [1, text.carveIfNew, "carve"],
  ],
  "hunt-and-kill": [
    [0, text.first, "begin"],
    [0, text.whileOutside],
    [1, text.carveOn, "carve"],
    [1, text.hunt, "hunt"],
  ],
  "growing-tree": [
    [0, text.firstInSet, "start"],
    [0, text.whileSet],
    [1, text.lookAtEither, "carve", "drop"],
    [1, text.carveOn, "carve"],
    [1, text.include, "carve-added"],
    [1, text.remove, "drop"],
  ],
  eller: [
    [0, text.eachRow],
    [1, text.someWalls],
    [2, text.openApart, "join-across"],
    [2, text.keep, "reject"],
    [1, text.carveDown, "join-down"],
  ],
  sidewinder: [
    [0, text.eachCell],
    [1, text.east, "carve-across"],
    [1, text.endRun, "carve-down"],
  ],
  "binary-tree": [
    [0, text.eachCell],
    [1, text.north, "carve-down"],
    [1, text.west, "carve-across"],
  ],
  division: [
    [0, text.whileRoom],
    [1, text.split, "build"],
  ],
} satisfies Record<string, Listing>;

/** A level gets its loops while it is dug, and not afterwards. */
const LEVELS = {
  caves: [
    [0, text.scatter, "scatter"],
    [0, text.fourTimes],
    [1, text.smooth, "smooth-to-floor", "smooth-to-rock"],
    [0, text.pockets, "pocket"],
    [0, text.tunnels, "tunnel"],
  ],
  dungeon: [
    [0, text.rooms, "room"],
    [0, text.corridors, "corridor"],
  ],
} satisfies Record<string, Listing>;

const LISTINGS: Readonly<Record<AnyGeneratorName, Listing>> = { ...MAZES, ...LEVELS };

const WEAVING: Listing = [
  [0, text.weave, "underpass"],
  [0, text.unloop, "weave-wall"],
];

const STAIRS: Listing = [[0, text.stairs, "stairs"]];
const STAIR_WALLS: Listing = [[0, text.unloop, "stair-wall"]];

const LOCKING: Listing = [
  [0, text.key, "key"],
  [0, text.door, "door"],
];

const BRAIDING: Listing = [[0, text.braid, "loop"]];

/** The generator's own lines, and then those for the stairs, crossings, loops and keys that the recipe asks for. */
export const generatorListing = ({ generator, floors, weave, braid, keys }: Recipe): Listing => [
  ...LISTINGS[generator],
  ...(floors ? STAIRS : []),
  ...(floors && generator in MAZES ? STAIR_WALLS : []),
  ...(weave ? WEAVING : []),
  ...(braid > 0 && generator in MAZES ? BRAIDING : []),
  ...(keys ? LOCKING : []),
];
