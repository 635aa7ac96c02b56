import { BearingsError } from "@bearings/core";

/** A GameStorage that can be made to fail, as a full disk does. */
export class MemoryStorage {
  saves = new Map();
  wins = new Map();
  isFull = false;

  addSave(id, save) {
    this.checkRoom();
    this.saves.set(id, save);
  }

  removeSave(id) {
    this.saves.delete(id);
  }

  addWin(id, win, game) {
    this.checkRoom();
    this.wins.set(id, { win, game });
  }

  scores() {
    return Array.from(this.wins, ([id, { win }]) => ({ id, item: win }));
  }

  has(id) {
    return this.saves.has(id) || this.wins.has(id);
  }

  /** The tests that use it play one maze. */
  gamesOn() {
    const won = Array.from(this.wins, ([id, { win, game }]) => [id, { category: win.category, game }]);
    return [...this.saves, ...won].sort(([a], [b]) => (a < b ? 1 : -1)).map(([storedAs, save]) => ({ save, storedAs }));
  }

  checkRoom() {
    if (this.isFull) throw new BearingsError("bad-file", "no room");
  }
}
