import { catalogue } from "../catalogue.ts";

/** The playground's sandbox. */
export const sandboxText = catalogue("sandboxText", {
  thinWalls: "The sandbox needs a map of tiles, up to {side} × {side}, and this maze has thin walls. Try a scene:",
  tooLarge: "The sandbox takes maps up to the area of {side} × {side} tiles, and this one is larger. Try a scene:",
  failed: "The sandbox failed",

  scenes: "Scenes",
  doorScene: "One door",
  towersScene: "Tower defence",
  dungeonScene: "Dungeon",
  armyScene: "An army",
  hexesScene: "Hex terrain",
  ownLevel: "Or use Open for a Tiled or LDtk level of your own.",

  settings: "Map and units",
  tiles: "Tiles",
  squares: "Squares",
  hexagons: "Hexagons",
  size: "Unit size",
  turnCost: "Turn cost",
  radius: "Sight and range",
  units: "Crowd",
  twoWay: "Half of the crowd comes the other way",
  notForCrowd: "Size and turn cost do not apply to the crowd.",
  copyAsCode: "Copy as code",
  code: "Code",
  copy: "Copy",

  overlay: "Overlay",
  none: "Plain",
  sight: "Sight",
  range: "Range",
  regions: "Regions",
  cuts: "Cuts",

  door: "Door",
  oneWay: "One-way",
  link: "Link",
  oneWayLink: "One way only",
  doorHint: "Tap a tile to make it a door, and again to swing it. Drag the start or the goal to move it.",
  wallHint: "Drag on the map to build walls.",
  eraseHint: "Drag over walls, terrain, doors, arrows and links to remove them.",
  terrainHint: "Drag on the map to paint ground that costs more.",
  oneWayHint: "Drag the way that units must go.",
  linkHint: "Tap two tiles, or drag between them, to join them like stairs.",
  panHint: "Drag to move the view.",
  onDoor: "{isOpen, select, true {open} other {shut}} door",

  release: "Release {units, plural, one {# unit} other {# units}}",
  pause: "Pause",
  walkOn: "Walk on",
  again: "Release them again",
  clear: "Take the units away",
  shutDoors: "Shut doors",
  openDoors: "Open doors",
  counts:
    "{arrived, number} of {units, number} arrived{stuck, plural, =0 {} other {, # stuck}}{unreachable, plural, =0 {} other {, # without a route}}",

  route: "The route has {moves, plural, one {# move} other {# moves}} and costs {cost, number}.",
  noRoute:
    "{status, select, unreachable {There is no route.} other {The unit does not fit at the start or at the goal.}}",
  both: "{first} {second}",
  sightCount: "The start sees {count, plural, one {# tile} other {# tiles}}.",
  rangeCount: "{count, plural, one {# tile is} other {# tiles are}} in range of the start.",
  regionsCount: "The floor is in {count, plural, one {# region} other {# regions}}.",
  cutsCount: "{count, plural, one {# tile is} other {# tiles are}} marked, where a tower would leave no way.",
});
