// Puts the new interiors and sheets of a roll beside the map. No file is replaced, so undoing the roll loses nothing.

import { readText, writeText } from './files.mjs';
import { refusal } from './refusal.mjs';

/** @import { MapData } from './merge.mjs' */

const OF_THE_JOB = /^(manifest\.json|reldens-import\.json|.*\.world|.*\.preview\.png)$/;

/** Gives the map itself, whose new sheets have whole paths. @param {string} out What the command wrote. @param {string} folder The map's. @returns {MapData} */
export function bringIn(out, folder) {
  /** @type {{ maps: { name: string, file: string }[], files: string[] }} */
  const { maps, files } = JSON.parse(readText(`${out}/manifest.json`));
  const renamed = renaming(maps.slice(1).map(({ name }) => name), Array.from(File.directoryEntries(folder, File.Files)));
  const mapFiles = maps.map(({ file }) => file);
  for (const file of files.filter((own) => own !== mapFiles[0] && !OF_THE_JOB.test(own))) {
    const place = `${folder}/${renamed(file)}`;
    // The name of a sheet tells its content.
    if (File.exists(place)) continue;
    if (mapFiles.includes(file)) writeText(place, renamed(readText(`${out}/${file}`)));
    else if (!File.copy(`${out}/${file}`, place)) throw refusal(`${place} cannot be written.`);
  }
  const result = JSON.parse(renamed(readText(`${out}/${mapFiles[0]}`)));
  for (const tileset of result.tilesets.filter((/** @type {{ image: string }} */ { image }) => files.includes(image))) tileset.image = `${folder}/${tileset.image}`;
  return result;
}

/**
 * What gives each new building a number that no file has, wherever a text names it or one of its floors.
 * @param {string[]} interiors Such as `village-inn-n0` and `village-inn-n0-upperFloor-n1`. @param {string[]} files
 * @returns {(text: string) => string}
 */
function renaming(interiors, files) {
  const buildings = interiors.filter((name) => /-n\d+$/.test(name) && !interiors.some((other) => name.startsWith(`${other}-`)));
  const taken = files.map((file) => FileInfo.completeBaseName(file).toLowerCase());
  const names = new Map();
  for (const name of buildings.filter((own) => taken.includes(own.toLowerCase()))) {
    let free = name;
    for (let number = 0; taken.includes(free.toLowerCase()) || buildings.includes(free); number++) free = name.replace(/\d+$/, String(number));
    taken.push(free.toLowerCase());
    names.set(name, free);
  }
  const any = new RegExp(`(?:${Array.from(names.keys()).map((name) => name.replace(/\W/g, '\\$&')).join('|')})(?!\\d)`, 'g');
  return (text) => (names.size > 0 ? text.replace(any, (name) => names.get(name)) : text);
}
