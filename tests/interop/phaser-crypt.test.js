// The game in examples/phaser on the preset `crypt`. Ways are looked up in the markers, so any layout of its graph will do.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { keepScreenshot } from './support/browser.js';
import { remark, useGame, withPhaser } from './support/game.js';
import { entities, markers, property } from './support/index.js';

const { play } = useGame();

const cellsOf = (list) => list.flatMap(({ cells }) => cells);
const withProperty = (map, type, name, value) => markers(map, type).find((marker) => property(marker, name) === value);

/** What a step in the direction of a one-way marker adds to a cell's index. */
const stepOf = ({ width }, oneWay) => ({ up: -width, down: width, left: -1, right: 1 })[property(oneWay, 'toward')];

for (const major of [3, 4]) {
  test(`in Phaser ${major}, the hero takes both stairs of a crypt, and passes its one-way, secret and locked doors`, async (t) => {
    const { page, walker } = await play(t, 'preset=crypt&seed=42', { prepare: withPhaser(major) });
    const opened = new Set();
    /** No way is planned through these, so nothing is opened or picked up by chance. */
    const shut = () => cellsOf(['one-way', 'secret', 'lock', 'key'].flatMap((type) => markers(walker.map, type))
      .filter((marker) => !opened.has(property(marker, 'lock'))));
    const nearest = async (type) => {
      const reach = await walker.reach(shut());
      return markers(walker.map, type).find(({ cells }) => cells.some((cell) => reach.has(cell)));
    };
    const takeStairs = async (link) => {
      await walker.goThrough(withProperty(walker.map, 'door', 'link', link), shut());
      assert.ok(withProperty(walker.map, 'arrival', 'link', link).cells.includes(await walker.cell()), `the other end of ${link}`);
      const names = await page.evaluate(() => window.game.scene.getScene('world').children.list
        .flatMap(({ list = [] }) => list.map(({ name }) => name)));
      assert.ok(names.length > 0);
      assert.deepEqual(names, entities(walker.map).map(({ name }) => name));
    };
    const takeKey = (lock) => walker.stepOn(withProperty(walker.map, 'key', 'lock', lock), shut());
    /** Walks into a door, which must go and leave all else. */
    const open = async (door) => {
      const tiles = await walker.countTiles();
      await walker.stepOn(door, shut());
      assert.ok(door.cells.includes(await walker.cell()), `in the ${door.type}`);
      assert.equal(await walker.countTiles(), tiles - door.cells.length);
    };
    const unlock = async (lock) => {
      await open(withProperty(walker.map, 'lock', 'lock', lock));
      opened.add(lock);
    };
    const [backStairs, mainStairs] = ['crypt:cellar:pantry', 'crypt:chapel:ossuary'];

    await takeStairs(backStairs);
    assert.equal(await page.locator('#place').innerText(), 'Crypt, floor 2');
    const ledge = await nearest('one-way');
    const step = stepOf(walker.map, ledge);
    const [before, beyond] = [ledge.cells[0] - step, ledge.cells[0] + step];
    await walker.walkTo(beyond, shut());
    await walker.push(-step, before);
    assert.equal(await walker.cell(), beyond, 'stopped from the wrong side');
    assert.match(await remark(page), /only be taken from the other side/);
    await keepScreenshot(page, `crypt-${major}-one-way`);
    await takeStairs(backStairs);

    await takeKey('iron');
    await unlock('iron');
    await takeStairs(mainStairs);
    await takeKey('brass');
    const tiles = await walker.countTiles();
    const [secret] = markers(walker.map, 'secret');
    await open(secret);
    assert.match(await remark(page), /secret door/);
    await keepScreenshot(page, `crypt-${major}-secret`);

    await walker.walkTo(before, shut().filter((cell) => !secret.cells.includes(cell)));
    await walker.push(step, beyond);
    assert.equal(await walker.cell(), beyond, 'let through from the right side');
    await takeStairs(backStairs);
    assert.equal(property(withProperty(walker.map, 'lock', 'lock', 'brass'), 'optional'), true);
    await unlock('brass');

    await takeStairs(backStairs);
    assert.equal(await walker.countTiles(), tiles - secret.cells.length, 'the secret door stays open');
  });
}
