// Writes the art to disk, or compares it with what is there.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PNG } from 'pngjs';

/** @typedef {import('./canvas.js').Canvas} Canvas */
/** @typedef {{path: string, content: string | Canvas}} ArtFile A text or a picture, and its path under elements/. */

/** @param {Canvas} picture */
function toRgba(picture) {
  const bytes = Buffer.alloc(picture.pixels.length * 4);
  picture.pixels.forEach((color, i) => bytes.writeUInt32BE(color, i * 4));
  return bytes;
}

/** @param {Canvas} picture */
export function encodePng(picture) {
  const png = new PNG({ width: picture.width, height: picture.height });
  png.data = toRgba(picture);
  return PNG.sync.write(png, { filterType: 0, deflateStrategy: 0 });
}

/**
 * Pictures are compared by their pixels, because compressed bytes vary with the version of zlib.
 * @param {string} folder @param {ArtFile} file
 */
export function isCurrent(folder, { path, content }) {
  if (!existsSync(join(folder, path))) return false;
  const stored = readFileSync(join(folder, path));
  if (typeof content === 'string') return stored.toString() === content;
  try {
    const png = PNG.sync.read(stored);
    return png.width === content.width && png.data.equals(toRgba(content));
  } catch {
    return false;
  }
}

/** @param {string} folder @param {ArtFile} file */
export function write(folder, { path, content }) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), typeof content === 'string' ? content : encodePng(content));
}
