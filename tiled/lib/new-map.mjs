import { ask, askSource } from './asking.mjs';
import { run } from './command.mjs';
import { absolute, currentFolder, readText } from './files.mjs';
import { TITLE } from './refusal.mjs';

export function newMap() {
  const source = askSource('Make a new map.', '', 'village');
  const answer = source && ask('The folder for the map, its interiors and its sheets:', freeFolder(FileInfo.completeBaseName(source.name) || 'maps'));
  if (!source || !answer) return;
  const folder = absolute(answer.name);
  const hasFiles = File.exists(folder) && File.directoryEntries(folder, File.Files).length > 0;
  if (hasFiles && !tiled.confirm(`${folder} has files. Those with the names of new ones will be replaced. Go on?`, TITLE)) return;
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
