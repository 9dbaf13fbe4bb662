// Steers the hero of examples/phaser with real keys or touches. The test turns the game's clock itself while one is held,
// so a walk takes little time, and ends in the same place on a slow machine as on a fast one.

import assert from 'node:assert/strict';
import { ARROWS, onKeys } from './hands.js';
import { filledCells, flood, markers, tileLayers } from './maps.js';

export class Walker {
  constructor(page) {
    this.page = page;
    this.hand = onKeys(page, ARROWS);
  }

  /** Waits until the hero stands on a map, other than `left` if that is given. */
  async arrive(left) {
    await this.page.locator('canvas').waitFor();
    await this.page.evaluate(async () => void (window.game = (await import('/src/main.js')).game));
    await this.page.waitForFunction((left) => {
      const scene = window.game.scene.getScene('world');
      return scene?.hero && scene.mapName !== left && !scene.isWaiting && !scene.cameras.main.fadeEffect.isRunning;
    }, left);
    Object.assign(this, await this.page.evaluate(() => {
      const scene = window.game.scene.getScene('world');
      return { name: scene.mapName, map: scene.cache.tilemap.get(scene.mapName).data };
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

  /** Walks to the nearest cell of a marker. */
  async stepOn(marker, shut) {
    const cameFrom = await this.reach(shut);
    await this.walkTo([...cameFrom.keys()].find((cell) => marker.cells.includes(cell)), shut);
  }

  /** Walks in at a door, and waits for the map behind it. */
  async goThrough(door, shut) {
    await this.stepOn(door, shut);
    await this.arrive(this.name);
  }

  /** Lets half a second of the game pass, and tells whether the hero has moved. @returns {Promise<boolean>} */
  moves() {
    return this.page.evaluate(() => {
      const { hero } = window.game.scene.getScene('world');
      const pass = (frames) => Array.from({ length: frames }, () => window.game.headlessStep(performance.now(), 1000 / 60));
      // A key that has just come up still has a frame to run.
      pass(2);
      const { x, y } = hero;
      pass(30);
      return hero.x !== x || hero.y !== y;
    });
  }

  /** Stops the game's own clock for as long as `act` takes. @param {() => Promise<unknown>} act */
  async paused(act) {
    await this.page.evaluate(() => window.game.loop.sleep());
    await act();
    await this.page.evaluate(() => {
      window.game.headlessStep(performance.now(), 1000 / 60);
      window.game.loop.wake();
    });
  }

  /** Holds the direction that adds `offset` to the cell's index, until the middle of `goal`, a door, or a standstill. */
  async push(offset, goal) {
    const { width, tilewidth, tileheight } = this.map;
    const direction = { [-1]: 'left', 1: 'right', [-width]: 'up', [width]: 'down' }[offset];
    const axis = Math.abs(offset) === 1 ? 'x' : 'y';
    const middle = { x: ((goal % width) + 0.5) * tilewidth, y: (Math.floor(goal / width) + 0.5) * tileheight };

    await this.paused(async () => {
      await this.hand.hold(direction);
      await this.page.evaluate(({ axis, sign, end }) => {
        const { hero } = window.game.scene.getScene('world');
        for (let stillFrames = 0; stillFrames < 10 && (end - hero[axis]) * sign > 1.5;) {
          const before = hero[axis];
          window.game.headlessStep(performance.now(), 1000 / 60);
          stillFrames = hero[axis] === before ? stillFrames + 1 : 0;
        }
      }, { axis, sign: Math.sign(offset), end: middle[axis] });
      await this.hand.release(direction);
    });
  }
}
