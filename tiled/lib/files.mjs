import { refusal } from './refusal.mjs';

/** @param {string} file */
export function readText(file) {
  const text = new TextFile(file, TextFile.ReadOnly);
  text.codec = 'UTF-8';
  const all = text.readAll();
  text.close();
  return all;
}

/** @param {string} file @param {string} content */
export function writeText(file, content) {
  const text = new TextFile(file, TextFile.WriteOnly);
  text.codec = 'UTF-8';
  text.write(content);
  text.commit();
}

/** The value of the first of these variables that is set. @param {string[]} names */
function setting(...names) {
  const process = new Process();
  const value = names.map((name) => process.getEnv(name)).find(Boolean);
  return value && FileInfo.fromNativeSeparators(value);
}

/** The folder of what is open, from which typed paths count. */
export function currentFolder() {
  const asset = tiled.activeAsset;
  return asset && asset.fileName ? FileInfo.path(asset.fileName) : setting('HOME', 'USERPROFILE') || '.';
}

/** @param {string} path As it was typed. */
export function absolute(path) {
  const own = FileInfo.fromNativeSeparators(path).replace(/^~(?=\/)/, setting('HOME', 'USERPROFILE') || '~');
  return FileInfo.cleanPath(FileInfo.isAbsolutePath(own) ? own : `${currentFolder()}/${own}`);
}

/** @template T @param {(folder: string) => T} work It gets a new folder, which goes when it is done. */
export function inScratchFolder(work) {
  const folder = `${setting('TMPDIR', 'TEMP') || '/tmp'}/tilewright-copy-${Math.random().toString(36).slice(2)}`;
  if (File.exists(folder) || !File.makePath(folder)) throw refusal(`The folder ${folder} cannot be made.`);
  try {
    return work(folder);
  } finally {
    File.remove(folder);
  }
}

export function openMap() {
  const asset = tiled.activeAsset;
  if (!asset || !asset.isTileMap) throw refusal('This needs an open map.');
  return /** @type {TileMap} */ (asset);
}

/** @param {TileMap} map */
export const nameOf = (map) => FileInfo.completeBaseName(map.fileName) || 'untitled';

/** Writes the map as it is on the screen, and gives the file. @param {TileMap} map @param {string} folder */
export function writeCopy(map, folder) {
  const [file, format] = [`${folder}/${nameOf(map)}.json`, /** @type {Required<MapFormat> | undefined} */ (tiled.mapFormat('json'))];
  if (!format) throw refusal('Tiled cannot write JSON.', 'enable that plugin in its preferences');
  File.makePath(folder);
  format.write(map, file);
  // A result has the form of its base, and a script cannot unpack cells.
  if (map.layerDataFormat !== TileMap.CSV) format.write(Object.assign(format.read(file), { layerDataFormat: TileMap.CSV }), file);
  return file;
}
