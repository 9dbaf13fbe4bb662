// Directing a map in the playground, and finding one's way about worlds and dungeons.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { keepScreenshot } from './support/browser.js';
import { entities, filledCells, flood, generate, markers, neighbours, property, tileLayers } from './support/index.js';
import {
  ALL_SCREENS, assertCommandMatchesDownload, assertSameFiles, buttonOf, cellAt, choose, clickCell, configOf, downloadBundle, downloadFolder,
  drag, drawing, onMap, onScreens, pointOf, press, settled, showTab, textOf,
} from './support/playground.js';
import { cellsThatDiffer } from './support/samples.js';

const VILLAGE = { preset: 'village', seed: 1 };
const CRYPT = { preset: 'crypt', seed: 42 };

const isInside = (area, { x, y }) => x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
const firstMapOf = ({ maps }) => [...maps.values()][0];
const cellOf = (map, marker) => cellAt(map, marker.cells[0]);
const dragCells = async (page, map, from, to) => drag(page, await pointOf(page, map, from), await pointOf(page, map, to));

function assertOnlyAreasDiffer(before, after, areas) {
  const changed = cellsThatDiffer(before, after).map((cell) => cellAt(firstMapOf(after), cell));
  assert.ok(changed.length > 10, 'the areas are new');
  assert.deepEqual(changed.filter((cell) => !areas.some((area) => isInside(area, cell))), []);
}

/** Drags the building so far, by its middle. Gives the cell at which its top left should then be. */
async function dragBuilding(page, map, building, by) {
  const corner = cellOf(map, building);
  await press(page, 'Pin');
  await dragCells(page, map, { x: corner.x + 2, y: corner.y + 2 }, { x: corner.x + 2 + by.x, y: corner.y + 2 + by.y });
  return { x: corner.x + by.x, y: corner.y + by.y };
}

const buildingOf = (map, name) => markers(map, 'element').find((marker) => marker.name === name);
const standsAt = (map, name, { x, y }) => markers(map, 'element').some((marker) => marker.name === name && marker.cells[0] === y * map.width + x);

onScreens(ALL_SCREENS, ({ open, fetchJson }, screen) => {
  test('a dragged area is rolled alone, and undo, the link and the command give the same map', async (t) => {
    const page = await open(t, VILLAGE);
    const before = await downloadBundle(page);
    const area = { x: 10, y: 20, width: 31, height: 31 };
    await press(page, 'Area');
    await dragCells(page, firstMapOf(before), area, { x: 40, y: 50 });
    const { baseMap, areas } = await configOf(page);
    assert.deepEqual(baseMap, VILLAGE);
    // On a phone, a cell is a few pixels wide.
    for (const key of Object.keys(area)) assert.ok(Math.abs(areas[0][key] - area[key]) <= 2, JSON.stringify(areas));
    await keepScreenshot(page, `playground-area-${screen}`);
    await press(page, 'Roll the area');
    const after = await assertCommandMatchesDownload(page);
    assertOnlyAreasDiffer(before, after, areas);

    assertSameFiles(await downloadFolder(await open(t, new URL(page.url()).hash)), after.folder);
    await press(page, 'Undo');
    await press(page, 'Undo');
    assertSameFiles(await downloadFolder(page), before.folder);
  });

  test('a dragged building is pinned, whatever the seed', async (t) => {
    const [page, map] = await Promise.all([open(t, VILLAGE), fetchJson(VILLAGE)]);
    const wanted = await dragBuilding(page, map, buildingOf(map, 'inn'), { x: 6, y: 5 });
    const [{ element, ...pin }] = (await configOf(page)).pins;
    assert.ok(element === 'inn' && Math.hypot(pin.x - wanted.x, pin.y - wanted.y) < 2);
    await keepScreenshot(page, `playground-pin-${screen}`);
    await page.locator('#seed').fill('2');
    await settled(page);
    assert.ok(standsAt(firstMapOf(await assertCommandMatchesDownload(page)), 'inn', pin));
  });

  test('a world shows its maps and links, and a click goes through', async (t) => {
    const page = await open(t, { preset: 'world', seed: 42 });
    await keepScreenshot(page, `playground-atlas-${screen}`);
    const atlas = await page.locator('#map-choice').inputValue();
    const box = await page.locator('#map').boundingBox();
    for (let step = 1; step < 10 && await page.locator('#map-choice').inputValue() === atlas; step++) {
      await page.mouse.click(box.x + (box.width * step) / 10, box.y + box.height * 0.4);
      await settled(page);
    }
    assert.match(await page.locator('#map-choice').inputValue(), /^(village|wilds|cave|crypt)/);
    await choose(page, 'Map', atlas);
    if (screen === 'a phone') await showTab(page, 'View');
    await page.locator('#link-list').getByRole('button', { name: /^wilds . crypt/ }).click();
    await onMap(page, 'crypt');
  });

  test('a figure walks to a click, and by the keys through a door', async (t) => {
    const config = { preset: 'house', seed: 42 };
    const [page, map] = await Promise.all([open(t, config), fetchJson(config)]);
    await press(page, 'Walk');
    assert.ok(parseInt(await textOf(page, '#zoom')) >= 200);
    await keepScreenshot(page, `playground-walk-${screen}`);
    const [blocked, [spawn]] = [filledCells(tileLayers(map, 'collisions')), markers(map, 'spawn')];
    const near = neighbours(map, spawn.cells[0]).find((cell) => !blocked.has(cell));
    const [from, to] = [cellOf(map, spawn), cellAt(map, near)];
    const [box, size] = [await page.locator('#map').boundingBox(), (map.tilewidth * parseInt(await textOf(page, '#zoom'))) / 100];
    await page.mouse.click(box.x + box.width / 2 + (to.x - from.x) * size, box.y + box.height / 2 + (to.y - from.y) * size);
    await settled(page);
    const door = markers(map, 'door').find((marker) => property(marker, 'map'));
    await walkTo(page, map, near, door.cells[0]);
    await onMap(page, property(door, 'map'));
  });
});

