// The game in examples/phaser on the preset `endless`. Ways and doors are looked up in what the command writes.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { keepScreenshot } from './support/browser.js';
import { EndlessWindow } from './support/endless.js';
import { answer, arrivalFrom, question, remark, startGame, useGame, withPhaser } from './support/game.js';
import { assertSamePicture, markers, property } from './support/index.js';
import { Rambler } from './support/rambler.js';
import { Walker } from './support/walker.js';

const { open } = useGame({ fromService: true });

const expected = /^(WorldError|Failed to load resource)/;
const cutOff = (route) => route.abort();

/** @template T @param {() => T} make @returns {() => T} */
function once(make) {
  let made;
  return () => (made ??= make());
}

const wideLand = once(async () => {
  const land = await EndlessWindow.generate(42, [-3, -2, 5, 4], '--preview');
  return { land, whole: land.picture() };
});

/** The first seed that has a house near its spawn whose door and doorstep lie in different chunks. */
const splitHouse = once(async () => {
  for (let seed = 42; seed < 142; seed++) {
    const land = await EndlessWindow.generate(seed, [-1, -1, 3, 3]);
    for (const doorstep of land.markers('arrival')) {
      const house = property(doorstep, 'from');
      const door = land.markers('door').find((marker) => property(marker, 'map') === house);
      if (door && door.chunk !== doorstep.chunk) return { land, house, door, doorstep };
    }
  }
  assert.fail('no door lies on the border of a chunk');
});

/** @param {object} t @param {EndlessWindow} land @param {object} [options] @param {string} [query] */
async function ramble(t, land, options, query = '') {
  const page = await open(t, `preset=endless&seed=${land.seed}${query}`, options);
  const rambler = new Rambler(page, land);
  await rambler.arrive();
  return { page, rambler };
}

/** @param {Rambler} rambler @param {PNG} whole @param {string} label */
async function assertViewIsPreview(rambler, whole, label) {
  const { picture, x, y } = await rambler.look();
  const part = new PNG({ width: picture.width, height: picture.height });
  PNG.bitblt(whole, part, x, y, part.width, part.height, 0, 0);
  assertSamePicture(picture, part, label);
}

/** So that the view stays in the window, where there is a preview to compare with. @param {Rambler} rambler */
function keepInside({ land, blocked }) {
  for (let cell = 0; cell < land.width * land.height; cell++) {
    const [column, row] = [cell % land.width, Math.floor(cell / land.width)];
    if (Math.min(column, row, land.width - column, land.height - row) < 17) blocked.add(cell);
  }
}

