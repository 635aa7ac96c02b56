import type { Maze, Point } from "@bearings/core";
import { boardOf, costRows, pointOf, waysOf } from "@bearings/core/internal/maze";
import { type Overlay, type SandboxSettings, sizeOnMap } from "./settings.ts";

/** For costs other than the whole numbers that stand for themselves. Past these come ideographs, of which there are enough. */
const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const FIRST_IDEOGRAPH = 0x20000;

const FUNCTIONS =
  /\b(addLink|costAt|createAgents|createCrowd|createWorld|distanceField|fieldOfView|regions|setOneWay|solve|solveAnyAngle|wouldCut)(?=\()/g;

/** A JavaScript module that makes the map and asks the library what the sandbox does. `settings` must suit the map. */
export function codeFor(map: Maze, settings: SandboxSettings): string {
  const { diagonals, turnCost, overlay, isFree, isReleased } = settings;
  const size = sizeOnMap(settings);
  const rule = diagonals === "never" ? [] : [`diagonals: "${diagonals}"`];
  const unit = size === 1 ? "map" : "largeUnit";
  const route = isFree
    ? call("solveAnyAngle", [unit], [`radius: ${settings.body}`])
    : call("solve", [unit], [...rule, ...(turnCost > 0 ? [`turnCost: ${turnCost}`] : [])]);
  const body = [
    worldOf(map, settings.doors),
    [
      `const start = ${literal(map.start)};`,
      `const goals = ${literal(map.goals)};`,
      "const map = world.forUnit({ costs, start, goals });",
      ...(size === 1 ? [] : [`const largeUnit = world.forUnit({ costs, start, goals, size: ${size} });`]),
    ],
    [`export const route = ${route};`, ...overlayOf(overlay, unit, rule, settings.radius)],
    ...(isReleased ? [crowdOf(settings, rule)] : []),
  ]
    .map((lines) => lines.join("\n"))
    .join("\n\n");
  return `import { ${[...new Set(body.match(FUNCTIONS))].sort().join(", ")} } from "bearings";\n\n${body}\n`;
}

function worldOf(map: Maze, doors: readonly number[]): string[] {
  const board = boardOf(map);
  const symbols = new Map([
    [Infinity, "#"],
    [1, "."],
  ]);
  let lettered = 0;
  const symbolOf = (cost: number): string => {
    if (!symbols.has(cost) && /^\d$/.test(`${cost}`)) symbols.set(cost, `${cost}`);
    if (!symbols.has(cost)) symbols.set(cost, LETTERS[lettered++] ?? String.fromCodePoint(FIRST_IDEOGRAPH + lettered));
    return symbols.get(cost) as string;
  };
  const rows = costRows(board).map((row) => `  "${Array.from(row, symbolOf).join("")}",`);
  const doorTiles = doors.map((tile) => ({ ...pointOf(board.grid, tile), floor: symbolOf(board.costOf(tile)) }));
  const costs = [...symbols].slice(1).map(([cost, symbol]) => `"${symbol}": ${cost}`);
  const { oneWays, links } = waysOf(board);
  const tiling = map.tiling === undefined ? [] : [`tiling: "${map.tiling}"`];
  const wrap = map.wrap === undefined ? [] : [`wrap: "${map.wrap}"`];
  return [
    ...["const rows = [", ...rows, "];"],
    `const costs = { ${costs.join(", ")} };`,
    `const world = ${call("createWorld", ["rows.map((row) => [...row])"], [...tiling, ...wrap])};`,
    ...oneWays.map(({ at, ...rule }) => `setOneWay(world, ${literal(at)}, ${literal(rule)});`),
    ...links.map((link) => `addLink(world, ${literal(link)});`),
    ...(doors.length === 0 ? [] : doorsOf(doorTiles)),
  ];
}

/** `floor` is the symbol of an open door's tile. */
const doorsOf = (doors: readonly (Point & { floor: string })[]): string[] => [
  `export const doors = ${literal(doors)};`,
  'export const setDoor = ({ x, y, floor }, isOpen) => world.setTile({ x, y }, isOpen ? floor : "#");',
];

function overlayOf(overlay: Overlay, unit: string, rule: readonly string[], radius: number): string[] {
  const range = call("distanceField", [unit], ["from: start", `maxCost: ${radius}`, ...rule]);
  return {
    none: [],
    sight: [
      `export const seen = fieldOfView(map, start, { radius: ${radius} }).filter((tile) => costAt(map, tile) < Infinity);`,
    ],
    range: [`export const inRange = ${range}.reachable();`],
    regions: [`export const groups = ${call("regions", [unit], rule)};`],
    cuts: [
      'const floor = rows.flatMap((row, y) => [...row].flatMap((id, x) => (id === "#" ? [] : { x, y })));',
      `const hasRoute = !${call("wouldCut", [unit, "[]"], rule)};`,
      `export const cuts = floor.filter((tile) => hasRoute && ${call("wouldCut", [unit, "tile"], rule)});`,
    ],
  }[overlay];
}

function crowdOf({ units, isTwoWay, isFree, body }: SandboxSettings, rule: readonly string[]): string[] {
  const inbound = isTwoWay ? units >> 1 : 0;
  const near = `  const near = ${call("distanceField", ["map"], ["from", ...rule])}.reachable();`;
  const onTiles = [
    `export const crowd = ${call("createCrowd", ["map"], rule)};`,
    "function release(from, to, count) {",
    near,
    "  for (const at of near.filter((tile) => !crowd.unitAt(tile)).slice(0, count)) crowd.add({ at, to });",
    "}",
  ];
  const freely = [
    "export const agents = createAgents(map);",
    `const radius = ${body};`,
    "const hasRoomAt = (at) =>",
    '  solveAnyAngle(map, { from: at, to: at, radius }).status === "found" &&',
    "  agents.agents.every((other) => Math.hypot(other.at.x - at.x, other.at.y - at.y) >= 2 * radius);",
    "function release(from, to, count) {",
    near,
    "  const end = agents.agents.length + count;",
    "  for (const at of near) {",
    "    const { length } = agents.agents;",
    "    if (length < end && hasRoomAt(at)) agents.add({ at, to, radius, speed: 3 + (length % 3) });",
    "  }",
    "}",
  ];
  return [
    ...(isFree ? freely : onTiles),
    `release(start, goals[0], ${units - inbound});`,
    ...(inbound > 0 ? [`release(goals[0], start, ${inbound});`] : []),
    `export const tick = ${isFree ? "(seconds) => agents.update(seconds)" : "() => crowd.step()"};`,
  ];
}

const call = (name: string, first: readonly string[], options: readonly string[]): string =>
  `${name}(${[...first, ...(options.length > 0 ? [`{ ${options.join(", ")} }`] : [])].join(", ")})`;

/** As a person would type it. */
function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const fields = Object.entries(value).map(([key, field]) => `${key}: ${literal(field)}`);
  return `{ ${fields.join(", ")} }`;
}
