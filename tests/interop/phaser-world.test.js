// The game in examples/phaser on worlds of linked maps. Ways are looked up in the markers, so no place is taken for granted.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { keepScreenshot } from './support/browser.js';
import { answer, arrivalFrom, doorTo, question, remark, startGame, useGame, withPhaser } from './support/game.js';
import { entities, generateFolder, markers, neighbours, property } from './support/index.js';
import { smallGame } from './support/small-game.js';

const { play } = useGame();

/** A small window, since every frame is drawn in software. */
const device = { viewport: { width: 640, height: 400 } };

const cellsOf = (list) => list.flatMap(({ cells }) => cells);
const lockOf = (marker) => property(marker, 'lock');

/** The keys and locks that the game has drawn itself. */
const standIns = (page) => page.evaluate(() => window.game.scene.getScene('world').children.list
  .filter(({ type }) => type === 'Image').map(({ texture }) => texture.key));

/** Each as its name and its texture. */
const sprites = (page) => page.evaluate(() => window.game.scene.getScene('world').children.list
  .flatMap(({ list = [] }) => list.map(({ name, texture }) => [name, texture.key])));

/** Takes keys, opens locks and climbs stairs until the hero stands on the goal of the dungeon that it is in. */
async function solveDungeon(walker) {
  const [held, opened, taken] = [new Set(), new Set(), new Map()];
  const dungeon = walker.name;
  for (let errands = 0; errands < 40; errands++) {
    const { map, name } = walker;
    const locks = markers(map, 'lock').filter((lock) => lockOf(lock).startsWith(`${dungeon}:`) && !opened.has(lockOf(lock)));
    const keys = markers(map, 'key').filter((key) => !held.has(lockOf(key)));
    const shut = cellsOf([...locks, ...keys, ...markers(map, 'one-way')]);
    const reach = await walker.reach(shut);
    const inReach = ({ cells }) => cells.some((cell) => reach.has(cell));
    const [goal, key] = [markers(map, 'goal').find(inReach), keys.find(inReach)];
    const lock = locks.find((marker) => inReach(marker) && held.has(lockOf(marker)));
    if (goal) return walker.stepOn(goal, shut);
    if (key) {
      await walker.stepOn(key, shut);
      held.add(lockOf(key));
      assert.equal(await remark(walker.page), `You pick up the ${lockOf(key).split(':')[1]} key.`);
    } else if (lock) {
      await walker.stepOn(lock, shut);
      opened.add(lockOf(lock));
    } else {
      const lastTaken = ({ id }) => taken.get(`${name}/${id}`) ?? -1;
      const [stairs] = markers(map, 'door').filter((door) => property(door, 'map').startsWith(dungeon) && inReach(door))
        .sort((a, b) => lastTaken(a) - lastTaken(b));
      taken.set(`${name}/${stairs.id}`, errands);
      await walker.goThrough(stairs, shut);
    }
  }
  assert.fail('the goal is not reached');
}

/** Goes to a neighbouring map, and checks the place of arrival. */
async function travel(walker, to, shut) {
  const from = walker.name;
  await walker.goThrough(doorTo(walker.map, to), shut);
  assert.equal(walker.name, to);
  assert.ok(arrivalFrom(walker.map, from).cells.includes(await walker.cell()), `from ${from} to ${to}`);
}

for (const major of [3, 4]) {
  test(`in Phaser ${major}, the game opens on the preset world, which is played to its end`, async (t) => {
    const { page, walker } = await play(t, '', { device, prepare: withPhaser(major) });
    const keysOnShow = () => page.locator('#keys').innerText();
    assert.equal(await page.getByLabel('World').inputValue(), 'world');
    assert.equal(walker.name, 'village');

    await travel(walker, 'wilds');
    const tiles = await walker.countTiles();
    const [seal] = markers(walker.map, 'lock');
    await walker.stepOn(seal);
    assert.ok(neighbours(walker.map, seal.cells[0]).includes(await walker.cell()), 'stopped before the crypt');
    assert.equal(await remark(page), 'Locked. The seal key must be somewhere.');
    assert.deepEqual(await standIns(page), ['lock']);
    await keepScreenshot(page, `world-${major}-locked`);

    await travel(walker, 'cave');
    assert.ok(entities(walker.map).length > 0);
    assert.deepEqual((await sprites(page)).map(([name]) => name), entities(walker.map).map(({ name }) => name));
    assert.deepEqual(await standIns(page), ['key']);
    const [[key], [goal]] = [markers(walker.map, 'key'), markers(walker.map, 'goal')];
    await walker.stepOn(goal, key.cells);
    await page.getByText('You have reached a goal. Still to find: Crypt, floor 2.').waitFor({ state: 'attached' });
    await keepScreenshot(page, `world-${major}-first-goal`);
    await walker.stepOn(key, goal.cells);
    assert.deepEqual(await standIns(page), []);

    await travel(walker, 'wilds', goal.cells);
    assert.equal(await keysOnShow(), 'Keys: seal');
    await travel(walker, 'crypt');
    assert.equal(await keysOnShow(), '');
    await travel(walker, 'wilds');
    assert.deepEqual(await standIns(page), []);
    assert.equal(await walker.countTiles(), tiles, 'the cave mouth outlasts its lock');
    await travel(walker, 'crypt');

    await solveDungeon(walker);
    assert.match((await question(page, 'You have reached every goal!')).text, /past \d locks/);
    await keepScreenshot(page, `world-${major}-end`);
    await answer(page, 'Keep exploring');

    await travel(walker, 'village');
    const [[chapelDoor], home] = [markers(walker.map, 'one-way'), await walker.cell()];
    await walker.push(-walker.map.width, chapelDoor.cells[0]);
    assert.equal(await walker.cell(), home, 'the short cut does not lead back');
    assert.match(await remark(page), /only be taken from the other side/);
  });

  test(`in Phaser ${major}, a folder with a drawn map of groups and two tilesets is played`, async (t) => {
    const { config } = smallGame(({ world }) => (world.start = 'summit'));
    const site = await startGame('--folder', await generateFolder(config, '--seed', 1));
    t.after(() => site.stop());
    const { page, walker } = await play(t, '', { url: site.url, device, prepare: withPhaser(major) });
    assert.equal(await page.locator('#place').innerText(), 'Summit');
    assert.equal(await page.getByLabel('Seed').isVisible(), false);
    assert.match(String(await sprites(page)), /^cairn,rocks/);
    assert.deepEqual(await standIns(page), ['key']);
    await keepScreenshot(page, `world-${major}-drawn`);

    await walker.stepOn(markers(walker.map, 'key')[0]);
    const wall = [...(await walker.reach()).keys()].find((cell) => walker.blocked.has(cell - 1));
    await walker.walkTo(wall);
    await walker.push(-1, wall - 1);
    assert.equal(await walker.cell(), wall, 'a wall in a group is solid');
    await travel(walker, 'cave');
    await travel(walker, 'summit');
    assert.equal(await page.locator('#keys').innerText(), 'Keys: cellar');
    assert.deepEqual(await standIns(page), []);
  });
}
