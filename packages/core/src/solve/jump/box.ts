/** Beyond any map, and still a small integer to the engine. */
const BEYOND = 2 ** 29;

/** The least rectangle round some tiles. A new one holds none. */
export class Box {
  left: number = BEYOND;
  top: number = BEYOND;
  right: number = -BEYOND;
  bottom: number = -BEYOND;

  has(x: number, y: number): boolean {
    return x >= this.left && x <= this.right && y >= this.top && y <= this.bottom;
  }

  clear(): void {
    this.left = this.top = BEYOND;
    this.right = this.bottom = -BEYOND;
  }

  shrinkTo(x: number, y: number): void {
    this.left = this.right = x;
    this.top = this.bottom = y;
  }

  cover(x: number, y: number): void {
    this.left = Math.min(this.left, x);
    this.right = Math.max(this.right, x);
    this.top = Math.min(this.top, y);
    this.bottom = Math.max(this.bottom, y);
  }
}
