// A solver of acwing-844 that reports its steps. Its argument names a mistake to make.
const mistake = process.argv[2];
const [h, w, ...walls] = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const moves = new Map([[0, 0]]);
const waiting = [[0, 0]];
while (waiting.length > 0) {
  const [r, c] = mistake === "stack" ? waiting.pop() : waiting.shift();
  console.log("@visit", r, c);
  console.error(`@say ${moves.get(r * w + c)} from the start`);
  if (mistake === "throw" && moves.size > 3) throw new Error("oh no");
  if (r === h - 1 && c === w - 1) break;
  for (const [y, x] of [
    [r, c + 1],
    [r + 1, c],
    [r, c - 1],
    [r - 1, c],
  ]) {
    const isOpen = y >= 0 && y < h && x >= 0 && x < w && (mistake === "walls" || !walls[y * w + x]);
    if (!isOpen || moves.has(y * w + x)) continue;
    moves.set(y * w + x, moves.get(r * w + c) + 1);
    waiting.push([y, x]);
  }
}
console.log(moves.get(h * w - 1));
