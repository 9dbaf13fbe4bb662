// Names tiles by their pixels. Gids change when a sheet is packed, and looks do not, so a tile of a generated map can be
// matched with the art that it came from without believing anything that the generator says.

import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { readPicture } from './pictures.js';

const FLIP_FLAGS = 0xf0000000;
const digest = (bytes) => createHash('sha1').update(bytes).digest('base64');

/** Decoded sheets, by their bytes: every map of every seed brings a copy of the same few. */
const sheets = new Map();

/**
 * Gives `lookOf(gid)`: a string that equal tiles share, or undefined for an empty cell or a clear tile.
 * The tilesets' images are in `folder`. Tiles are sampled on a `grain` x `grain` grid, which undoes any enlargement.
 */
export function looksOf(tilesets, folder, grain) {
  const known = new Map([[0, undefined]]);
  const pictures = new Map();
  return (gid) => {
    if (!known.has(gid)) {
      const plain = gid & ~FLIP_FLAGS;
      const tileset = tilesets.findLast(({ firstgid }) => firstgid <= plain);
      if (!pictures.has(tileset)) pictures.set(tileset, readSheet(path.join(folder, path.basename(tileset.image))));
      const look = sample(pictures.get(tileset), tileset, plain - tileset.firstgid, grain);
      known.set(gid, look && `${look}/${gid >>> 28}`);
    }
    return known.get(gid);
  };
}

function readSheet(file) {
  const bytes = fs.readFileSync(file);
  const key = digest(bytes);
  if (!sheets.has(key)) sheets.set(key, readPicture(bytes));
  return sheets.get(key);
}

function sample(picture, { columns, margin, spacing, tilewidth, tileheight, transparentcolor }, id, grain) {
  const left = margin + (id % columns) * (tilewidth + spacing);
  const top = margin + Math.floor(id / columns) * (tileheight + spacing);
  const keyedOut = transparentcolor && parseInt(transparentcolor.slice(-6), 16);
  const pixels = new Uint32Array(grain * grain).map((_, index) => {
    const x = left + ((index % grain) * tilewidth) / grain;
    const y = top + (Math.floor(index / grain) * tileheight) / grain;
    const rgba = picture.data.readUInt32BE((y * picture.width + x) * 4);
    return (rgba & 0xff) === 0 || rgba >>> 8 === keyedOut ? 0 : rgba;
  });
  return pixels.some(Boolean) ? digest(pixels) : undefined;
}
