// Steers the hero of examples/phaser with the real keyboard. The test turns the game's clock itself while a key is held,
// so a walk takes little time, and ends in the same place on a slow machine as on a fast one.

import assert from 'node:assert/strict';
import { filledCells, flood, markers, tileLayers } from './maps.js';

export class Walker {
  constructor(page) {
    this.page = page;
  }

  /** Waits until the hero stands on a map, other than `left` if that is given. */
  async arrive(left) {
    await this.page.evaluate(async () => void (window.game = (await import('/src/main.js')).game));
    await this.page.waitForFunction((left) => {
      const scene = window.game.scene.getScene('world');
      return scene?.hero && scene.trip.to !== left && !scene.cameras.main.fadeEffect.isRunning;
    }, left);
    Object.assign(this, await this.page.evaluate(() => {
      const scene = window.game.scene.getScene('world');
      return { name: scene.trip.to, map: scene.cache.tilemap.get(scene.trip.to).data };
    }));
    this.blocked = filledCells(tileLayers(this.map, 'collisions'));
  }

  /** The index of the cell under the hero's feet. */
  async cell() {
    const { x, y } = await this.page.evaluate(() => {
      const { x, y } = window.game.scene.getScene('world').hero;
      return { x, y };
    });
    return Math.floor(y / this.map.tileheight) * this.map.width + Math.floor(x / this.map.tilewidth);
  }

  /** How many tiles the map on screen has, on all its layers. */
  countTiles() {
    return this.page.evaluate(() => window.game.scene.getScene('world').children.list
      .flatMap((child) => child.layer?.data.flat() ?? [])
      .filter((tile) => tile && tile.index > 0).length);
  }

  /** Each cell that can be walked to, and the one before it. Doors, and the cells of `shut`, are not walked through. */
  async reach(shut = []) {
    const ends = new Set([...markers(this.map, 'door').flatMap(({ cells }) => cells), ...shut]);
    return flood(this.map, await this.cell(), (cell) => !this.blocked.has(cell), (cell) => ends.has(cell));
  }

  async walkTo(goal, shut) {
    const cameFrom = await this.reach(shut);
    assert.ok(cameFrom.has(goal), 'there is a way');
    const way = [];
    for (let cell = goal; cell !== undefined; cell = cameFrom.get(cell)) way.unshift(cell);
    for (let step = 1; step < way.length; step++) {
      const goesStraightOn = way[step + 1] - way[step] === way[step] - way[step - 1];
      if (!goesStraightOn) await this.push(way[step] - way[step - 1], way[step]);
    }
  }

  /** Walks in at a door, and waits for the map behind it. */
  async goThrough(door, shut) {
    const cameFrom = await this.reach(shut);
    await this.walkTo([...cameFrom.keys()].find((cell) => door.cells.includes(cell)), shut);
    await this.arrive(this.name);
  }

  /** Holds the key that adds `offset` to the cell's index, until the middle of `goal`, a door, or a standstill. */
  async push(offset, goal) {
    const { width, tilewidth, tileheight } = this.map;
    const key = { [-1]: 'ArrowLeft', 1: 'ArrowRight', [-width]: 'ArrowUp', [width]: 'ArrowDown' }[offset];
    const axis = Math.abs(offset) === 1 ? 'x' : 'y';
    const middle = { x: ((goal % width) + 0.5) * tilewidth, y: (Math.floor(goal / width) + 0.5) * tileheight };

    await this.page.evaluate(() => window.game.loop.sleep());
    await this.page.keyboard.down(key);
    await this.page.evaluate(({ axis, sign, end }) => {
      const scene = window.game.scene.getScene('world');
      for (let stillFrames = 0; scene.hero && stillFrames < 10 && (end - scene.hero[axis]) * sign > 1.5;) {
        const before = scene.hero[axis];
        window.game.headlessStep(performance.now(), 1000 / 60);
        stillFrames = scene.hero?.[axis] === before ? stillFrames + 1 : 0;
      }
    }, { axis, sign: Math.sign(offset), end: middle[axis] });
    await this.page.keyboard.up(key);
    await this.page.evaluate(() => {
      window.game.headlessStep(performance.now(), 1000 / 60);
      window.game.loop.wake();
    });
  }
}
