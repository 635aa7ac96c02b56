import { type Agent, type Agents, createAgents, type Point } from "bearings";
import { type Level, readLevel } from "bearings/formats";
import Phaser from "phaser";

// Tile ids, as Tiled numbers them. The tileset marks walls, trees and the shut door with the property `collides`.
const WATER = 2;
const SHUT_DOOR = 5;
const OPEN_DOOR = 6;

const KINDS = [
  { name: "Scout", radius: 0.4, speed: 8, within: 0, costs: { [WATER]: 4 }, frame: 6 },
  { name: "Cart", radius: 0.9, speed: 5, within: 2, costs: { [WATER]: Infinity }, frame: 7 },
];

class Meadow extends Phaser.Scene {
  private level!: Level;
  private tilemap!: Phaser.Tilemaps.Tilemap;
  private agents!: Agents;
  private units: { name: string; within: number; agent: Agent; sprite: Phaser.GameObjects.Image }[] = [];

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

    // Each kind of unit has a map of its own, which follows every `level.setTile`.
    const maps = KINDS.map(({ costs }) => this.level.forUnit({ walls: { property: "collides" }, costs }));
    this.agents = createAgents(maps[0]);
    this.units = KINDS.map(({ name, radius, speed, within, frame }, index) => {
      const agent = this.agents.add({ at: this.tilesOf(name)[0], radius, speed, map: maps[index] });
      return { name, within, agent, sprite: this.add.image(0, 0, "tiles", frame).setScale(Math.ceil(2 * radius)) };
    });

    this.input.on("pointerdown", ({ worldX: x, worldY: y }: Phaser.Input.Pointer) => {
      const tile = this.level.toTile({ x, y });
      if (this.tilesOf("Door").some((door) => door.x === tile.x && door.y === tile.y)) this.toggleDoor();
      else for (const { agent, within } of this.units) agent.send(tile, { within });
    });
  }

  override update(_time: number, milliseconds: number): void {
    this.agents.update(milliseconds / 1000);
    for (const { agent, sprite } of this.units) sprite.copyPosition(this.level.toPixel(agent.at));

    const places = this.units.map(
      ({ name, agent: { status, at } }) => `${name} ${status} at ${Math.round(at.x)},${Math.round(at.y)}.`,
    );
    const output = document.querySelector("output") as HTMLOutputElement;
    const text = `${places.join(" ")} The door is ${this.isDoorShut() ? "shut" : "open"}.`;
    if (output.value !== text) output.value = text;
  }

  private toggleDoor(): void {
    const id = this.isDoorShut() ? OPEN_DOOR : SHUT_DOOR;
    for (const tile of this.tilesOf("Door")) {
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
