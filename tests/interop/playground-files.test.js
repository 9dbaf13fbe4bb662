// The playground takes in the user's files: a folder of `init`, repainted art, and a finished map to learn from.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { keepScreenshot } from './support/browser.js';
import { EXAMPLES, filesUnder, generate, readJson, repainted, tempFolder, tilewright } from './support/index.js';
import {
  ALL_SCREENS, assertCommandMatchesDownload, assertCurlMatchesDownload, assertSameFiles, buttonOf, chooseFolder, configOf, downloadFolder,
  drawing, dropContents, dropPaths, filesIn, followLink, onMap, onScreens, press, settled, showTab, textOf, typeConfig,
} from './support/playground.js';
import { finishedMap } from './support/samples.js';
import { smallGame } from './support/small-game.js';

const MAZE = { preset: 'maze', seed: 42 };

/** `{ folder, sheet }`, the latter being the picture of its outdoor tiles. */
async function initFolder() {
  const folder = path.join(tempFolder(), 'my-game');
  assert.equal((await tilewright(['init', folder])).status, 0);
  return { folder, sheet: path.join(folder, 'tilesets/outdoor.png') };
}

onScreens(ALL_SCREENS, ({ open }, screen) => {
  test('the folder of init is used, and a repainted picture that is dropped alone takes its place', async (t) => {
    const [page, { folder, sheet }] = await Promise.all([open(t, MAZE), initFolder()]);
    // Firefox cannot be made to choose a folder, so there the files are dropped, each named by its path.
    await (screen === 'Firefox' ? dropContents(page, filesUnder(folder)) : chooseFolder(page, folder));
    assert.match(await textOf(page, '#notice'), /^Using town\.json/);
    const plain = await drawing(page);
    fs.writeFileSync(sheet, repainted(sheet));
    await dropContents(page, { 'outdoor.png': fs.readFileSync(sheet) });
    assert.match(await textOf(page, '#notice'), /^Using tilesets\/outdoor\.png/);
    assert.notEqual(await drawing(page), plain);
    await showTab(page, 'Files');
    await keepScreenshot(page, `playground-files-${screen}`);
    await assertCommandMatchesDownload(page, folder);
  });

  test('a finished map is learned from, and the page shows what was found and maps like it', async (t) => {
    const [page, { folder, map }] = await Promise.all([open(t, MAZE), finishedMap()]);
    await dropContents(page, filesIn(folder));
    await page.locator('#learned .cards canvas').nth(3).waitFor();
    assert.match(await textOf(page, '#learned'), /Terrains \([1-9]/);
    assert.ok(await page.getByAltText('The terrains and objects that were found').evaluate((image) => image.naturalWidth) > 0);
    await keepScreenshot(page, `playground-learned-${screen}`);

    const learned = path.join(folder, 'learned');
    await tilewright(['learn', map, '--out', learned]);
    assertSameFiles(await downloadFolder(page, 'Download the art'), learned);
    await press(page, 'Seed 44');
    assert.equal((await configOf(page)).seed, 44);
    await assertCommandMatchesDownload(page, folder);
  });
});

onScreens(['Chromium'], ({ open }) => {
  test('a dropped folder follows the disk, keeps the settings when it is dropped again, and is asked for after a reload', async (t) => {
    const [page, { folder, sheet }] = await Promise.all([open(t, MAZE), initFolder()]);
    await dropPaths(page, folder);
    await page.getByLabel('Square', { exact: true }).fill('7');
    await settled(page);

    fs.writeFileSync(sheet, repainted(sheet));
    await press(page, 'Roll');
    await page.getByText('Using tilesets/outdoor.png').waitFor();
    await assertCommandMatchesDownload(page, folder);

    const [config, file] = [await configOf(page), path.join(folder, 'town.json')];
    fs.writeFileSync(file, JSON.stringify({ ...readJson(file), mapTitle: 'Edited on disk' }));
    await dropPaths(page, folder);
    assert.deepEqual(await configOf(page), { ...config, mapTitle: 'Edited on disk' });
    const picture = await drawing(page);

    await page.reload();
    await settled(page);
    assert.match(await textOf(page, '#problem'), /Drop the files again/);
    await dropPaths(page, folder);
    assert.equal(await drawing(page), picture);
  });

  test('what is saved on disk replaces neither the work nor a half-typed text', async (t) => {
    const [page, folder] = [await open(t, MAZE), tempFolder()];
    const save = async (name, text, notice) => {
      fs.writeFileSync(path.join(folder, name), text);
      await page.evaluate(() => dispatchEvent(new Event('focus')));
      await page.locator('#notice').getByText(notice).waitFor();
      await settled(page);
    };
    for (const name of ['a', 'b']) fs.writeFileSync(path.join(folder, `${name}.json`), JSON.stringify({ ...MAZE, mapName: name }));
    await dropPaths(page, folder);
    await press(page, 'Use a.json');
    await save('b.json', '{"preset": "caves"}', 'Not used');
    await save('a.json', '{"preset": "maze",}', 'has a mistake in line 1');
    assert.deepEqual(await configOf(page), { ...MAZE, mapName: 'a' });

    const typed = '{"preset": "maze", "seed": 42, "mapName": "a", "mapTitle": "Mine"';
    await typeConfig(page, typed);
    await save('a.json', JSON.stringify({ ...MAZE, mapName: 'renamed' }), 'your settings are kept');
    assert.equal(await page.getByLabel('Config as JSON').inputValue(), typed);
    await typeConfig(page, `${typed}}`);
    assert.deepEqual(await configOf(page), { ...MAZE, mapName: 'renamed', mapTitle: 'Mine' });
  });

  test('a chosen picture that is repainted in place is told of, and spoils no request', async (t) => {
    const [page, { folder, sheet }] = await Promise.all([open(t, MAZE), initFolder()]);
    await chooseFolder(page, folder);
    fs.writeFileSync(sheet, repainted(sheet));
    await press(page, 'Roll');
    await page.getByText('Changed on disk: tilesets/outdoor.png').waitFor();
    assert.match(await textOf(page, '#timing'), /^Ready/);
  });

  test('whatever is dropped, the page says what became of it', async (t) => {
    const [page, { sheet }] = await Promise.all([open(t, MAZE), initFolder()]);
    await dropContents(page, { 'outdoor.png': fs.readFileSync(sheet) });
    assert.match(await textOf(page, '#notice'), /^Not used.*outdoor\.png.*tilewright init/);

    await dropContents(page, { 'mine.json': '{"preset": "maze",\n"mapName": "dropped",}' });
    assert.match(await textOf(page, '#notice'), /mine\.json has a mistake/);
    assert.ok(await buttonOf(page, 'Line 2').isVisible());
    await dropContents(page, { 'mine.json': '{"preset": "maze", "mapName": "dropped"}' });
    await onMap(page, 'dropped');

    await dropContents(page, { 'a.json': '{"preset": "maze", "mapName": "a"}', 'b.json': '{"preset": "maze", "mapName": "b"}' });
    await press(page, 'Use b.json');
    await onMap(page, 'b');
  });

  test('a map asks for its picture and finds it wherever it lies, and work on it outlasts a reload', async (t) => {
    const [page, { folder, map, image }] = await Promise.all([open(t, MAZE), finishedMap()]);
    const drawn = { 'village.json': fs.readFileSync(map, 'utf8').replace(image, `../art/sheets/${image}`) };
    const picture = { [image]: fs.readFileSync(path.join(folder, image)) };
    await dropContents(page, drawn);
    await page.getByText('Drop that file too').waitFor();
    assert.ok((await textOf(page, '#learning')).includes(image));
    await dropContents(page, picture);
    await press(page, 'Roll areas of my own map');
    await onMap(page, 'village');
    const config = await configOf(page);
    assert.equal(config.baseMap, 'maps/village.json');

    await page.reload();
    await settled(page);
    await dropContents(page, { ...drawn, ...picture });
    await page.getByText('is learned again').waitFor();
    await onMap(page, 'village');
    assert.deepEqual(await configOf(page), config);
  });

  test('files with odd names in folders go with the curl call, and one that is removed is missed', async (t) => {
    const folder = tempFolder();
    const config = readJson(EXAMPLES.object);
    fs.cpSync(path.dirname(EXAMPLES.object), path.join(folder, 'art'), { recursive: true, filter: (name) => name !== EXAMPLES.object });
    config.tileSheetPath = `art/${config.tileSheetPath}`;
    for (const [name, file] of Object.entries(config.layerElementsFiles)) config.layerElementsFiles[name] = `art/${file}`;
    config.layerElementsFiles.house1 = "art/Ann's house; no. 1.json";
    fs.renameSync(path.join(folder, 'art/house-001.json'), path.join(folder, config.layerElementsFiles.house1));
    fs.writeFileSync(path.join(folder, 'village.json'), JSON.stringify(config));

    const page = await open(t, MAZE);
    await chooseFolder(page, folder);
    await onMap(page, 'random-map-42');
    await assertCurlMatchesDownload(page, folder);
    await showTab(page, 'Files');
    await press(page, 'Remove art/tree.json');
    assert.match(await textOf(page, '#problem'), /layerElementsFiles\.tree/);
    await press(page, 'Undo');
    assert.match(await textOf(page, '#timing'), /^Ready/);
  });

  test('a drawn map is shown with its groups, and its own door leads on', async (t) => {
    const { folder, config } = smallGame();
    const [page, { maps }] = await Promise.all([open(t, MAZE), generate(config, '--seed', 42)]);
    await chooseFolder(page, folder);
    await followLink(page, maps, 'cave', 'summit');
    assert.deepEqual(await page.locator('#layers span').allTextContents(), ['over-player', 'things', 'collisions', 'ground']);
    await followLink(page, maps, 'summit', 'cave');
  });
});
