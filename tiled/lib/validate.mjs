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

  const others = Array.from(new Set(faults.map((fault) => fault.map))).filter((name) => name !== nameOf(map));
  const leftOver = others.filter((name) => faults.some((fault) => fault.map === name && isLeftOver(fault, map)));
  const faulty = others.filter((name) => !leftOver.includes(name));
  if (leftOver.length > 0) tiled.warn(`No door of ${nameOf(map)} leads to these interiors any more, so they and their floors can be deleted: ${leftOver.join(', ')}`, () => {});
  if (faulty.length > 0) tiled.warn(`These maps of the same folder have faults: ${faulty.join(', ')}`, () => {});

  const found = own.length === 0 ? 'No faults.' : `${own.length === 1 ? 'One fault' : `${own.length} faults`}. View > Views and Toolbars > Issues lists them; double-click one to go there.`;
  const scope = isSaved ? '' : '\n\nSave the map to have its doors checked against the maps behind them.';
  tiled.alert(found + scope + (others.length > 0 ? '\n\nThe Issues view also names other maps of its folder that are left over or have faults.' : ''), TITLE);
}

/** Whether it is that of an interior whose house was rolled away. @param {Fault} fault @param {TileMap} map */
function isLeftOver({ map: name, code }, map) {
  /** @param {TileMap | GroupLayer} parent @returns {boolean} */
  const leadsThere = ({ layers }) => Array.from(layers).some((layer) => {
    if (layer.isGroupLayer) return leadsThere(/** @type {GroupLayer} */ (layer));
    const objects = layer.isObjectLayer ? Array.from(/** @type {ObjectGroup} */ (layer).objects) : [];
    return layer.property(`change-point-for-${name}`) !== undefined || objects.some((object) => object.property('map') === name);
  });
  return code === 'no-arrival' && name.startsWith(`${nameOf(map)}-`) && /-n\d+$/.test(name) && !/Floor-n\d+$/.test(name) && !leadsThere(map);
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
