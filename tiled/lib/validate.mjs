import { run } from './command.mjs';
import { currentFolder, inScratchFolder, nameOf, openMap, writeCopy } from './files.mjs';
import { TITLE } from './refusal.mjs';

/** @typedef {{ code: string, message: string, map: string, layer?: string, cell?: number[] }} Fault */

export function validate() {
  const map = openMap();
  // Its doors can be followed only among the files.
  const isSaved = Boolean(map.fileName) && !map.modified;
  /** @type {{ faults: Fault[], unchecked: string[] }} */
  const { faults, unchecked } = inScratchFolder((scratch) => {
    const paths = isSaved ? [map.fileName, FileInfo.path(map.fileName)] : [writeCopy(map, scratch)];
    return JSON.parse(run(['validate', '--json'].concat(paths), currentFolder(), { mayFail: true }));
  });
  const own = faults.filter((fault) => fault.map === nameOf(map));
  for (const fault of own) tiled.error(describe(fault), () => show(map, fault));
  for (const what of unchecked.filter((text) => text.startsWith(`${nameOf(map)}: `))) tiled.warn(`Not checked in ${what}`, () => {});

  const others = faults.length - own.length;
  const found = own.length === 0 ? 'No faults.' : `${own.length === 1 ? 'One fault' : `${own.length} faults`}. View > Views and Toolbars > Issues lists them; double-click one to go there.`;
  const scope = isSaved ? '' : '\n\nSave the map to have its doors checked against the maps behind them.';
  tiled.alert(found + scope + (others > 0 ? `\n\nOther maps of its folder have ${others}.` : ''), TITLE);
}

/** @param {Fault} fault */
const describe = ({ map, layer, cell, message, code }) =>
  `${map}${layer ? `, layer ${layer}` : ''}${cell ? `, column ${cell[0]}, row ${cell[1]}` : ''}: ${message} [${code}]`;

/** @param {TileMap} map @param {Fault} fault */
function show(map, { cell }) {
  if (!tiled.openAssets.includes(map)) return;
  tiled.activeAsset = map;
  // The cells of an infinite map are counted from its top left, and not from Tiled's 0, 0.
  if (!cell || map.infinite) return;
  map.selectedArea.set(Qt.rect(cell[0], cell[1], 1, 1));
  tiled.mapEditor.currentMapView.centerOn((cell[0] + 0.5) * map.tileWidth, (cell[1] + 0.5) * map.tileHeight);
}
