// Generates into a copy of the open map, and brings the difference back as one step of its history.

import { askSource, withFirst } from './asking.mjs';
import { bringIn } from './belongings.mjs';
import { run } from './command.mjs';
import { inScratchFolder, nameOf, openMap, readText, writeCopy, writeText } from './files.mjs';
import { merge } from './merge.mjs';
import { refusal } from './refusal.mjs';
import { markSelection } from './selection.mjs';

const FILLING_PRESETS = ['village', 'wilds', 'dungeon', 'caves'];

export function fill() {
  const map = openMap();
  if (!map.fileName) throw refusal('The map has no file yet.', 'save it first: new interiors and sheets go beside it');
  if (map.infinite) throw refusal('An infinite map cannot be filled here.', 'untick Infinite in its properties');
  const selection = Array.from(map.selectedArea.get().rects);
  const purpose = selection.length > 0 ? 'Fill the selected cells, or roll them again.'
    : 'Nothing is selected, so this fills the objects of the class "generate", or else all empty and bare ground.';
  const source = askSource(purpose, map.fileName, withFirst(nameOf(map), FILLING_PRESETS));
  if (!source) return;

  inScratchFolder((scratch) => {
    // The result names the map's files as the copy does, so both lie equally deep.
    const [file, out, folder] = [writeCopy(map, `${scratch}/base`), `${scratch}/out`, FileInfo.path(map.fileName)];
    const base = JSON.parse(readText(file));
    markSelection(base, selection);
    writeText(file, JSON.stringify(base));
    // A seed that the config has would give the same roll each time.
    const own = ['generate', '--base', file, '--out', out, '--set', 'basePaths=keep', '--set', 'seed=null'];
    const printed = run(own.concat(selection.length > 0 ? ['--set', 'areas=null'] : [], source.args), folder, { unsaid: ['missing-interior'] });
    const result = bringIn(out, folder);
    asOneStep(map, () => merge(map, base, result, scratch));
    tiled.log(`Tilewright filled ${nameOf(map)} with the seed ${(/of seed (\d+)/.exec(printed) || [])[1]}.`);
  });
}

/** Tiled would only log an error of the step, and keep what it had done. @param {TileMap} map @param {() => void} change */
function asOneStep(map, change) {
  let failure;
  map.macro('Fill with Tilewright', () => {
    try {
      change();
    } catch (error) {
      failure = error;
    }
  });
  if (!failure) return;
  map.undo();
  throw failure;
}
