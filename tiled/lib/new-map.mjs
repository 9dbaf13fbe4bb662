import { ask, askSource, withFirst } from './asking.mjs';
import { run } from './command.mjs';
import { absolute, currentFolder, readText } from './files.mjs';
import { PRESETS } from './installed.mjs';
import { refusal } from './refusal.mjs';

export function newMap() {
  const source = askSource('Make a new map.', '', withFirst('village', PRESETS));
  const answer = source && ask('A new folder for the map, its interiors and its sheets:', freeFolder(FileInfo.completeBaseName(source.name) || 'maps'));
  if (!source || !answer) return;
  const folder = absolute(answer.name);
  const hasFiles = File.exists(folder) && File.directoryEntries(folder, File.Files).length > 0;
  if (hasFiles) throw refusal(`${folder} has files, which new ones might replace.`, 'name a new or empty folder');
  generateAndOpen(source.args.concat(answer.flags), folder);
}

/** @param {string[]} args @param {string} folder */
export function generateAndOpen(args, folder) {
  tiled.log(run(['generate'].concat(args, '--out', folder), currentFolder()).trim());
  tiled.open(`${folder}/${JSON.parse(readText(`${folder}/manifest.json`)).maps[0].file}`);
}

/** One that is not there yet. @param {string} name */
export function freeFolder(name) {
  let number = 1;
  while (File.exists(absolute(`${name}-${number}`))) number++;
  return absolute(`${name}-${number}`);
}
