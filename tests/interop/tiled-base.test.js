// Tiled draws what a base map keeps as it drew it before.

import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { generateFolder, rasterize } from './support/index.js';

const AREA = { x: 20, y: 14, width: 44, height: 34 };
const CELL = 16;

test('Tiled draws a village with an area rolled again alike outside that area', async () => {
  const [file, flags] = ['village.json', ['--preset', 'village', '--set', 'entities=null']];
  const base = path.join(await generateFolder(...flags, '--seed', 42), file);
  const folder = await generateFolder(...flags, '--seed', 7, '--base', base, '--area', Object.values(AREA).join());
  const [before, after] = [await rasterize(base), await rasterize(path.join(folder, file))];
  assert.deepEqual(after.complaints, []);

  const changed = { inside: 0, outside: 0 };
  for (let pixel = 0; pixel < before.picture.width * before.picture.height; pixel++) {
    const [x, y] = [pixel % before.picture.width, pixel / before.picture.width].map((at) => Math.floor(at / CELL));
    const isInside = x >= AREA.x && x < AREA.x + AREA.width && y >= AREA.y && y < AREA.y + AREA.height;
    const [old, now] = [before, after].map(({ picture }) => picture.data.readUInt32LE(4 * pixel));
    changed[isInside ? 'inside' : 'outside'] += Number(old !== now);
  }
  assert.equal(changed.outside, 0);
  assert.ok(changed.inside > (AREA.width * AREA.height * CELL * CELL) / 4);
});
