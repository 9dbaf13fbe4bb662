// The world of the game in examples/phaser: walls, roofs, doors, keys and the goal, and what the game says of them.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { placeName } from '../../examples/phaser/src/names.js';
import { keepScreenshot } from './support/browser.js';
import { answer, arrivalFrom, doorTo, question, remark, useGame, withPhaser } from './support/game.js';
import { assertSamePicture, filledCells, markers, neighbours, property, readPicture, tileLayers } from './support/index.js';

const { play } = useGame();

const placeOnShow = (page) => page.locator('#place').innerText();

for (const major of [3, 4]) {
  test(`in Phaser ${major}, the hero walks into a wall, enters a house and comes back out`, async (t) => {
    const { page, walker } = await play(t, 'preset=town&seed=42', { prepare: withPhaser(major) });
    assert.equal(await page.evaluate(async () => parseInt((await import('phaser')).VERSION)), major);
    const town = walker.map;
    assert.ok(markers(town, 'spawn')[0].cells.includes(await walker.cell()));

    const house = 'town-smithy-n0';
    const door = doorTo(town, house);
    const wall = door.cells[0] - 1;
    assert.ok(walker.blocked.has(wall));
    await walker.walkTo(wall + town.width);
    await walker.push(-town.width, wall);
    assert.equal(await walker.cell(), wall + town.width);
    await walker.push(town.width, wall + 2 * town.width);
    await keepScreenshot(page, `game-town-${major}`);

    await walker.goThrough(door);
    assert.equal(walker.name, house);
    assert.ok(arrivalFrom(walker.map, 'town').cells.includes(await walker.cell()));
    assert.equal(await placeOnShow(page), 'Smithy');
    await keepScreenshot(page, `game-house-${major}`);

    await walker.goThrough(doorTo(walker.map, 'town'));
    assert.equal(walker.name, 'town');
    assert.ok(arrivalFrom(town, house).cells.includes(await walker.cell()));
  });
}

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
  const keysOnShow = () => page.locator('#keys').innerText();
  const [held, opened, visited] = [new Set(), new Set(), new Set()];
  const lockOf = (marker) => property(marker, 'lock');
  let timesStopped = 0;

  for (let errands = 0, isAtGoal = false; !isAtGoal; errands++) {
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
      assert.match(await remark(page), /Locked/);
      await keepScreenshot(page, 'game-locked');
      timesStopped++;
    } else if (key) {
      await walker.walkTo(nearest(key), shut);
      held.add(lockOf(key));
      assert.equal(await keysOnShow(), 'Keys: 1');
      assert.equal(await walker.countTiles(), tiles - 1, 'the key is gone, and nothing else');
      await keepScreenshot(page, 'game-key');
    } else if (lock) {
      await walker.walkTo(nearest(lock), shut);
      assert.equal(await walker.cell(), nearest(lock));
      assert.equal(await walker.countTiles(), tiles - lock.cells.length, 'the gate is gone, and nothing else');
      assert.equal(await keysOnShow(), '', 'the key is used up');
      await keepScreenshot(page, 'game-unlocked');
      opened.add(`${name}/${lock.id}`);
    } else if (goal) {
      await walker.walkTo(nearest(goal), shut);
      isAtGoal = true;
    } else {
      await walker.goThrough(markers(map, 'door').find((door) => property(door, 'map') && !visited.has(property(door, 'map'))), shut);
      assert.ok(arrivalFrom(walker.map, name).cells.includes(await walker.cell()));
      assert.equal(await placeOnShow(page), 'Dungeon, floor 2');
      await keepScreenshot(page, 'game-stairs');
      const below = walker.name;
      await walker.goThrough(doorTo(walker.map, name));
      assert.equal(await walker.countTiles(), tiles, 'what was taken or opened stays gone');
      await walker.goThrough(doorTo(walker.map, below));
    }
  }
  assert.ok(timesStopped > 0 && opened.size > 1 && visited.size > 1, 'the dungeon had locks and stairs');
  assert.match((await question(page, 'You have reached the goal!')).text, /past 2 locks/);
  await keepScreenshot(page, 'game-goal');
});

test('at the goal, the player may explore on or play another seed', async (t) => {
  const { page, walker } = await play(t, 'preset=caves&seed=42');
  const [goal] = markers(walker.map, 'goal');
  await walker.stepOn(goal);
  assert.deepEqual(await question(page, 'You have reached the goal!'), {
    text: 'You found the way to the end. Every seed has a new way to find.',
    answers: ['Play another seed', 'Keep exploring'],
  });
  await answer(page, 'Keep exploring');
  const beside = neighbours(walker.map, goal.cells[0]).find((cell) => !walker.blocked.has(cell));
  await walker.walkTo(beside);
  assert.equal(await walker.cell(), beside);

  await walker.stepOn(goal);
  await page.keyboard.press('Enter');
  await page.waitForURL(({ searchParams }) => searchParams.get('seed') !== '42');
  await walker.arrive();
  assert.equal(walker.name, 'caves');
  assert.equal(property(walker.map, 'seed'), await page.getByLabel('Seed').inputValue());
});

test('a door that leads nowhere names its building, each time that it is tried', async (t) => {
  const { page, walker } = await play(t, 'preset=island&seed=42');
  for (const building of ['hut', 'lighthouse', 'hut']) {
    const { cells } = markers(walker.map, 'element').find(({ name }) => name === building);
    await walker.stepOn(markers(walker.map, 'door').find((door) => cells.includes(door.cells[0])));
    assert.equal(await remark(page), `The ${building} is shut for good. There is no way in, and no key to find.`);
  }
  await keepScreenshot(page, 'game-shut');
});

test('the road out of town says how to travel on', async (t) => {
  const { page, walker } = await play(t, 'preset=town&seed=42');
  await walker.stepOn(doorTo(walker.map, undefined));
  assert.equal(await remark(page), 'The road ends here. To travel on, choose another world or seed above.');
});

test('each floor of a building has the name that a player would give it', async (t) => {
  const { page, walker } = await play(t, 'preset=town&seed=42');
  const names = [await placeOnShow(page)];
  for (const floor of ['', '-downFloor-n1', '', '-upperFloor-n1']) {
    await walker.goThrough(doorTo(walker.map, `town-inn-n0${floor}`));
    names.push(await placeOnShow(page));
  }
  assert.deepEqual(names, ['Town', 'Inn', 'Inn, cellar', 'Inn', 'Inn, upstairs']);
});

test('so have the places of presets that are not built in', () => {
  const floor = (floorKey, mapTitle) => placeName('any', { mapTitle, floorKey, currentFloor: 2 });
  assert.equal(floor('upper', 'Port - East - Bell-tower-12 - Upper Floor 2'), 'Bell-tower, upstairs, level 2');
  assert.equal(floor('down', 'Port - Old Mill-0 - Down Floor 2'), 'Old Mill, cellar, level 2');
  assert.equal(placeName('tomb-floor-2', { mapTitle: 'Old Tomb' }), 'Old Tomb, floor 2');
  assert.equal(placeName('base', { mapTitle: 'Area-51' }), 'Area-51');
  assert.equal(placeName('ice-caves-floor-10', {}), 'Ice caves, floor 10');
});
