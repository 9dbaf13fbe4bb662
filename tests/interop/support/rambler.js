// Steers the hero of examples/phaser through the open air of an endless world, with real keys. As with a `Walker`, the
// test turns the game's clock. Between two strides it lets the service answer, so no result depends on the machine's speed.

import assert from 'node:assert/strict';
import { ARROWS, onKeys } from './hands.js';
import { flood } from './maps.js';
import { readPicture } from './pictures.js';

/** @import { EndlessWindow } from './endless.js' */

/** In cells. A chunk that is asked for less than this far ahead comes too late. */
const STRIDE = 16;

export class Rambler {
  /** Over all the frames walked: how many had a hole in the view or the hero at a standstill, and the most that was held. */
  seen = { holes: 0, standstills: 0, chunks: 0, layers: 0 };

  /** @param {object} page @param {EndlessWindow} land */
  constructor(page, land) {
    this.page = page;
    this.land = land;
    this.hand = onKeys(page, ARROWS);
    this.blocked = land.filled('collisions');
    this.doors = new Set(land.markers('door').flatMap(({ cells }) => cells));
  }

  /** Waits until the hero stands in the open air, and stops the game's own clock. */
  async arrive() {
    await this.page.locator('canvas').waitFor();
    await this.page.evaluate(async () => void (window.game = (await import('/src/main.js')).game));
    await this.page.waitForFunction(() => {
      const scene = window.game.scene.getScene('world');
      return scene?.outdoors && !scene.isWaiting && !scene.cameras.main.fadeEffect.isRunning;
    });
    await this.page.evaluate(() => window.game.loop.sleep());
  }

  /** Gives the game its clock back. */
  wake() {
    return this.page.evaluate(() => window.game.loop.wake());
  }

  /** The window's cell under the hero's feet. */
  async cell() {
    return this.land.cellAt(await this.page.evaluate(() => {
      const { hero, outdoors: { origin, cellSize } } = window.game.scene.getScene('world');
      return { x: origin.x + Math.floor(hero.x / cellSize.x), y: origin.y + Math.floor(hero.y / cellSize.y) };
    }));
  }

  /** The names of the chunks in memory. @returns {Promise<string[]>} */
  loaded() {
    return this.page.evaluate(() => [...window.game.scene.getScene('world').outdoors.chunks.loaded.keys()]);
  }

  /** Each cell that can be walked to, nearest first, and the one before it. */
  async reach() {
    return flood(this.land, await this.cell(), (cell) => !this.blocked.has(cell), (cell) => this.doors.has(cell));
  }

  /** The cells from the hero to the nearest one that `isGoal`. @param {(cell: number) => boolean} isGoal */
  async wayTo(isGoal) {
    const cameFrom = await this.reach();
    const way = [];
    for (let cell = [...cameFrom.keys()].find(isGoal); cell !== undefined; cell = cameFrom.get(cell)) way.unshift(cell);
    assert.ok(way.length > 0, 'there is a way');
    return way;
  }

  /** @param {number[]} way */
  async walk(way) {
    for (let step = 1, from = 0; step < way.length; step++) {
      const offset = way[step] - way[step - 1];
      if (way[step + 1] - way[step] === offset && step - from < STRIDE) continue;
      await this.push(offset, way[step]);
      from = step;
    }
  }

  /** Holds the direction that adds `offset` to the cell's index, until the middle of `goal`, a door, or a standstill. */
  async push(offset, goal) {
    const { width } = this.land;
    const direction = { [-1]: 'left', 1: 'right', [-width]: 'up', [width]: 'down' }[offset];
    const axis = Math.abs(offset) === 1 ? 'x' : 'y';
    await this.hand.hold(direction);
    const seen = await this.page.evaluate(stride, { axis, sign: Math.sign(offset), goal: this.land.pointOf(goal)[axis], seen: this.seen });
    await this.hand.release(direction);
    this.seen = seen;
  }

  /** The screen without the hero, and where its top left pixel lies in the window: `{ picture, x, y }`. */
  async look() {
    const { png, x, y } = await this.page.evaluate(() => {
      const { game } = window;
      const { hero, outdoors: { origin, cellSize }, cameras: { main: camera } } = game.scene.getScene('world');
      hero.setVisible(false);
      // At the time 0, animated tiles show their first frame, as in a preview.
      game.step(0, 0);
      const png = game.canvas.toDataURL();
      hero.setVisible(true);
      game.step(0, 0);
      return { png, x: origin.x * cellSize.x + camera.scrollX, y: origin.y * cellSize.y + camera.scrollY };
    });
    const { left, top, tilewidth, tileheight } = this.land;
    return { picture: readPicture(Buffer.from(png.split(',')[1], 'base64')), x: x - left * tilewidth, y: y - top * tileheight };
  }
}

/** Runs in the page. */
async function stride({ axis, sign, goal, seen }) {
  const scene = window.game.scene.getScene('world');
  const { hero, outdoors: { chunks, cellSize }, cameras: { main: camera } } = scene;
  while ([...chunks.awaited.values()].some(({ loading }) => loading)) await new Promise((resolve) => setTimeout(resolve, 5));

  const place = () => scene.outdoors.origin[axis] * cellSize[axis] + hero[axis];
  /** @param {number} middle @param {number} size */
  const across = (middle, size) => [-0.5, -0.25, 0, 0.25, 0.5].map((share) => middle + share * (size - 1));
  for (let still = 0; still < 10 && !scene.isWaiting && ((goal + 0.5) * cellSize[axis] - place()) * sign > 1.5;) {
    const before = place();
    window.game.headlessStep(performance.now(), 1000 / 60);
    // Against a wall, the last digits go up and down.
    still = (place() - before) * sign > 0.01 ? 0 : still + 1;
    // A key takes a frame to act, and rounding may leave a frame without a step of the physics.
    if (still > 2) seen.standstills++;

    const layers = scene.children.list.filter(({ layer, visible }) => layer && visible);
    const isDrawn = (x, y) => layers.some((layer) => layer.getTileAtWorldXY(x, y));
    if (!across(hero.x, camera.width).every((x) => across(hero.y, camera.height).every((y) => isDrawn(x, y)))) seen.holes++;
    seen.chunks = Math.max(seen.chunks, chunks.loaded.size);
    seen.layers = Math.max(seen.layers, layers.length);
  }
  return seen;
}
