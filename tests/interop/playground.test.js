// The playground, in a real browser against the real service: making maps, looking at them and taking them away.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { keepScreenshot } from './support/browser.js';
import { assertSamePicture, changePoints, entities, generate, markers, PRESETS, property, readPicture, tempFolder } from './support/index.js';
import {
  assertCurlMatchesDownload, buttonOf, cellAt, choose, clickCell, configOf, drawing, followLink, onMap, press, settled, showTab, textOf,
  typeConfig, usePlayground,
} from './support/playground.js';

const TOWN = { preset: 'town', seed: 42 };
const CRYPT = { preset: 'crypt', seed: 42 };

const playground = usePlayground();
const { fetchJson } = playground;
const open = (t, config = TOWN) => playground.open(t, config);

test('every preset can be chosen, and is drawn as the service draws it', async (t) => {
  const page = await open(t);
  await keepScreenshot(page, 'playground-town');
  for (const preset of [...PRESETS, 'endless', 'world']) {
    await choose(page, 'Preset', preset);
    assert.equal(await page.locator('#problem').isVisible(), false, preset);
    assert.ok(await page.locator('#settings .field').count() > 0, `${preset} has a form`);
    await keepScreenshot(page, `playground-${preset}`);

    const config = await configOf(page);
    const painted = await page.evaluate(async (config) => {
      const [{ chooseEngine }, { Bundle }, { Painter }] = await Promise.all(['engine/engine', 'engine/bundle', 'map/painter'].map((name) => import(`/playground/${name}.js`)));
      const bundle = await Bundle.make(chooseEngine(), { config, files: new Map() });
      return new Painter(await bundle.loadMap()).picture(Infinity).toDataURL().split(',')[1];
    }, config);
    const served = await page.request.post(`${playground.site().url}/v1/maps?format=png`, { data: config });
    assertSamePicture(readPicture(Buffer.from(painted, 'base64')), readPicture(await served.body()), preset);
  }
});

test('rolling changes the map, and a shared link brings it back', async (t) => {
  const page = await open(t, { ...TOWN, town: { square: 7 } });
  const before = await drawing(page);
  await press(page, 'Roll');
  const rolled = await drawing(page);
  assert.notEqual(rolled, before);

  await press(page, 'Share link');
  await page.getByText('Copied.').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, page.url());
  const config = await configOf(page);
  await page.goto('about:blank');
  await page.goto(link);
  await settled(page);
  assert.deepEqual(await configOf(page), config);
  assert.equal(await drawing(page), rolled);
});

test('the form and the text are two views of one config', async (t) => {
  const page = await open(t);
  await page.getByLabel('Map width').fill('90');
  await page.getByLabel('Map height').fill('80');
  await settled(page);
  assert.deepEqual(await configOf(page), { ...TOWN, mapSize: { mapWidth: 90, mapHeight: 80 } });
  assert.match(await page.locator('#map-facts').textContent(), /90 × 80/);

  await typeConfig(page, '{"preset": "town", "seed": 18446744073709551615, "town": {"square": 7}}');
  assert.equal(await page.getByLabel('Square', { exact: true }).inputValue(), '7');
  assert.equal(await page.locator('#seed').inputValue(), '18446744073709551615');

  const short = await drawing(page);
  await press(page, 'Write out the preset');
  assert.ok('elementsQuantity' in await configOf(page));
  assert.equal(await page.locator('#problem').isVisible(), false);
  assert.equal(await drawing(page), short);
});

test('an error points at its key, in the form and in the text', async (t) => {
  const page = await open(t);
  await page.getByLabel('Square', { exact: true }).fill('-3');
  await settled(page);
  assert.equal(await page.getByLabel('Square', { exact: true }).getAttribute('aria-invalid'), 'true');
  assert.ok(await buttonOf(page, 'Download zip').isDisabled());

  await typeConfig(page, '{"preset": "town", "seed": 1, "town": {"streets": true, "square": "wide"}}');
  await keepScreenshot(page, 'playground-error');
  await press(page, 'town.square');
  assert.equal(await page.evaluate(() => getSelection().toString()), '"square": "wide"');

  await typeConfig(page, '{"preset": "town",, }');
  assert.match(await textOf(page, '#problem'), /not JSON/);
  await typeConfig(page, '{"preset": "town", "pathSise": 1}');
  assert.equal(await page.locator('#problem').isVisible(), false);
  assert.match(await textOf(page, '#warnings'), /pathSize/);
  assert.equal(await textOf(page, '#config-backdrop mark'), '"pathSise": 1');
});

