// The playground, in a real browser against the real service. Its games are in playground-games.test.js.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, before, test } from 'node:test';
import { keepScreenshot, launchBrowser } from './support/browser.js';
import {
  assertSamePicture, changePoints, entities, EXAMPLES, generate, markers, mustRun, PRESETS, property, readPicture, startServer,
  tempFolder,
} from './support/index.js';
import { clickCell, configOf, drawing, fetchJson, openPlayground, press, settled } from './support/playground.js';
import { smallGame } from './support/small-game.js';

const TOWN = { preset: 'town', seed: 42 };
const CRYPT = { preset: 'crypt', seed: 42 };

let browser;
let server;

before(async () => {
  [browser, server] = await Promise.all([launchBrowser(), startServer()]);
});

after(() => Promise.all([browser?.close(), server?.stop()]));

const open = (t, config = TOWN, options = {}) => openPlayground(t, browser, server.url, config, options);
const placeOf = (map, cell) => ({ x: cell % map.width, y: Math.floor(cell / map.width) });
const onMap = (page, name) => page.waitForFunction((name) => document.querySelector('#map-choice').value === name, name).then(() => settled(page));

async function typeConfig(page, text) {
  await page.getByRole('tab', { name: 'Config' }).click();
  await page.getByLabel('Config as JSON').fill(text);
  await settled(page);
}

/** Asserts that the page's zip, and that of its curl call when run in `folder`, are the same bytes. */
async function assertCurlMatchesDownload(page, folder) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download zip')]);
  await press(page, 'Copy curl');
  await page.getByText('Copied.').waitFor();
  await mustRun('sh', ['-c', await page.evaluate(() => navigator.clipboard.readText())], { cwd: folder });
  assert.ok(fs.readFileSync(await download.path()).equals(fs.readFileSync(path.join(folder, download.suggestedFilename()))));
}

test('every preset can be chosen, and is drawn as the service draws it', async (t) => {
  const page = await open(t);
  await keepScreenshot(page, 'playground-town');
  for (const preset of [...PRESETS, 'endless', 'world']) {
    await page.getByLabel('Preset').selectOption(preset);
    await settled(page);
    assert.equal(await page.locator('#problem').isVisible(), false, preset);
    assert.ok(await page.locator('#settings .field').count() > 0, `${preset} has a form`);
    await keepScreenshot(page, `playground-${preset}`);

    const config = await configOf(page);
    const painted = await page.evaluate(async (config) => {
      const [{ fetchBundle }, { Painter }] = await Promise.all([import('/playground/service.js'), import('/playground/painter.js')]);
      const bundle = await fetchBundle({ config, files: new Map() });
      const loaded = await bundle.loadMap(bundle.manifest.maps[0].name);
      const { width, height, tilewidth, tileheight, layers } = loaded.map;
      const canvas = Object.assign(document.createElement('canvas'), { width: width * tilewidth, height: height * tileheight });
      new Painter(loaded, layers).draw(canvas.getContext('2d'), { x: 0, y: 0, width, height }, 1);
      return canvas.toDataURL().split(',')[1];
    }, config);
    const served = await page.request.post(`${server.url}/v1/maps?format=png`, { data: config });
    assertSamePicture(readPicture(Buffer.from(painted, 'base64')), readPicture(await served.body()), preset);
  }
});

test('a door that leads out of the window of an endless world says so', async (t) => {
  for (let seed = 1; seed < 100; seed++) {
    const { maps } = await generate('--preset', 'endless', '--seed', seed, '--set', 'endless.chunkSize=16');
    const leadsOut = (door) => property(door, 'map') && !maps.has(property(door, 'map'));
    const [name, map] = [...maps].find(([, map]) => markers(map, 'door').some(leadsOut)) ?? [];
    if (!map) continue;
    const door = markers(map, 'door').find(leadsOut);
    const page = await open(t, { preset: 'endless', seed, endless: { chunkSize: 16 } });
    await page.locator('#map-choice').selectOption(name);
    await page.locator('#map-facts', { hasText: `${property(map, 'mapTitle')} · ${map.width} × ${map.height}` }).waitFor();
    await settled(page);
    await clickCell(page, map, { x: door.x / map.tilewidth, y: door.y / map.tileheight });
    assert.match(await page.locator('#cell-facts').innerText(), /door to \S+, which is not among these maps/);
    return;
  }
  assert.fail('no door leads out of a window');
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
  assert.ok(await page.getByRole('button', { name: 'Download zip' }).isDisabled());

  await typeConfig(page, '{"preset": "town", "seed": 1, "town": {"streets": true, "square": "wide"}}');
  await keepScreenshot(page, 'playground-error');
  await press(page, 'town.square');
  assert.equal(await page.evaluate(() => getSelection().toString()), '"square": "wide"');

  await typeConfig(page, '{"preset": "town",, }');
  assert.match(await page.locator('#problem').innerText(), /not JSON/);
  await typeConfig(page, '{"preset": "town", "pathSise": 1}');
  assert.equal(await page.locator('#problem').isVisible(), false);
  assert.match(await page.locator('#warnings').innerText(), /pathSize/);
});

