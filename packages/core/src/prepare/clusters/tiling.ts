import type { Place } from "../../collections/ball-tree.ts";
import { NONE } from "../../maze/directions.ts";
import type { RowGrid } from "../../maze/shapes/row-grid.ts";

const SIDE_BITS = 4;
export const CLUSTER_SIDE: number = 1 << SIDE_BITS;

/**
 * Cuts a grid into clusters along every sixteenth row and column. Those lines belong to the clusters on both sides, so a
 * route that leaves a cluster has stood on one of its borders.
 *
 * Clusters are numbered row by row. Border `2c` is the left side of cluster c, and border `2c + 1` its top.
 */
export class ClusterTiling {
  readonly count: number;
  private readonly grid: RowGrid;
  private readonly across: number;
  private readonly down: number;

  constructor(grid: RowGrid) {
    this.grid = grid;
    this.across = Math.max(Math.ceil((grid.periodX || grid.width - 1) / CLUSTER_SIDE), 1);
    this.down = Math.max(Math.ceil((grid.periodY || grid.height - 1) / CLUSTER_SIDE), 1);
    this.count = this.across * this.down;
  }

  /** One of the clusters that hold a position. */
  clusterOf(position: number): number {
    const { grid, across, down } = this;
    return (
      Math.min(grid.yOf(position) >> SIDE_BITS, down - 1) * across +
      Math.min(grid.xOf(position) >> SIDE_BITS, across - 1)
    );
  }

  /**
   * A cluster's rectangle. At an edge that wraps, its last column or row lies beyond the map, and means the map's
   * first.
   */
  boxOf(cluster: number): Place {
    const { width, height, periodX, periodY } = this.grid;
    const [x, y] = [CLUSTER_SIDE * (cluster % this.across), CLUSTER_SIDE * Math.floor(cluster / this.across)];
    return {
      x,
      y,
      width: Math.min(CLUSTER_SIDE, (periodX || width - 1) - x) + 1,
      height: Math.min(CLUSTER_SIDE, (periodY || height - 1) - y) + 1,
    };
  }

  /** A cluster's borders, except those at an edge of the map that does not wrap. */
  bordersOf(cluster: number): number[] {
    const borders = [2 * cluster, 2 * cluster + 1, 2 * this.beside(cluster, 1, 0), 2 * this.beside(cluster, 0, 1) + 1];
    return [...new Set(borders)].filter((border) => border >= 0 && !this.clustersAt(border).includes(NONE));
  }

  /** The cluster after a border, and the one before it. */
  clustersAt(border: number): number[] {
    return [border >> 1, border & 1 ? this.beside(border >> 1, 0, -1) : this.beside(border >> 1, -1, 0)];
  }

  /** A border's tiles. */
  lineOf(border: number): Place {
    return { ...this.boxOf(border >> 1), [border & 1 ? "height" : "width"]: 1 };
  }

  /** The clusters that hold a position, or any within `margin` of it. */
  clustersNear(position: number, margin: number): number[] {
    const { grid } = this;
    const [x, y] = [grid.xOf(position), grid.yOf(position)];
    return [0, 1, 2, 3]
      .map((corner) => grid.wrapped(x + (corner & 1 ? margin : -margin - 1), y + (corner & 2 ? margin : -margin - 1)))
      .concat(position, grid.wrapped(x - margin - 1, y), grid.wrapped(x, y - margin - 1))
      .flatMap((near) => (near === NONE ? [] : this.clusterOf(near)));
  }

  private beside(cluster: number, stepX: number, stepY: number): number {
    const { across, down, grid } = this;
    const [column, row] = [(cluster % across) + stepX, Math.floor(cluster / across) + stepY];
    if ((!grid.periodX && (column < 0 || column === across)) || (!grid.periodY && (row < 0 || row === down)))
      return NONE;
    return ((row + down) % down) * across + ((column + across) % across);
  }
}
