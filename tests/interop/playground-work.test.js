// The playground loses nothing that the user did, and what it shows agrees with the map.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { keepScreenshot } from './support/browser.js';
import { ALL_PRESETS } from './support/package.js';
import {
  ALL_SCREENS, assertInSight, assertSameFiles, buttonOf, choose, configOf, downloadFolder, drawing, onScreens, press, settled, showTab,
  textOf, typeConfig,
} from './support/playground.js';

const TOWN = { preset: 'town', seed: 42 };
const DUNGEON = { preset: 'dungeon', seed: 42 };
const BROKEN = '{\n  "preset": "dungeon",\n  "seed": 42,\n  "dungeon": {"rooms": 5,}\n}';

const editorOf = (page) => page.getByLabel('Config as JSON');
const fieldOf = (page, label) => page.getByLabel(label, { exact: true });

async function setField(page, label, value) {
  await showTab(page, 'Settings');
  await fieldOf(page, label).click();
  for (const key of ['Control+a', 'Backspace', ...String(value)]) await page.keyboard.press(key);
  await fieldOf(page, label).blur();
  await settled(page);
}

async function reload(page) {
  await page.reload();
  await settled(page);
}

async function travel(page, steps) {
  await page.evaluate((delta) => new Promise((resolve) => {
    addEventListener('popstate', () => resolve(), { once: true });
    history.go(delta);
  }), steps);
  await settled(page);
}

onScreens(ALL_SCREENS, ({ open }, screen) => {
  test('a broken text outlasts Roll, a setting and a reload, and gets their changes once it is mended', async (t) => {
    const page = await open(t, DUNGEON);
    await typeConfig(page, BROKEN);
    await assertInSight(buttonOf(page, 'Line 4'));
    await keepScreenshot(page, `playground-broken-${screen}`);
    await press(page, 'Roll');
    await setField(page, 'Floors', 3);
    await reload(page);
    await showTab(page, 'Config');
    assert.equal(await editorOf(page).inputValue(), BROKEN);
    assert.ok(await buttonOf(page, 'Download zip').isDisabled());

    const seed = Number(await page.locator('#seed').inputValue());
    await typeConfig(page, BROKEN.replace('5,', '5'));
    assert.notEqual(seed, 42);
    assert.deepEqual(await configOf(page), { preset: 'dungeon', seed, dungeon: { rooms: 5, floors: 3 } });
  });

  test('Undo, Redo and Back pass through a setting, Roll, another preset and Reset', async (t) => {
    const page = await open(t, DUNGEON);
    const steps = [await configOf(page)];
    for (const act of [
      () => setField(page, 'Floors', 3),
      () => press(page, 'Roll'),
      () => showTab(page, 'Config').then(() => press(page, 'Reset')),
      () => choose(page, 'Preset', 'maze'),
    ]) {
      await act();
      assert.notDeepEqual(await configOf(page), steps.at(-1));
      steps.push(await configOf(page));
    }
    for (const [go, order] of [[-1, steps.slice(0, -1).reverse()], [1, steps.slice(1)]]) {
      for (const config of order) {
        await travel(page, go);
        assert.deepEqual(await configOf(page), config);
        assert.equal(await buttonOf(page, 'Redo').isDisabled(), config === steps.at(-1));
      }
    }
    await reload(page);
    for (const [name, order] of [['Undo', steps.slice(0, -1).reverse()], ['Redo', steps.slice(1)]]) {
      for (const config of order) {
        await press(page, name);
        assert.deepEqual(await configOf(page), config, name);
      }
    }
  });

  test('an error is in sight from the field that caused it, and Settings lies right below the map', async (t) => {
    const page = await open(t, TOWN);
    await assertInSight(fieldOf(page, 'Map width'));
    await keepScreenshot(page, `playground-town-${screen}`);
    await setField(page, 'Square', -3);
    await assertInSight(page.locator('#problem'));
    await assertInSight(fieldOf(page, 'Square'));
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  });

  test('the editor completes keys and values from the schema', async (t) => {
    const page = await open(t, DUNGEON);
    await typeConfig(page, '{"preset": "dungeon", "seed": 42}');
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.type(', "dung\n\n"sty\n"ca');
    await keepScreenshot(page, `playground-completion-${screen}`);
    await assertInSight(page.locator('#suggestions').getByText('caves'));
    await page.keyboard.press('Tab');
    await settled(page);
    assert.deepEqual(await configOf(page), { ...DUNGEON, dungeon: { style: 'caves' } });
  });
});

