// Types for the parts of each untyped library that the benchmark calls.

declare module "pathfinding" {
  class Grid {
    constructor(walls: number[][]);
    clone(): Grid;
  }
  type Heuristic = (deltaX: number, deltaY: number) => number;
  class Finder {
    constructor(options: { diagonalMovement: number; heuristic: Heuristic });
    findPath(fromX: number, fromY: number, toX: number, toY: number, grid: Grid): number[][];
  }
  const PF: Record<"AStarFinder" | "JumpPointFinder" | "BreadthFirstFinder", typeof Finder> & {
    Grid: typeof Grid;
    Util: { smoothenPath(grid: Grid, path: number[][]): number[][] };
    DiagonalMovement: Record<"Never" | "OnlyWhenNoObstacles", number>;
    Heuristic: Record<"manhattan" | "octile", Heuristic>;
  };
  export default PF;
}

declare module "javascript-astar" {
  interface GridNode {
    x: number;
    y: number;
    weight: number;
  }
  class Graph {
    constructor(columns: number[][]);
    grid: GridNode[][];
    cleanDirty(): void;
    markDirty(node: GridNode): void;
  }
  const library: { Graph: typeof Graph; astar: { search(graph: Graph, from: GridNode, to: GridNode): GridNode[] } };
  export default library;
}

declare module "ndarray" {
  export default function ndarray(data: Uint8Array, shape: number[], stride: number[]): object;
}

declare module "l1-path-finder" {
  export default function createPlanner(grid: object): {
    search(fromX: number, fromY: number, toX: number, toY: number, path: number[]): number;
  };
}

// Its own declarations import each other without extensions, which Node's resolution does not follow.
declare module "recast-navigation" {
  type Vector = Record<"x" | "y" | "z", number>;
  export function init(): Promise<void>;
  export class Crowd {
    constructor(navMesh: object, options: { maxAgents: number; maxAgentRadius: number });
    addAgent(
      at: Vector,
      options: { radius: number; maxSpeed: number },
    ): { requestMoveTarget(to: Vector): boolean; position(): Vector };
    update(seconds: number): void;
  }
}

declare module "recast-navigation/generators" {
  export function generateSoloNavMesh(corners: number[], triangles: number[], config: object): { navMesh?: object };
}
