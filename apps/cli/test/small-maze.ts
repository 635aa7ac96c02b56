import { fromMatrix } from "@bearings/core";

export const SMALL_ROWS = ["#######", "#...#.#", "#.#.#.#", "#.#...#", "#.###.#", "#...#.#", "#######"];

/** The keys of its shortest route. The dead end below the start is six moves long. */
export const SMALL_ROUTE = "ddssddss";

export const smallMaze = () => fromMatrix(SMALL_ROWS.map((row) => [...row].map((tile) => Number(tile === "#"))));
