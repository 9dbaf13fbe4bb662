// The game in examples/phaser, started as its README says and played with the keyboard.

import assert from 'node:assert/strict';
import path from 'node:path';
import { after, before, test } from 'node:test';
import { keepScreenshot, launchBrowser, openPage } from './support/browser.js';
import {
  assertSamePicture, BINARY, filledCells, markers, neighbours, property, readPicture, ROOT, startProgram, startServer, tileLayers,
} from './support/index.js';
import { Walker } from './support/walker.js';

let browser;
let site;

const startGame = (...args) => startProgram(process.execPath, [path.join(ROOT, 'examples/phaser/serve.js'), '--port', '0', ...args],
  /Play at (\S+)\s/, { env: { TILEWRIGHT_BIN: BINARY } });

before(async () => {
  [browser, site] = await Promise.all([launchBrowser({ webgl: true }), startGame()]);
});

after(() => Promise.all([browser?.close(), site?.stop()]));

async function play(t, query, url = site.url) {
  const { page, complaints } = await openPage(browser, { viewport: { width: 960, height: 588 } });
  t.after(() => page.close().then(() => assert.deepEqual(complaints, [])));
  await page.goto(`${url}?${query}`);
  const walker = new Walker(page);
  await walker.arrive();
  return { page, walker };
}

const doorTo = (map, name) => markers(map, 'door').find((door) => property(door, 'map') === name);
const arrivalFrom = (map, name) => markers(map, 'arrival').find((arrival) => property(arrival, 'from') === name);

test('the hero walks into a wall, enters a house and comes back out', async (t) => {
  const { page, walker } = await play(t, 'preset=town&seed=42');
  const town = walker.map;
  assert.ok(markers(town, 'spawn')[0].cells.includes(await walker.cell()));

  const door = markers(town, 'door').find((marker) => property(marker, 'map'));
  const wall = door.cells[0] - 1;
  assert.ok(walker.blocked.has(wall));
  await walker.walkTo(wall + town.width);
  await walker.push(-town.width, wall);
  assert.equal(await walker.cell(), wall + town.width);
  await walker.push(town.width, wall + 2 * town.width);
  await keepScreenshot(page, 'game-town');

  const house = property(door, 'map');
  await walker.goThrough(door);
  assert.equal(walker.name, house);
  assert.ok(arrivalFrom(walker.map, 'town').cells.includes(await walker.cell()));
  assert.equal(await page.locator('#place').innerText(), property(walker.map, 'mapTitle'));
  await keepScreenshot(page, 'game-house');

  await walker.goThrough(doorTo(walker.map, 'town'));
  assert.equal(walker.name, 'town');
  assert.ok(arrivalFrom(town, house).cells.includes(await walker.cell()));
});

test('a roof hides the hero who walks behind it', async (t) => {
  const { page, walker } = await play(t, 'preset=town&seed=42');
  const { map } = walker;
  const roofs = filledCells(tileLayers(map, 'over-player'));
  const reach = await walker.reach();
  const { cells, width } = markers(map, 'element').find(({ name }) => name === 'cottage');
  const underRoof = cells[Math.floor(1.5 * (width / map.tilewidth))];
  assert.ok(roofs.has(underRoof) && reach.has(underRoof));

  /** The screen around the hero's feet, with the hero and without. */
  const lookAtFeet = async () => {
    const pictures = [];
    for (const isVisible of [true, false]) {
      const png = await page.evaluate((isVisible) => new Promise((resolve) => {
        const { hero, cameras: { main: camera } } = window.game.scene.getScene('world');
        hero.setVisible(isVisible);
        window.game.events.once('postrender', () => window.game.renderer.snapshotArea(
          Math.round(hero.x - camera.scrollX) - 4, Math.round(hero.y - camera.scrollY) - 4, 8, 8, (image) => resolve(image.src)));
      }), isVisible);
      pictures.push(readPicture(Buffer.from(png.split(',')[1], 'base64')));
    }
    return pictures;
  };
  const [seen, ground] = await lookAtFeet();
  assert.notDeepEqual(seen.data, ground.data);
  await walker.walkTo(underRoof);
  assertSamePicture(...await lookAtFeet(), 'under the roof');
});

test('the hero is stopped by locks, finds their keys, and takes the stairs down to the goal', async (t) => {
  const { page, walker } = await play(t, 'preset=dungeon&seed=42');
  const message = () => page.locator('#message').innerText();
  const [held, opened, visited] = [new Set(), new Set(), new Set()];
  const lockOf = (marker) => property(marker, 'lock');
  let timesStopped = 0;

  for (let errands = 0; !/goal/.test(await message()); errands++) {
    assert.ok(errands < 40, 'the goal is reached');
    const { map, name } = walker;
    visited.add(name);
    const locks = markers(map, 'lock').filter(({ id }) => !opened.has(`${name}/${id}`));
    const shut = locks.flatMap(({ cells }) => cells);
    const reach = await walker.reach(shut);
    const nearest = (marker) => [...reach.keys()].find((cell) => marker.cells.includes(cell));
    const inReach = (marker) => nearest(marker) !== undefined;

    const untried = timesStopped === 0 && locks.find((lock) => inReach(lock) && !held.has(lockOf(lock)));
    const key = markers(map, 'key').find((marker) => inReach(marker) && !held.has(lockOf(marker)));
    const lock = locks.find((marker) => inReach(marker) && held.has(lockOf(marker)));
    const goal = markers(map, 'goal').find(inReach);
    const tiles = await walker.countTiles();
    if (untried) {
      await walker.walkTo(nearest(untried), shut);
      assert.ok(neighbours(map, nearest(untried)).includes(await walker.cell()));
      assert.match(await message(), /Locked/);
      await keepScreenshot(page, 'game-locked');
      timesStopped++;
    } else if (key) {
      await walker.walkTo(nearest(key), shut);
      held.add(lockOf(key));
      assert.equal(await page.locator('#keys').innerText(), `Keys: ${held.size}`);
      assert.equal(await walker.countTiles(), tiles - 1, 'the key is gone, and nothing else');
      await keepScreenshot(page, 'game-key');
    } else if (lock) {
      await walker.walkTo(nearest(lock), shut);
      assert.equal(await walker.cell(), nearest(lock));
      assert.equal(await walker.countTiles(), tiles - lock.cells.length, 'the gate is gone, and nothing else');
      await keepScreenshot(page, 'game-unlocked');
      opened.add(`${name}/${lock.id}`);
    } else if (goal) {
      await walker.walkTo(nearest(goal), shut);
    } else {
      await walker.goThrough(markers(map, 'door').find((door) => property(door, 'map') && !visited.has(property(door, 'map'))), shut);
      assert.ok(arrivalFrom(walker.map, name).cells.includes(await walker.cell()));
      await keepScreenshot(page, 'game-stairs');
      const below = walker.name;
      await walker.goThrough(doorTo(walker.map, name));
      assert.equal(await walker.countTiles(), tiles, 'what was taken or opened stays gone');
      await walker.goThrough(doorTo(walker.map, below));
    }
  }
  assert.ok(timesStopped > 0 && opened.size > 0 && visited.size > 1, 'the dungeon had a lock and stairs');
});

test('it uses a service that is running already', async (t) => {
  const server = await startServer();
  const other = await startGame('--service', server.url);
  t.after(() => Promise.all([other.stop(), server.stop()]));
  const { page } = await play(t, 'preset=island&seed=7', other.url);
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  assert.ok(loaded.includes(`${server.url}/v1/maps/island/7/island.json`));
});
