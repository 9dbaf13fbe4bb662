// What a player of examples/phaser is told, and can do, when a map does not come.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { keepScreenshot } from './support/browser.js';
import { answer, arrivalFrom, doorTo, PHONE, question, useGame } from './support/game.js';
import { Walker } from './support/walker.js';

const { open, play } = useGame({ fromService: true });

const TOWN = 'preset=town&seed=42';
const INN = 'town-inn-n0';
const [INN_MAP, INN_SHEET] = [`**/${INN}.json`, '**/interior-*.png'];
/** The console gets the details of each failure, from the game and from the browser. */
const expected = /^(WorldError|TilewrightError|Failed to load resource)/;

const reply = (status, body) => (route) => route.fulfill({ status, body, headers: { 'Access-Control-Allow-Origin': '*' } });
const hang = () => {};
const CUT_OFF = [(route) => route.abort(), 'The map service cannot be reached. Check your connection, and that it is running.'];
const FAULTS = [
  CUT_OFF,
  [reply(200, '<html>Sign in to this network'), 'The map arrived damaged.'],
  [reply(401, '{}'), 'The map service does not let this game in.'],
  [reply(422, '{}'), 'The map service cannot make it. Choose another world or seed.'],
  [reply(502, '<html>Bad Gateway'), 'Something went wrong at the map service.'],
  [reply(503, '{}'), 'The map service is busy. Give it a moment.'],
];

/** Steps into the door of the inn while `fault` answers the requests for `file`. */
async function tryInn(t, file, fault, options) {
  const { page, walker } = await play(t, TOWN, { expected, ...options });
  await page.route(file, fault);
  await walker.stepOn(doorTo(walker.map, INN));
  return { page, walker };
}

for (const [part, file] of [['map', INN_MAP], ['sheet', INN_SHEET]]) {
  test(`each failure of a ${part} at a door is put in plain words, and a later try gets in`, async (t) => {
    let fault = CUT_OFF[0];
    const { page, walker } = await tryInn(t, file, (route) => fault(route));
    await question(page, 'The next place did not load');
    await keepScreenshot(page, 'game-failed');
    for (const [next, text] of FAULTS) {
      fault = next;
      await answer(page, 'Try again');
      assert.deepEqual(await question(page, 'The next place did not load'), { text, answers: ['Try again', 'Turn back'] });
    }
    await page.unroute(file);
    await page.keyboard.press('Enter');
    await walker.arrive('town');
    assert.equal(walker.name, INN);
    assert.equal(await page.getByRole('dialog').isVisible(), false);
  });
}

test('JSON that is no map is a failure like any other', async (t) => {
  const { page } = await tryInn(t, INN_MAP, reply(200, '{}'));
  assert.equal((await question(page, 'The next place did not load')).text, 'The game cannot use what the map service sent.');
});

test('with the service gone, the player can turn back and walk on', async (t) => {
  const { page, walker } = await tryInn(t, '**/v1/**', CUT_OFF[0], { device: PHONE });
  await question(page, 'The next place did not load');
  await keepScreenshot(page, 'game-phone-failed');
  await page.getByRole('button', { name: 'Turn back' }).tap();
  await walker.arrive();
  assert.equal(walker.name, 'town');
  assert.ok(arrivalFrom(walker.map, INN).cells.includes(await walker.cell()));

  await page.unroute('**/v1/**');
  await walker.goThrough(doorTo(walker.map, INN));
  assert.equal(walker.name, INN);
});

test('a load that hangs can be left, and gives up by itself', async (t) => {
  const { page, walker } = await tryInn(t, INN_SHEET, hang);
  assert.deepEqual((await question(page, 'Loading…')).answers, ['Turn back']);
  await Promise.all([page.waitForEvent('requestfailed'), answer(page, 'Turn back')]);
  await walker.arrive();
  assert.ok(arrivalFrom(walker.map, INN).cells.includes(await walker.cell()));
  assert.equal(await page.getByRole('dialog').isVisible(), false);

  await walker.stepOn(doorTo(walker.map, INN));
  assert.equal((await question(page, 'The next place did not load')).text, 'The map service is taking too long to answer.');
});

test('a slow load goes on when it is done', async (t) => {
  let hold;
  const held = new Promise((resolve) => (hold = resolve));
  const { page, walker } = await tryInn(t, INN_MAP, hold);
  await question(page, 'Loading…');
  await (await held).continue();
  await walker.arrive('town');
  assert.equal(await page.getByRole('dialog').isVisible(), false);
});

for (const [name, file, fault, text] of [
  ['manifest hangs', '**/manifest.json', hang, 'The map service is taking too long to answer.'],
  ['first sheet fails', '**/*.png', ...CUT_OFF],
]) {
  test(`a world whose ${name} says so, and can be tried again`, async (t) => {
    const page = await open(t, TOWN, { expected, prepare: (page) => page.route(file, fault) });
    assert.deepEqual(await question(page, 'This world did not load'), { text, answers: ['Try again'] });
    await page.unroute(file);
    await answer(page, 'Try again');
    const walker = new Walker(page);
    await walker.arrive();
    assert.equal(walker.name, 'town');
  });
}

for (const [preset, text] of [
  ['castle', 'The map service has no such place. Choose another world or seed.'],
  ['word-board', 'It has nowhere to walk. Choose another world.'],
]) {
  test(`the world "${preset}" cannot be played, and the form leads to one that can`, async (t) => {
    const page = await open(t, `preset=${preset}`, { expected });
    assert.equal((await question(page, 'This world did not load')).text, text);
    const choice = page.getByRole('combobox');
    assert.equal(await choice.inputValue(), preset);
    await choice.selectOption('maze');
    await answer(page, 'Go');
    const walker = new Walker(page);
    await walker.arrive();
    assert.equal(walker.name, 'maze');
  });
}