/** By the arrows, a step at a time. */
async function walkTo(page, map, from, goal) {
  const blocked = filledCells(tileLayers(map, 'collisions'));
  const towardGoal = flood(map, goal, (cell) => !blocked.has(cell));
  for (let cell = from; cell !== goal; cell = towardGoal.get(cell)) {
    const next = towardGoal.get(cell);
    await page.keyboard.press({ 1: 'ArrowRight', [-1]: 'ArrowLeft', [map.width]: 'ArrowDown', [-map.width]: 'ArrowUp' }[next - cell]);
    const { x, y } = cellAt(map, next);
    if (next !== goal) await page.locator('#cell-facts', { hasText: new RegExp(`^${x}, ${y}\\b|found the key`) }).waitFor();
  }
}

onScreens(['a phone'], ({ open, fetchJson }) => {
  test('a tap near stairs takes them', async (t) => {
    const [page, map] = await Promise.all([open(t, CRYPT), fetchJson(CRYPT)]);
    const [x, y] = await pointOf(page, map, cellOf(map, markers(map, 'door').find((door) => property(door, 'link'))));
    await page.touchscreen.tap(x + 14, y - 14);
    await onMap(page, 'crypt-floor-2');
  });
});

onScreens(['Chromium'], ({ open, fetchJson }) => {
  test('on a kept map a building moves alone, and the next round stands on the last', async (t) => {
    const page = await open(t, VILLAGE);
    const first = await downloadBundle(page);
    await press(page, 'Keep');
    assert.deepEqual(await configOf(page), { seed: 1, areas: [], baseMap: VILLAGE });
    assert.deepEqual(cellsThatDiffer(first, await downloadBundle(page)), []);
    await press(page, 'Roll');
    assert.match(await textOf(page, '#notice'), /is kept/);

    const map = firstMapOf(first);
    // It stands in a fenced lot, and goes onto the fence.
    const pin = await dragBuilding(page, map, buildingOf(map, 'long-house'), { x: -2, y: -3 });
    const [config, second] = [await configOf(page), await downloadBundle(page)];
    assert.ok(standsAt(firstMapOf(second), 'long-house', pin), await textOf(page, '#notice'));
    assertOnlyAreasDiffer(first, second, config.areas);

    await press(page, 'Area');
    for (const key of ['Enter', 'Shift+ArrowLeft', 'Shift+ArrowLeft', 'Shift+ArrowUp', 'Shift+ArrowUp', 'Enter']) await page.keyboard.press(key);
    await settled(page);
    const { baseMap, areas } = await configOf(page);
    assert.deepEqual([baseMap, areas[0].width], [config, 17]);
    assertOnlyAreasDiffer(second, await assertCommandMatchesDownload(page), areas);
  });

  test('a pin holds in an area that is rolled over it', async (t) => {
    const [page, map] = await Promise.all([open(t, VILLAGE), fetchJson(VILLAGE)]);
    await dragBuilding(page, map, buildingOf(map, 'smithy'), { x: 0, y: 0 });
    const [pin] = (await configOf(page)).pins;
    await press(page, 'Area');
    await dragCells(page, map, { x: pin.x - 10, y: pin.y - 10 }, { x: pin.x + 15, y: pin.y + 15 });
    assert.equal((await configOf(page)).areas.length, 1, await textOf(page, '#notice'));
    assert.ok(standsAt(firstMapOf(await downloadBundle(page)), 'smithy', pin));
  });

  test('an area of a town or a dungeon is rolled too, and what cannot be directed says why', async (t) => {
    for (const preset of ['town', 'dungeon']) {
      const page = await open(t, { preset, seed: 42 });
      const before = await downloadBundle(page);
      await press(page, 'Area');
      await dragCells(page, firstMapOf(before), { x: 3, y: 3 }, { x: 36, y: 30 });
      assertOnlyAreasDiffer(before, await downloadBundle(page), (await configOf(page)).areas);
    }
    const page = await open(t, CRYPT);
    await press(page, 'Pin');
    assert.match(await textOf(page, '#notice'), /Only a map of the layouts outdoors and overworld takes pins/);
  });

  test('an endless world pans without end, and asks only for what comes into sight', async (t) => {
    const page = await open(t, { preset: 'endless', seed: 42 });
    const asked = [];
    page.on('request', (request) => asked.push(/_(-?\d+)_(-?\d+)\.json/.exec(request.url())?.[1]));
    const box = await page.locator('#map').boundingBox();
    for (let drags = 0; drags < 4; drags++) await drag(page, [box.x + box.width - 20, box.y + 400], [box.x + 20, box.y + 400]);
    await keepScreenshot(page, 'playground-endless-far');
    assert.ok(Math.max(...asked.map(Number)) >= 12 && asked.length < 100, asked.join());
    assert.ok(await page.locator('#map').evaluate((canvas) =>
      canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.every((value, at) => at % 4 < 3 || value === 255)), 'no hole');
  });

  test("a door of an endless world leads into its house, and the house's door back", async (t) => {
    const [page, { maps }] = await Promise.all([open(t, { preset: 'endless', seed: 42 }), generate('--preset', 'endless', '--seed', 42)]);
    const chunk = maps.get('endless_0_0');
    const door = markers(chunk, 'door').find((marker) => maps.has(property(marker, 'map')));
    const [name, inside] = [property(door, 'map'), maps.get(property(door, 'map'))];
    await clickCell(page, chunk, cellOf(chunk, door));
    await onMap(page, name);
    await clickCell(page, inside, cellOf(inside, markers(inside, 'door').find((marker) => /_\d+_\d+$/.test(property(marker, 'map')))));
    await onMap(page, 'The endless world');
    assert.match(await textOf(page, '#cell-facts'), new RegExp(`^${cellOf(chunk, door).x}, `));
  });

  test('a dungeon shows its room graph, and entities are an overlay', async (t) => {
    const [page, map] = await Promise.all([open(t, CRYPT), fetchJson(CRYPT)]);
    const pictures = new Set([await drawing(page)]);
    for (const label of ['Entities', 'Room graph']) {
      await page.getByLabel(label, { exact: true }).click();
      await settled(page);
      pictures.add(await drawing(page));
    }
    assert.equal(pictures.size, 3);
    assert.deepEqual(new Set(await page.locator('#entity-legend li').allTextContents()), new Set(entities(map).map(({ type }) => type)));
  });

  test('Settings changes the main keys of each new layout', async (t) => {
    for (const [preset, label, value, keys] of [
      ['village', 'Total', '4', { settlement: { total: 4 } }],
      ['wilds', 'Forest', '0.1', { land: { forest: 0.1 } }],
      ['endless', 'Chunk size', '16', { endless: { chunkSize: 16 } }],
      ['crypt', 'Cycles', '2', { dungeon: { cycles: 2 } }],
    ]) {
      const page = await open(t, { preset, seed: 42 });
      await page.getByLabel(label, { exact: true }).fill(value);
      await settled(page);
      assert.deepEqual(await configOf(page), { preset, seed: 42, ...keys });
      assert.ok(await buttonOf(page, 'Download zip').isEnabled(), preset);
    }
  });
});
