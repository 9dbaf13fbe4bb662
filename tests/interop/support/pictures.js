import assert from 'node:assert/strict';
import fs from 'node:fs';
import { PNG } from 'pngjs';

/** Decodes a PNG, given as a path or as bytes. */
export const readPicture = (source) => PNG.sync.read(typeof source === 'string' ? fs.readFileSync(source) : source);

/** The bytes of a PNG with its red and blue swapped. */
export function repainted(source) {
  const picture = readPicture(source);
  for (let at = 0; at < picture.data.length; at += 4) [picture.data[at], picture.data[at + 2]] = [picture.data[at + 2], picture.data[at]];
  return PNG.sync.write(picture);
}

/**
 * Asserts that two pictures agree in every pixel. Colours are weighed by their alpha, since renderers store anything
 * under a clear pixel; and they round differently when they blend, hence the `tolerance`, out of 255.
 */
export function assertSamePicture(actual, expected, label, tolerance = 3) {
  assert.deepEqual([actual.width, actual.height], [expected.width, expected.height], `${label}: size`);
  const [a, b] = [actual.data, expected.data];
  let differing = 0;
  let first;
  for (let at = 0; at < a.length; at += 4) {
    let gap = Math.abs(a[at + 3] - b[at + 3]);
    for (let channel = at; channel < at + 3; channel++) {
      gap = Math.max(gap, Math.abs(a[channel] * a[at + 3] - b[channel] * b[at + 3]) / 255);
    }
    if (gap > tolerance) {
      differing++;
      first ??= at;
    }
  }
  if (differing === 0) return;
  const [x, y] = [(first / 4) % actual.width, Math.floor(first / 4 / actual.width)];
  const colour = (data) => `#${data.subarray(first, first + 4).toString('hex')}`;
  assert.fail(`${label}: ${differing} pixels differ; the first, at ${x},${y}, is ${colour(a)} and not ${colour(b)}`);
}
