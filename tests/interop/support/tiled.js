// Tiled's own programs, run without a display.

import path from 'node:path';
import { readJson, tempFolder } from './folders.js';
import { readPicture } from './pictures.js';
import { mustRun } from './process.js';

function runQt(program, args) {
  // Tiled keeps settings and a session in the user's folders, which a test must neither read nor change.
  const home = tempFolder();
  const folders = { XDG_RUNTIME_DIR: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home };
  return mustRun(program, args, { env: { QT_QPA_PLATFORM: 'offscreen', ...folders } });
}

/** The map, or the `.world` of maps, as Tiled draws it, with its entities but not the outlines of markers: `{ picture, complaints }`. */
export async function rasterize(mapFile) {
  const out = path.join(tempFolder(), 'map.png');
  const { layers, maps } = readJson(mapFile);
  const allLayers = layers ?? maps.flatMap(({ fileName }) => readJson(path.dirname(mapFile), fileName).layers);
  const outlines = allLayers.flatMap(({ type, name }) => (type === 'objectgroup' && name !== 'entities' ? ['--hide-layer', name] : []));
  const { stderr } = await runQt('tmxrasterizer', ['--no-smoothing', ...outlines, mapFile, out]);
  return { picture: readPicture(out), complaints: stderr.split('\n').filter(Boolean) };
}

/** Runs `tiled ...args`. A failure throws. */
export const runTiled = (...args) => runQt('tiled', args);

/** Has Tiled open a map and save it as JSON. */
export const openAndSave = (mapFile, savedFile) => runQt('tiled', ['--export-map', 'json', mapFile, savedFile]);