test("users' text stays text", async (t) => {
  const markup = '<img src=x id=injected>';
  const page = await open(t, { preset: 'town', seed: markup, mapTitle: markup, [markup]: 1 });
  assert.ok((await page.locator('#map-facts').textContent()).includes(markup));
  assert.ok((await page.locator('#warnings').innerText()).includes(markup));
  await typeConfig(page, JSON.stringify({ preset: markup }));
  assert.ok((await page.locator('#problem').innerText()).includes(markup));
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
  const town = await fetchJson(server.url, TOWN);
  const door = markers(town, 'door').find((marker) => property(marker, 'map'));
  await clickCell(page, town, placeOf(town, door.cells[0]));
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
  const [upper, lower] = await Promise.all([undefined, 'crypt-floor-2.json'].map((file) => fetchJson(server.url, CRYPT, file)));
  const stairs = markers(upper, 'door').filter((door) => property(door, 'link'));
  assert.equal(stairs.length, 2);
  for (const door of stairs) {
    await clickCell(page, upper, placeOf(upper, door.cells[0]));
    await onMap(page, 'crypt-floor-2');
    const arrival = markers(lower, 'arrival').find((marker) => property(marker, 'link') === property(door, 'link'));
    const { x, y } = placeOf(lower, arrival.cells[0]);
    assert.match(await page.locator('#cell-facts').innerText(), new RegExp(`^${x}, ${y} · `));
    await page.locator('#map-choice').selectOption('crypt');
    await page.locator('#map-facts', { hasText: `${upper.width} × ${upper.height}` }).waitFor();
    await settled(page);
  }
});

test('the overlay names secret doors, one-way doors, themed rooms and entities', async (t) => {
  const page = await open(t, CRYPT);
  const map = await fetchJson(server.url, CRYPT, 'crypt-floor-2.json');
  await page.getByLabel('Markers', { exact: true }).check();
  await page.locator('#map-choice').selectOption('crypt-floor-2');
  for (const type of ['secret', 'one-way', 'entity']) await page.locator('#legend').getByText(type).waitFor();
  await settled(page);
  await keepScreenshot(page, 'playground-crypt-markers');

  const [[secret], [oneWay], [entity]] = [markers(map, 'secret'), markers(map, 'one-way'), entities(map)];
  const room = markers(map, 'room').find((marker) => property(marker, 'theme'));
  for (const [cell, words] of [
    [placeOf(map, secret.cells[0]), 'secret'],
    [placeOf(map, oneWay.cells[0]), `one-way ${property(oneWay, 'toward')}`],
    [placeOf(map, room.cells[0]), `${room.name} ${property(room, 'role')} (${property(room, 'theme')})`],
    [{ x: entity.x / map.tilewidth, y: entity.y / map.tileheight - 1 }, `${entity.name} (${entity.type})`],
  ]) {
    await clickCell(page, map, cell);
    assert.ok((await page.locator('#cell-facts').innerText()).split(' · ').includes(words), words);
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
    await page.getByLabel('Preset').selectOption(preset);
    await settled(page);
    assert.deepEqual(await offered(), names, preset);
  }

  const planned = await drawing(page);
  await field('cycles').locator('input').pressSequentially('2');
  await settled(page);
  assert.deepEqual(await offered(), ['cycles', 'rooms', 'floors']);
  assert.equal(await field('cycles').locator(':focus').count(), 1);
  const cycled = await drawing(page);
  assert.notEqual(cycled, planned);

  await page.getByRole('tab', { name: 'Config' }).click();
  await press(page, 'Write out the preset');
  assert.equal(await page.locator('#problem').isVisible(), false);
  assert.equal(await drawing(page), cycled, "the preset's graph does not come back");
});

