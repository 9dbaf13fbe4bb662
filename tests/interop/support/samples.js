import fs from 'node:fs';
import path from 'node:path';
import { readJson } from './folders.js';
import { tileLayers } from './maps.js';
import { readPicture } from './pictures.js';
import { generateFolder } from './tilewright.js';

/** A folder with only a small village and its picture: `{ folder, map, image }`. */
export async function finishedMap() {
  const folder = await generateFolder('--preset', 'village', '--seed', 3, '--set', 'settlement.total=5');
  const map = path.join(folder, 'village.json');
  const [{ image }] = readJson(map).tilesets;
  for (const name of fs.readdirSync(folder)) if (!['village.json', image].includes(name)) fs.rmSync(path.join(folder, name));
  return { folder, map, image };
}

/** The cells of two bundles' first maps that do not look alike. Tiles are compared by their pixels, since sheets are packed anew. */
export function cellsThatDiffer(before, after) {
  const [old, now] = [before, after].map(({ folder, maps }) => {
    const [map] = maps.values();
    const tiles = new Map(map.tilesets.flatMap(({ image, firstgid, tilecount, columns, margin, spacing, tilewidth, tileheight }) => {
      const { data, width } = readPicture(path.join(folder, image));
      return Array.from({ length: tilecount }, (_, id) => {
        const [x, y] = [margin + (id % columns) * (tilewidth + spacing), margin + Math.floor(id / columns) * (tileheight + spacing)];
        const rows = Array.from({ length: tileheight }, (_, row) => data.toString('base64', 4 * ((y + row) * width + x), 4 * ((y + row) * width + x + tilewidth)));
        return [firstgid + id, rows.join()];
      });
    }));
    return Array.from({ length: map.width * map.height }, (_, cell) => tileLayers(map).flatMap(({ data }) => (data[cell] ? tiles.get(data[cell]) ?? data[cell] : [])).join(' '));
  });
  return [...old.keys()].filter((cell) => old[cell] !== now[cell]);
}