for (const major of [3, 4]) {
  test(`in Phaser ${major}, a walk across chunks has no pause, hole or seam, and drops what is behind`, async (t) => {
    const { land, whole } = await wideLand();
    const asked = [];
    const prepare = (page) => withPhaser(major)(page.on('request', (request) => asked.push(request.url())));
    const { page, rambler } = await ramble(t, land, { prepare });
    assert.equal(await page.evaluate(async () => parseInt((await import('phaser')).VERSION)), major);
    assert.ok(land.markers('spawn')[0].cells.includes(await rambler.cell()));

    keepInside(rambler);
    const way = await rambler.wayTo((cell) => land.pointOf(cell).x < -2.5 * land.size);
    const crossings = [...way.keys()].filter((step) => step > 0 && land.chunkOf(way[step]) !== land.chunkOf(way[step - 1]));
    let from = 0;
    for (const step of crossings) {
      await rambler.walk(way.slice(from, step + 1));
      await assertViewIsPreview(rambler, whole, `on entering ${land.chunkOf(way[step])}`);
      await keepScreenshot(page, `endless-${major}-${land.chunkOf(way[step])}`);
      from = step;
    }
    await rambler.walk(way.slice(from));

    assert.equal(await rambler.cell(), way.at(-1));
    assert.match(await page.locator('#place').innerText(), /\(-3, -?\d\)$/);
    const { holes, standstills, chunks, layers } = rambler.seen;
    assert.deepEqual({ holes, standstills }, { holes: 0, standstills: 0 });
    assert.ok(chunks <= 9 && layers <= 300, `at most ${chunks} chunks and ${layers} layers`);
    assert.ok(!(await rambler.loaded()).includes('endless_0_0'));
    const strays = await page.evaluate(() => {
      const { children, outdoors } = window.game.scene.getScene('world');
      const owned = [...outdoors.land.patches].map(({ entities }) => entities);
      const others = children.list.filter((child) => ['Container', 'Sprite'].includes(child.type) && child.texture?.key !== 'hero');
      return others.filter((child) => !owned.includes(child)).length;
    });
    assert.equal(strays, 0, 'entities go with their land');
    const maps = asked.filter((url) => /endless_.*json$/.test(url));
    assert.ok(maps.length > 9, `${maps.length} chunks came`);
    assert.equal(asked.filter((url) => url.endsWith('.png') && url.startsWith('http')).length, 1, 'the sheet is fetched once');
  });

  test(`in Phaser ${major}, the hero goes in and out of a house whose door and doorstep lie in different chunks`, async (t) => {
    const { land, house, door, doorstep } = await splitHouse();
    const { page, rambler } = await ramble(t, land, { expected, prepare: withPhaser(major) });
    const stepIn = async () => {
      await rambler.walk(await rambler.wayTo((cell) => door.cells.includes(cell)));
      await rambler.wake();
    };

    await page.route(`**/${house}.json`, cutOff);
    await stepIn();
    await question(page, 'The next place did not load');
    await answer(page, 'Turn back');
    await rambler.arrive();
    assert.ok(doorstep.cells.includes(await rambler.cell()), 'to turn back leads to the doorstep');
    await page.unroute(`**/${house}.json`);

    await stepIn();
    const walker = new Walker(page);
    await page.waitForFunction((house) => window.game.scene.getScene('world').mapName === house, house);
    await walker.arrive();
    assert.ok(arrivalFrom(walker.map, door.chunk).cells.includes(await walker.cell()));
    await keepScreenshot(page, `endless-${major}-house`);

    await page.route('**/v1/**', cutOff);
    await walker.stepOn(markers(walker.map, 'door').find((way) => property(way, 'map') === doorstep.chunk));
    await rambler.arrive();
    assert.ok(doorstep.cells.includes(await rambler.cell()), 'the way out needs no service');
    await keepScreenshot(page, `endless-${major}-doorstep`);

    for (const offset of [-1, 1, -land.width, land.width]) {
      const way = await rambler.wayTo((cell) => rambler.blocked.has(cell + offset) && !rambler.doors.has(cell));
      await rambler.walk([...way, way.at(-1) + offset]);
      assert.equal(await rambler.cell(), way.at(-1), 'a wall stops the hero');
    }
    assert.equal(rambler.seen.holes, 0);
  });
}

test('with no service, the same walk has no hole, and its chunks are made in a worker', async (t) => {
  const [{ land, whole }, site, asked] = [await wideLand(), await startGame(), []];
  t.after(() => site.stop());
  const { page, rambler } = await ramble(t, land, { url: site.url, prepare: (page) => page.on('request', (request) => asked.push(request.url())) });
  keepInside(rambler);
  await rambler.walk(await rambler.wayTo((cell) => land.pointOf(cell).x < -2.2 * land.size));
  await assertViewIsPreview(rambler, whole, 'beyond the first nine chunks');
  assert.deepEqual([rambler.seen.holes, rambler.seen.standstills, page.workers().length], [0, 0, 1]);
  assert.deepEqual(asked.filter((url) => /^http.*\.(json|png)$/.test(url)), []);
});

test('a chunk that fails is a wall with a reason, and is asked for until it comes', async (t) => {
  const { land, whole } = await wideLand();
  const failing = '**/endless_-1_*.json';
  const busy = (route) => route.fulfill({ status: 503, body: '{}', headers: { 'Access-Control-Allow-Origin': '*' } });
  const { page, rambler } = await ramble(t, land, { expected, prepare: (page) => page.route(failing, busy) });

  const way = await rambler.wayTo((cell) => land.pointOf(cell).x < 0);
  const [edge, beyond] = way.slice(-2);
  await rambler.walk(way);
  assert.equal(await rambler.cell(), edge);
  assert.equal(await remark(page), 'The land ahead did not load, and is asked for again. The map service is busy. Give it a moment.');
  await rambler.look();
  await keepScreenshot(page, 'endless-failed');

  await page.unroute(failing);
  await rambler.wake();
  await page.waitForFunction(() => window.game.scene.getScene('world').outdoors.chunks.awaited.size === 0);
  await rambler.arrive();
  await rambler.push(-1, beyond);
  assert.equal(await rambler.cell(), beyond);
  assert.equal(await remark(page), '');
  await assertViewIsPreview(rambler, whole, 'once it has come');
});

test('the farthest chunk is drawn as exactly as the first', async (t) => {
  const far = 2_000_000;
  const land = await EndlessWindow.generate(42, [far - 2, -far, 3, 3], '--preview');
  const { rambler } = await ramble(t, land, {}, `&chunk=${far - 1},${1 - far}`);
  await assertViewIsPreview(rambler, land.picture(), 'far out');
});