test('doors work in maps for Reldens too', async (t) => {
  const config = { ...TOWN, target: 'reldens' };
  const page = await open(t, config);
  const town = await fetchJson(server.url, config);
  const [door] = changePoints(town);
  await clickCell(page, town, placeOf(town, door.cell));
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

test("a folder of the user's own files is used, with its config", async (t) => {
  const folder = tempFolder();
  const config = JSON.parse(fs.readFileSync(EXAMPLES.object));
  fs.cpSync(path.dirname(EXAMPLES.object), path.join(folder, 'art'), { recursive: true, filter: (name) => name !== EXAMPLES.object });
  config.tileSheetPath = `art/${config.tileSheetPath}`;
  for (const [name, file] of Object.entries(config.layerElementsFiles)) config.layerElementsFiles[name] = `art/${file}`;
  config.layerElementsFiles.house1 = "art/Ann's house; no. 1.json";
  fs.renameSync(path.join(folder, 'art/house-001.json'), path.join(folder, config.layerElementsFiles.house1));
  fs.writeFileSync(path.join(folder, 'village.json'), JSON.stringify(config));

  const page = await open(t);
  await page.locator('#pick-folder').setInputFiles(folder);
  await onMap(page, 'random-map-42');
  await keepScreenshot(page, 'playground-files');
  await assertCurlMatchesDownload(page, folder);
  await press(page, 'Close');
  await press(page, 'Remove art/tree.json');
  assert.match(await page.locator('#problem').innerText(), /layerElementsFiles\.tree/);
});

/** Clicks the door of a link on `from`, and checks that the cursor lands on its arrival. */
async function followLink(page, maps, from, to) {
  const door = markers(maps.get(from), 'door').find((marker) => property(marker, 'map') === to);
  const arrival = markers(maps.get(to), 'arrival').find((marker) => property(marker, 'link') === property(door, 'link'));
  await page.locator('#map-choice').selectOption(from);
  await page.locator('#map-facts', { hasText: `${maps.get(from).width} × ${maps.get(from).height}` }).waitFor();
  await press(page, 'Fit');
  await clickCell(page, maps.get(from), placeOf(maps.get(from), door.cells[0]));
  await onMap(page, to);
  const { x, y } = placeOf(maps.get(to), arrival.cells[0]);
  assert.match(await page.locator('#cell-facts').innerText(), new RegExp(`^${x}, ${y} · `));
}

test('a world has only fields that suit all its maps, and its locked and one-way links can be followed', async (t) => {
  const [page, { maps }] = await Promise.all([open(t, { preset: 'world', seed: 42 }), generate('--preset', 'world', '--seed', 42)]);
  assert.deepEqual(await page.locator('#settings legend').allTextContents(), ['Output']);
  await followLink(page, maps, 'wilds', 'crypt');
  await followLink(page, maps, 'crypt-floor-2', 'village');
  await keepScreenshot(page, 'playground-world-links');

  await typeConfig(page, '{"preset": "world", "world": {"maps": {"cave": {"preset": "maze"}}}}');
  await press(page, 'Write out the preset');
  assert.deepEqual((await configOf(page)).world.maps.cave, { preset: 'maze' });
});

test('a drawn map is shown with its groups, and its own door leads on', async (t) => {
  const { folder, config } = smallGame();
  const [page, { maps }] = await Promise.all([open(t), generate(config, '--seed', 42)]);
  await page.locator('#pick-folder').setInputFiles(folder);
  await onMap(page, 'village');
  await followLink(page, maps, 'cave', 'summit');
  assert.deepEqual(await page.locator('#layers span').allTextContents(), ['over-player', 'things', 'collisions', 'ground', 'ground']);
  await keepScreenshot(page, 'playground-drawn');
  await followLink(page, maps, 'summit', 'cave');
});

test('files can be dropped on the page', async (t) => {
  const page = await open(t);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['{"preset": "town", "mapName": "dropped"}'], 'mine.json'));
    return transfer;
  });
  await page.dispatchEvent('#map', 'drop', { dataTransfer });
  await onMap(page, 'dropped');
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

test('it fits a phone', async (t) => {
  for (const preset of ['town', 'word-board']) {
    const page = await open(t, { preset, seed: 42 }, { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true });
    await keepScreenshot(page, `playground-narrow-${preset}`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  }
});
