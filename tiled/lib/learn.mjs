import { ask, lastSources } from './asking.mjs';
import { run } from './command.mjs';
import { absolute, currentFolder, inScratchFolder, nameOf, openMap, writeCopy } from './files.mjs';
import { freeFolder, generateAndOpen } from './new-map.mjs';
import { TITLE } from './refusal.mjs';

export function learn() {
  const map = openMap();
  const answer = ask('Learn art and a config from this map.\n\nThe folder for them, then any flags, such as: art --solid Walls', absolute(`${nameOf(map)}-art`));
  if (!answer) return;
  const folder = absolute(answer.name);
  const printed = inScratchFolder((scratch) => {
    const file = map.fileName && !map.modified ? map.fileName : writeCopy(map, scratch);
    return run(['learn', file, '--out', folder].concat(answer.flags), currentFolder());
  });
  const config = `${folder}/config.json`;
  for (const key of ['', map.fileName]) lastSources.set(key, config);
  if (tiled.confirm(`${printed.replace(/ Next:[^]*/, '')}\n\nMake a map with it now?`, TITLE)) generateAndOpen([config], freeFolder(`like-${nameOf(map)}`));
}
