import type { Point } from "@bearings/core";
import createGraph, { type Node } from "ngraph.graph";
import { aStar, nba } from "ngraph.path";
import type { Terrain } from "../course.ts";
import type { Contender, Finder } from "./contender.ts";

const manhattan = ({ data: a }: Node<Point>, { data: b }: Node<Point>): number =>
  Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** ngraph.path as a contender, on a graph of the straight steps between floor tiles. */
export function ngraph(algorithm: "aStar" | "nba"): Contender {
  return (terrain: Terrain): Finder<Node<Point>[]> => {
    const idOf = (x: number, y: number): number => y * terrain[0].length + x;
    const graph = createGraph<Point, unknown>();
    for (const [y, row] of terrain.entries()) {
      for (const [x, cost] of row.entries()) {
        if (cost === Infinity) continue;
        graph.addNode(idOf(x, y), { x, y });
        if (row[x - 1] < Infinity) graph.addLink(idOf(x - 1, y), idOf(x, y));
        if (terrain[y - 1]?.[x] < Infinity) graph.addLink(idOf(x, y - 1), idOf(x, y));
      }
    }
    const finder = { aStar, nba }[algorithm](graph, { heuristic: manhattan });
    return {
      find: (from: Point, to: Point): Node<Point>[] => finder.find(idOf(from.x, from.y), idOf(to.x, to.y)),
      points: (path: Node<Point>[]): Point[] => path.map(({ data }) => data).reverse(),
    };
  };
}
