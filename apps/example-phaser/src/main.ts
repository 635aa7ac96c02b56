import { costAt, createObstacles, type Maze, type Obstacles, type Point, solve } from "bearings";
import { type Level, readLevel } from "bearings/formats";
import Phaser from "phaser";

// Tile ids, as Tiled numbers them. The tileset marks walls, trees and the shut door with the property `collides`.
const WATER = 2;
const SHUT_DOOR = 5;
const OPEN_DOOR = 6;

const KINDS = [
  { name: "Scout", size: 1, costs: { [WATER]: 4 }, frame: 6, millisecondsATile: 90 },
  { name: "Cart", size: 2, costs: { [WATER]: Infinity }, frame: 7, millisecondsATile: 160 },
];

interface Unit {
  readonly kind: (typeof KINDS)[number];
  /** The level as this kind of unit sees it. It follows every `level.setTile`. */
  readonly map: Maze;
  readonly sprite: Phaser.GameObjects.Image;
  /** The top left tile of its footprint. */
  at: Point;
}

class Meadow extends Phaser.Scene {
  private level!: Level;
  private tilemap!: Phaser.Tilemaps.Tilemap;
  private units: Unit[] = [];
  private taken!: Obstacles;
  private target?: Point;

  preload(): void {
    this.load.tilemapTiledJSON("level", "level.tmj");
    this.load.spritesheet("tiles", "tiles.svg", { frameWidth: 32 });
  }

  create(): void {
    // Phaser draws the level, and Bearings reads the same JSON.
    this.level = readLevel(this.cache.tilemap.get("level").data);
    this.tilemap = this.make.tilemap({ key: "level" });
    this.tilemap.addTilesetImage("tiles");
    for (const layer of ["Ground", "Things"]) this.tilemap.createLayer(layer, "tiles");

    this.taken = createObstacles(this.level.world);
    this.units = KINDS.map((kind) => this.addUnit(kind));
    this.input.on("pointerdown", ({ worldX: x, worldY: y }: Phaser.Input.Pointer) => {
      const tile = this.level.toTile({ x, y });
      if (this.tilesOf("Door").some((door) => door.x === tile.x && door.y === tile.y)) this.toggleDoor();
      else this.target = tile;
    });
  }

  override update(): void {
    for (const unit of this.units) if (!this.tweens.isTweening(unit.sprite)) this.step(unit);
    const places = this.units.map(({ kind, at }) => `${kind.name} at ${at.x},${at.y}.`);
    const status = document.querySelector("output") as HTMLOutputElement;
    const text = `${places.join(" ")} The door is ${this.isDoorShut() ? "shut" : "open"}.`;
    if (status.value !== text) status.value = text;
  }

  private addUnit(kind: Unit["kind"]): Unit {
    const { name, size, costs, frame } = kind;
    const [at] = this.tilesOf(name);
    const { x, y } = this.level.toPixel(at);
    const sprite = this.add.image(x, y, "tiles", frame).setScale(size);
    sprite.setOrigin(0.5 / size);
    this.taken.add(at, { size });
    return { kind, sprite, at, map: this.level.forUnit({ walls: { property: "collides" }, costs, size }) };
  }

  /** A search takes microseconds, so a unit asks again at every tile, and never follows a route that is out of date. */
  private step(unit: Unit): void {
    if (this.target === undefined) return;
    const { kind, map, sprite, at } = unit;
    const { path } = solve(map, {
      from: at,
      to: this.target,
      diagonals: "no-corners",
      blocked: this.taken,
      partial: true, // If the target is out of reach, go as near as possible.
    });
    const [, next] = path;
    if (next === undefined) return;
    this.taken.move(at, next, { size: kind.size });
    unit.at = next;
    const duration = kind.millisecondsATile * Math.hypot(next.x - at.x, next.y - at.y) * costAt(map, next);
    this.tweens.add({ targets: sprite, ...this.level.toPixel(next), duration });
  }

  private toggleDoor(): void {
    const leaves = this.tilesOf("Door");
    if (leaves.some((tile) => this.taken.has(tile))) return;
    const id = this.isDoorShut() ? OPEN_DOOR : SHUT_DOOR;
    for (const tile of leaves) {
      this.level.setTile(tile, "Things", id);
      this.tilemap.putTileAt(id, tile.x, tile.y, false, "Things");
    }
  }

  private isDoorShut(): boolean {
    return this.level.tileAt(this.tilesOf("Door")[0], "Things") === SHUT_DOOR;
  }

  /** Where the level's objects of this name stand. */
  private tilesOf(name: string): Point[] {
    return this.level.objects.filter((object) => object.name === name).map(({ tile }) => tile);
  }
}

new Phaser.Game({ parent: "game", width: 640, height: 512, pixelArt: true, scene: Meadow });
