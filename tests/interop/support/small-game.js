// examples/small-game, with its drawn map made as awkward as Tiled allows.

import fs from 'node:fs';
import path from 'node:path';
import { readJson, ROOT, tempFolder } from './folders.js';

/**
 * Copies the example to a new folder: `{ folder, config, drawn }`, the last two being files. The summit gets a second
 * tileset, which draws its walls and a tile object, and two layers of one name. Its walls and its door go into groups.
 * @param {(config: object, walls: object) => void} [change] Edits the config, or the summit's layer of walls.
 */
export function smallGame(change) {
  const folder = tempFolder();
  const [config, summit, snow] = ['small-game/game.json', 'small-game/summit.tmj', 'own-art/snow.tsj'].map((file) => readJson(ROOT, 'examples', file));
  for (const image of ['snow.png', 'rocks.png']) fs.copyFileSync(path.join(ROOT, 'examples/own-art', snow.image), path.join(folder, image));
  summit.tilesets = ['snow', 'rocks'].map((name, index) => ({ ...snow, name, image: `${name}.png`, firstgid: 1 + index * snow.tilecount }));

  const [ground, walls, roofs, things] = summit.layers;
  walls.data = walls.data.map((gid) => gid && gid + snow.tilecount);
  things.objects.push({ id: 2, name: 'cairn', type: '', gid: walls.data.find(Boolean), x: 64, y: 96, width: 16, height: 16, rotation: 0, visible: true });
  const group = (id, name, layers) => ({ type: 'group', id, name, x: 0, y: 0, opacity: 1, visible: true, layers });
  summit.layers = [ground, group(5, 'hill', [{ ...ground, id: 6 }, walls, group(7, 'ways', [things])]), roofs];
  Object.assign(summit, { nextlayerid: 8, nextobjectid: 3 });

  change?.(config, walls);
  const files = { config: path.join(folder, 'game.json'), drawn: path.join(folder, 'summit.tmj') };
  fs.writeFileSync(files.config, JSON.stringify(config));
  fs.writeFileSync(files.drawn, JSON.stringify(summit));
  return { folder, ...files };
}
