/** A coordinate that is larger than any map, but is still a small integer for the JavaScript engine. */
const BEYOND = 2 ** 29;

/** The bounding box of some tiles. A new box is empty. */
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
