// A solver for every exercise, which shares nothing with Bearings. Usage: node solver.cjs EXERCISE [MISTAKE] [FILE]

const [exercise, mistake, file = process.platform === "win32" ? 0 : "/dev/stdin"] = process.argv.slice(2);
const is = (...names) => names.includes(exercise);
const words = require("node:fs").readFileSync(file, "utf8").trim().split(/\s+/);
const height = is("poj-3984") ? 5 : Number(words.shift());
const width = is("poj-3984", "acwing-1076", "luogu-p1746") ? height : Number(words.shift());
const stated = is("abc007-c") ? words.splice(0, 4) : is("luogu-p1746") ? words.splice(-4) : [1, 1, height, width];
const tiles = words.join("");
const [start, goal] = is("cses-1193")
  ? [tiles.indexOf("A"), tiles.indexOf("B")]
  : [0, 2].map((at) => (stated[at] - 1) * width + (stated[at + 1] - 1));
const walls = is("baekjoon-2178") ? "0" : "1#";

const routes = new Map([[start, undefined]]);
for (const cell of routes.keys()) {
  const steps = {
    D: cell + width,
    R: (cell + 1) % width > 0 ? cell + 1 : -1,
    U: cell - width,
    L: cell % width > 0 ? cell - 1 : -1,
  };
  for (const [letter, next] of Object.entries(steps)) {
    const isOpen = tiles[next] !== undefined && (mistake === "no-walls" || !walls.includes(tiles[next]));
    if (isOpen && !routes.has(next)) routes.set(next, { letter, cell: next, before: routes.get(cell) });
  }
}
const steps = [];
for (let step = routes.get(goal); step !== undefined; step = step.before) steps.push(step);
steps.reverse();

function answer() {
  if (!routes.has(goal)) return is("cses-1193") ? "NO" : "-1";
  if (is("cses-1193")) return `YES\n${steps.length}\n${steps.map(({ letter }) => letter).join("")}`;
  if (!is("poj-3984", "acwing-1076")) return steps.length + Number(is("baekjoon-2178", "openjudge-3752"));
  return [start, ...steps.map(({ cell }) => cell)]
    .map((cell) => `(${Math.floor(cell / width)}, ${cell % width})`)
    .join("\n");
}

if (mistake === "throws" && height > 2) throw new RangeError("row 2 is out of range");
while (mistake === "endless" && width > 2);
console.log(mistake === "mute" ? "Solved!" : String(answer()));