test("users' text stays text", async (t) => {
  const markup = '<img src=x id=injected>';
  const page = await open(t, { preset: 'town', seed: markup, mapTitle: markup, [markup]: 1 });
  assert.ok((await page.locator('#map-facts').textContent()).includes(markup));
  assert.ok((await textOf(page, '#warnings')).includes(markup));
  await typeConfig(page, JSON.stringify({ preset: markup }));
  assert.ok((await textOf(page, '#problem')).includes(markup));
  assert.equal(await page.locator('#injected').count(), 0);
});

test('pan, zoom, layer switches and overlays change the picture, and can be undone', async (t) => {
  const page = await open(t);
  const plain = await drawing(page);
  const changes = {
    collisions: [() => page.getByLabel('Collisions', { exact: true }).click()],
    markers: [() => page.getByLabel('Markers', { exact: true }).click()],
    layer: [() => page.locator('#layers').getByLabel('ground', { exact: true }).click()],
    wheel: [() => page.locator('#map').hover({ position: { x: 2, y: 2 } }).then(() => page.mouse.wheel(0, -300)), () => press(page, 'Fit')],
    drag: [() => page.locator('#map').dragTo(page.locator('#map'), { targetPosition: { x: 200, y: 200 } }), () => press(page, 'Fit')],
  };
  for (const [name, [change, undo = change]] of Object.entries(changes)) {
    await change();
    await settled(page);
    assert.notEqual(await drawing(page), plain, name);
    await undo();
    await settled(page);
    assert.equal(await drawing(page), plain, `${name}, undone`);
  }
});

test('a click on a door goes through it, and the keyboard finds the way back', async (t) => {
  const page = await open(t);
  const town = await fetchJson(TOWN);
  const door = markers(town, 'door').find((marker) => property(marker, 'map'));
  await clickCell(page, town, cellAt(town, door.cells[0]));
  await onMap(page, property(door, 'map'));
  await page.getByLabel('Collisions', { exact: true }).check();
  await page.getByLabel('Markers', { exact: true }).check();
  await keepScreenshot(page, 'playground-interior');

  // The cursor is where a player would arrive, just above the way out.
  await page.locator('#map').focus();
  for (let steps = 0; steps < 3 && !/door to town$/.test(await page.locator('#cell-facts').textContent()); steps++) {
    await page.keyboard.press('ArrowDown');
  }
  await page.keyboard.press('Enter');
  await onMap(page, 'town');
});

test('each of two stairs between the same floors leads to its own end', async (t) => {
  const page = await open(t, CRYPT);
  const [upper, lower] = await Promise.all([undefined, 'crypt-floor-2.json'].map((file) => fetchJson(CRYPT, file)));
  const stairs = markers(upper, 'door').filter((door) => property(door, 'link'));
  assert.equal(stairs.length, 2);
  for (const door of stairs) {
    await clickCell(page, upper, cellAt(upper, door.cells[0]));
    await onMap(page, 'crypt-floor-2');
    const arrival = markers(lower, 'arrival').find((marker) => property(marker, 'link') === property(door, 'link'));
    const { x, y } = cellAt(lower, arrival.cells[0]);
    assert.match(await textOf(page, '#cell-facts'), new RegExp(`^${x}, ${y} · `));
    await page.locator('#map-choice').selectOption('crypt');
    await page.locator('#map-facts', { hasText: `${upper.width} × ${upper.height}` }).waitFor();
    await settled(page);
  }
});

test('the overlay names secret doors, one-way doors, themed rooms and entities', async (t) => {
  const page = await open(t, CRYPT);
  const map = await fetchJson(CRYPT, 'crypt-floor-2.json');
  await page.getByLabel('Markers', { exact: true }).check();
  await page.locator('#map-choice').selectOption('crypt-floor-2');
  for (const type of ['secret', 'one-way']) await page.locator('#legend').getByText(type).waitFor();
  await settled(page);
  await keepScreenshot(page, 'playground-crypt-markers');

  const [[secret], [oneWay], [entity]] = [markers(map, 'secret'), markers(map, 'one-way'), entities(map)];
  const room = markers(map, 'room').find((marker) => property(marker, 'theme'));
  for (const [cell, words] of [
    [cellAt(map, secret.cells[0]), 'secret'],
    [cellAt(map, oneWay.cells[0]), `one-way ${property(oneWay, 'toward')}`],
    [cellAt(map, room.cells[0]), `${room.name} ${property(room, 'role')} (${property(room, 'theme')})`],
    [{ x: entity.x / map.tilewidth, y: entity.y / map.tileheight - 1 }, `${entity.name} (${entity.type})`],
  ]) {
    await clickCell(page, map, cell);
    assert.ok((await textOf(page, '#cell-facts')).split(' · ').includes(words), words);
  }

  const peopled = await drawing(page);
  await page.locator('#layers').getByLabel('entities').uncheck();
  await settled(page);
  assert.notEqual(await drawing(page), peopled);
});