onScreens(['Chromium'], ({ open }) => {
  test('writing out a preset changes no byte of the bundle', async (t) => {
    const page = await open(t, DUNGEON);
    await showTab(page, 'Config');
    for (const preset of ALL_PRESETS) {
      await choose(page, 'Preset', preset);
      const [short, before] = [await configOf(page), await downloadFolder(page)];
      await press(page, 'Write out the preset');
      assert.notDeepEqual(await configOf(page), short, preset);
      assertSameFiles(await downloadFolder(page), before, preset);
    }
  });

  test('each kind of mistake in the text gets its line, a mark and advice', async (t) => {
    const page = await open(t, DUNGEON);
    for (const [wrong, marked, advice] of [
      ['"blockMapBorder": True', 'True', /true/],
      ['"mapName": keep', 'keep', /"keep"/],
      ['mapName: "keep"', 'mapName', /"mapName"/],
      ['"mapName": “keep”', '“keep”', /straight/],
      ["'mapName': 1", "'mapName'", /double/],
      ['"pathSize": 0,3', '3', /with a point/],
      ['"seed": 1,', ',', /comma/],
    ]) {
      await typeConfig(page, `{\n  "preset": "dungeon",\n  ${wrong}\n}`);
      assert.match(await textOf(page, '#problem'), advice, wrong);
      assert.equal(await textOf(page, '#config-backdrop mark'), marked);
      await press(page, 'Line 3');
      assert.equal(await page.evaluate(() => getSelection().toString()), marked);
    }
    await press(page, 'Go back to the last valid text');
    assert.deepEqual(JSON.parse(await editorOf(page).inputValue()), DUNGEON);
    await page.keyboard.press('Control+z');
    assert.match(await editorOf(page).inputValue(), /"seed": 1,\n}/);
  });

  test("a quantity can be backspaced and typed anew, be it the preset's or the user's own", async (t) => {
    const own = { elementsQuantity: { hut: 2 }, layerElementsFiles: { hut: 'builtin:town/well.tmj' } };
    const page = await open(t, { ...TOWN, ...own });
    for (const name of ['cottage', 'hut']) {
      await fieldOf(page, name).press('End');
      await page.keyboard.press('Backspace');
      await page.keyboard.press('Backspace');
      await settled(page);
      await page.keyboard.type('3');
      await settled(page);
      assert.equal((await configOf(page)).elementsQuantity[name], 3);
    }
    await setField(page, 'hut', '');
    assert.equal(await fieldOf(page, 'hut').inputValue(), '0');
  });

  test('a preset comes back as it was left', async (t) => {
    const config = { ...DUNGEON, dungeon: { floors: 3 } };
    const page = await open(t, config);
    await choose(page, 'Preset', 'maze');
    assert.match(await textOf(page, '#notice'), /Your settings stay with dungeon/);
    await choose(page, 'Preset', 'dungeon');
    assert.deepEqual(await configOf(page), config);

    await typeConfig(page, BROKEN);
    await choose(page, 'Preset', 'maze');
    assert.match(await textOf(page, '#timing'), /^Ready/);
    await choose(page, 'Preset', 'dungeon');
    assert.equal(await editorOf(page).inputValue(), BROKEN);
  });

  test('the size fields agree with the map, in every layout that has a size', async (t) => {
    for (const preset of ['town', 'island', 'wilds', 'dungeon', 'maze']) {
      const page = await open(t, { preset, seed: 42 });
      const assertAgrees = async () => {
        const sides = await Promise.all(['Map width', 'Map height'].map((label) => fieldOf(page, label).evaluate((box) => box.value || box.placeholder)));
        assert.ok((await textOf(page, '#map-facts')).includes(`${sides.join(' × ')} cells`), `${preset}: ${sides}`);
        return sides;
      };
      const first = await assertAgrees();
      await setField(page, 'Map width', 121);
      assert.deepEqual(await assertAgrees(), ['121', first[1]]);
      await setField(page, 'Map width', '');
      assert.deepEqual(await assertAgrees(), first);
    }
  });

  test('passing through an empty field changes nothing', async (t) => {
    const config = { ...DUNGEON, mapSize: { mapWidth: 60 } };
    const page = await open(t, config);
    await fieldOf(page, 'Map height').press('Tab');
    assert.deepEqual(await configOf(page), config);
  });

  test('what is typed while an area is made is not overwritten by it', async (t) => {
    const page = await open(t, DUNGEON);
    const request = new Promise((resolve) => page.route('**/v1/maps*', resolve, { times: 1 }));
    await buttonOf(page, 'Keep').click();
    await showTab(page, 'Config');
    await editorOf(page).fill(BROKEN);
    await (await request).continue();
    await page.getByText('You changed something else meanwhile').waitFor();
    assert.equal(await editorOf(page).inputValue(), BROKEN);
  });

  test('seeds of a large map are compared', async (t) => {
    const page = await open(t, { preset: 'caves', seed: 1, mapSize: { mapWidth: 300, mapHeight: 260 } });
    await press(page, 'Compare seeds');
    await page.locator('#dozen canvas').nth(1).waitFor();
    assert.equal(await page.locator('#dozen .picture', { hasText: /./ }).count(), 0);
  });

  test('a change keeps the floor that is on show', async (t) => {
    const page = await open(t, { ...DUNGEON, dungeon: { floors: 2 } });
    await choose(page, 'Map', 'dungeon-floor-2');
    const before = await drawing(page);
    await press(page, 'Roll');
    await setField(page, 'Floors', 3);
    assert.equal(await page.locator('#map-choice').inputValue(), 'dungeon-floor-2');
    assert.notEqual(await drawing(page), before);
  });

  test('a link that is cut off anywhere says so, and makes nothing', async (t) => {
    const page = await open(t, { ...DUNGEON, dungeon: { floors: 3 } });
    const link = page.url();
    for (const end of ['pres', 'dunge', 'seed=4', 'seed=42', 'floors', '%7D%7D']) {
      await page.goto('about:blank');
      await page.goto(link.slice(0, link.indexOf(end) + end.length));
      await settled(page);
      assert.match(await textOf(page, '#problem'), /cut off/, end);
      assert.equal(await textOf(page, '#timing'), 'Not made');
    }
    await press(page, 'Open what is left');
    assert.equal(page.url(), link);
  });

  test('while the service hangs nothing is ready, and the wait can be ended', async (t) => {
    const page = await open(t, DUNGEON);
    await page.route('**/v1/maps*', () => {});
    await buttonOf(page, 'Roll').click();
    assert.equal(await textOf(page, '#timing'), 'Working…');
    assert.ok(await buttonOf(page, 'Download zip').isDisabled());
    await press(page, 'Stop');
    assert.equal(await textOf(page, '#timing'), 'Not made');
    assert.ok(await buttonOf(page, 'Download zip').isDisabled());
    await page.unroute('**/v1/maps*');
    await press(page, 'Try again');
    assert.match(await textOf(page, '#timing'), /^Ready/);
  });

  test('each failure of the service is told, keeps the work, and can be tried again', async (t) => {
    const page = await open(t, DUNGEON);
    for (const [fail, words] of [
      [(route) => route.abort(), /does not answer/],
      [(route) => route.fulfill({ status: 502, body: '<h1>Bad gateway</h1>' }), /answered 502/],
      [(route) => route.fulfill({ status: 200, body: '<h1>Log in</h1>' }), /no zip file/],
    ]) {
      await page.route('**/v1/maps*', fail, { times: 1 });
      await press(page, 'Roll');
      const config = await configOf(page);
      assert.match(await textOf(page, '#problem'), words);
      assert.ok(await buttonOf(page, 'Download zip').isDisabled());
      await press(page, 'Try again');
      assert.deepEqual([await configOf(page), await buttonOf(page, 'Download zip').isEnabled()], [config, true]);
    }
  });
});
