import { SHAPE_NAMES, type ShapeName } from "../maze/shapes/registry.ts";
import type { FrontierKind, Narration } from "../run/narrate.ts";
import type { Steps } from "../run/run.ts";
import { aldousBroder } from "./algorithms/aldous-broder.ts";
import { backtracker } from "./algorithms/backtracker.ts";
import { binaryTree } from "./algorithms/binary-tree.ts";
import { breadthFirst } from "./algorithms/breadth-first.ts";
import { caves } from "./algorithms/caves.ts";
import { division } from "./algorithms/division.ts";
import { dungeon } from "./algorithms/dungeon.ts";
import { eller } from "./algorithms/eller.ts";
import { growingTree } from "./algorithms/growing-tree.ts";
import { huntAndKill } from "./algorithms/hunt-and-kill.ts";
import { kruskal } from "./algorithms/kruskal.ts";
import { prim } from "./algorithms/prim.ts";
import { sidewinder } from "./algorithms/sidewinder.ts";
import { wilson } from "./algorithms/wilson.ts";
import type { Carver } from "./carver.ts";
import type { Digger, LevelPlan } from "./digger.ts";

interface Entry {
  /** Its two letters in a maze code. Never reuse or change them. */
  readonly tag: string;
  readonly description: string;
  readonly frontier?: FrontierKind;
  readonly joinsSets?: boolean;
  readonly isUniform?: boolean;
  /** It works on whole rows of squares, and so takes neither other shapes nor masks. */
  readonly needsRows?: boolean;
  /** It begins with no inner walls, and builds them. */
  readonly startsOpen?: boolean;
}

export interface MazeEntry extends Entry {
  readonly run: (carver: Carver) => Steps;
}

export interface LevelEntry extends Entry {
  readonly dig: (digger: Digger, loopPercent: number) => Steps<LevelPlan>;
}

const ENTRIES = {
  backtracker: {
    run: backtracker,
    tag: "bt",
    frontier: "stack",
    description: "Randomised depth-first search: long, winding corridors and few dead ends",
  },
  bfs: {
    run: breadthFirst,
    tag: "bf",
    frontier: "queue",
    description: "Breadth-first from a queue; tutorials call it a variant of Prim's, but its route never turns back",
  },
  prim: {
    run: prim,
    tag: "pr",
    frontier: "set",
    description: "Adds a random frontier cell at each step: many short dead ends and a fairly direct route",
  },
  kruskal: {
    run: kruskal,
    tag: "kr",
    joinsSets: true,
    description: "Opens walls in random order unless that makes a loop: an even texture",
  },
  wilson: {
    run: wilson,
    tag: "wn",
    frontier: "walk",
    isUniform: true,
    description: "Loop-erased random walks: every maze is equally likely",
  },
  "aldous-broder": {
    run: aldousBroder,
    tag: "ab",
    isUniform: true,
    description: "One long random walk: every maze is equally likely, but it is slow to finish",
  },
  "hunt-and-kill": {
    run: huntAndKill,
    tag: "hk",
    description: "Walks until it is stuck, then scans for a new starting cell: long corridors, no stack",
  },
  "growing-tree": {
    run: growingTree,
    tag: "gt",
    frontier: "set",
    description: "Grows from the newest cell or a random one, equally often: corridors and clusters",
  },
  eller: {
    run: eller,
    tag: "er",
    joinsSets: true,
    needsRows: true,
    description: "One row at a time, with memory for that row alone",
  },
  sidewinder: {
    run: sidewinder,
    tag: "sw",
    needsRows: true,
    description: "Carves corridors to the east, each with one opening to the north: the top row is a single corridor",
  },
  "binary-tree": {
    run: binaryTree,
    tag: "bn",
    needsRows: true,
    description: "Carves north or west from every cell: the simplest, with a strong diagonal bias",
  },
  division: {
    run: division,
    tag: "dv",
    needsRows: true,
    startsOpen: true,
    description: "Recursive division: splits each room with a wall that has one gap, which gives nested boxes",
  },
} satisfies Record<string, MazeEntry>;

/** Level generators make open ground, not mazes. They are not in `generators`, which promises perfect mazes. */
const LEVEL_ENTRIES = {
  caves: { dig: caves, tag: "cv", description: "A cellular automaton: rounded chambers, joined by tunnels" },
  dungeon: { dig: dungeon, tag: "dg", description: "Rectangular rooms, joined by corridors, with a few loops" },
} satisfies Record<string, LevelEntry>;

const ALL_ENTRIES: Readonly<Record<AnyGeneratorName, MazeEntry | LevelEntry>> = { ...ENTRIES, ...LEVEL_ENTRIES };

/** The name of an algorithm that makes perfect mazes. */
export type GeneratorName = keyof typeof ENTRIES;
/** The name of an algorithm that makes game levels with open ground. */
export type LevelGeneratorName = keyof typeof LEVEL_ENTRIES;
export type AnyGeneratorName = GeneratorName | LevelGeneratorName;

/** The names of the maze generators. */
export const GENERATOR_NAMES = Object.keys(ENTRIES) as readonly GeneratorName[];
/** The names of the maze generators, followed by those of the level generators. */
export const ALL_GENERATOR_NAMES = Object.keys(ALL_ENTRIES) as readonly AnyGeneratorName[];

/** What a generator does, guarantees and supports. */
export interface GeneratorInfo {
  readonly name: GeneratorName;
  readonly description: string;
  /** Before braiding, every generator leaves exactly one route between any two cells. */
  readonly guarantees: { readonly perfect: true; readonly uniform: boolean };
  readonly supports: { readonly shapes: readonly ShapeName[]; readonly masks: boolean };
}

export const generatorEntry = (name: AnyGeneratorName): MazeEntry | LevelEntry => ALL_ENTRIES[name];

export const makesLevels = (name: string | undefined): name is LevelGeneratorName =>
  name !== undefined && Object.hasOwn(LEVEL_ENTRIES, name);

export const generatorNarration = (name: AnyGeneratorName): Narration => ({
  frontier: generatorEntry(name).frontier ?? "none",
  joinsSets: generatorEntry(name).joinsSets,
});

export function generatorInfo(name: GeneratorName): GeneratorInfo {
  const { description, isUniform = false, needsRows = false } = generatorEntry(name);
  return {
    name,
    description,
    guarantees: { perfect: true, uniform: isUniform },
    supports: { shapes: needsRows ? ["blocks", "square"] : [...SHAPE_NAMES], masks: !needsRows },
  };
}

export function generatorTakes(name: AnyGeneratorName, shape: ShapeName, isMasked: boolean): boolean {
  const { shapes, masks } = makesLevels(name) ? { shapes: ["blocks"], masks: false } : generatorInfo(name).supports;
  return shapes.includes(shape) && (masks || !isMasked);
}

/** Every generator of mazes, the default first. */
export const generators: readonly GeneratorInfo[] = GENERATOR_NAMES.map(generatorInfo);