test('the form leaves out what a graph decides, and offers cycles in its place', async (t) => {
  const page = await open(t, { preset: 'house', seed: 42 });
  const field = (name) => page.locator(`.field[title$="Key: dungeon.${name}"]`);
  const offered = async () => {
    const names = ['cycles', 'rooms', 'floors', 'loops', 'locks'];
    const areShown = await Promise.all(names.map((name) => field(name).isVisible()));
    return names.filter((_, index) => areShown[index]);
  };
  for (const [preset, names] of [['house', ['cycles']], ['dungeon', ['cycles', 'rooms', 'floors', 'loops', 'locks']], ['crypt', ['cycles']]]) {
    await choose(page, 'Preset', preset);
    assert.deepEqual(await offered(), names, preset);
  }

  const planned = await drawing(page);
  await field('cycles').locator('input').pressSequentially('2');
  await settled(page);
  assert.deepEqual(await offered(), ['cycles', 'rooms', 'floors']);
  assert.equal(await field('cycles').locator(':focus').count(), 1);
  const cycled = await drawing(page);
  assert.notEqual(cycled, planned);

  await showTab(page, 'Config');
  await press(page, 'Write out the preset');
  assert.equal(await page.locator('#problem').isVisible(), false);
  assert.equal(await drawing(page), cycled, "the preset's graph does not come back");
});

test('doors work in maps for Reldens too', async (t) => {
  const config = { ...TOWN, target: 'reldens' };
  const page = await open(t, config);
  const town = await fetchJson(config);
  const [door] = changePoints(town);
  await clickCell(page, town, cellAt(town, door.cell));
  await onMap(page, door.to);
});

test('a dozen seeds are compared, and one is chosen', async (t) => {
  const page = await open(t);
  await press(page, 'Compare seeds');
  await page.locator('#dozen canvas').nth(11).waitFor();
  await keepScreenshot(page, 'playground-compare');
  const pictures = await page.locator('#dozen canvas').evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  assert.equal(new Set(pictures).size, 12);
  await press(page, 'Seed 47');
  assert.equal((await configOf(page)).seed, 47);
});

test('the curl call fetches the same zip as the download', async (t) => {
  await assertCurlMatchesDownload(await open(t, { ...TOWN, mapTitle: 'Ann\'s "$HOME"' }), tempFolder());
});

test('a world has fields for each of its maps, and its locked and one-way links can be followed', async (t) => {
  const [page, { maps }] = await Promise.all([open(t, { preset: 'world', seed: 42 }), generate('--preset', 'world', '--seed', 42)]);
  assert.deepEqual(await page.locator('#settings legend').allTextContents(), ['World', 'Map cave', 'Map crypt', 'Map village', 'Map wilds', 'Output']);
  await followLink(page, maps, 'wilds', 'crypt');
  await followLink(page, maps, 'crypt-floor-2', 'village');
  await keepScreenshot(page, 'playground-world-links');

  await typeConfig(page, '{"preset": "world", "world": {"maps": {"cave": {"preset": "maze"}}}}');
  await press(page, 'Write out the preset');
  assert.deepEqual((await configOf(page)).world.maps.cave, { preset: 'maze' });
});

test('the keyboard alone rolls, zooms and reaches every panel', async (t) => {
  const page = await open(t);
  await page.keyboard.press('r');
  await settled(page);
  assert.notEqual((await configOf(page)).seed, 42);

  const tabTo = async (id) => {
    for (let presses = 0; presses < 100 && await page.evaluate(() => document.activeElement.id) !== id; presses++) {
      await page.keyboard.press('Tab');
    }
  };
  const zoom = await page.locator('#zoom').textContent();
  await tabTo('map');
  await page.keyboard.press('+');
  await settled(page);
  assert.ok(parseInt(await page.locator('#zoom').textContent()) > parseInt(zoom));
  await tabTo('tab-settings');
  await page.keyboard.press('ArrowRight');
  assert.ok(await page.getByLabel('Config as JSON').isVisible());
});
