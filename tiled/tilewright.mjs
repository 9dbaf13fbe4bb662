// Tilewright's actions in Tiled. Its script engine knows no later JavaScript than that of 2016.

import { fill } from './lib/fill.mjs';
import { learn } from './lib/learn.mjs';
import { newMap } from './lib/new-map.mjs';
import { reporting } from './lib/refusal.mjs';
import { validate } from './lib/validate.mjs';

/** @param {string} id @param {string} text @param {() => void} act */
function register(id, text, act) {
  const action = tiled.registerAction(id, () => reporting(act));
  action.text = text;
  return action;
}

register('TilewrightNew', 'New Map with Tilewright...', newMap);
const forMaps = [
  register('TilewrightFill', 'Tilewright: Fill or Roll Again...', fill),
  register('TilewrightValidate', 'Tilewright: Validate', validate),
  register('TilewrightLearn', 'Tilewright: Learn from This Map...', learn),
];
tiled.extendMenu('New', [{ action: 'TilewrightNew' }]);
tiled.extendMenu('Map', [{ separator: true }, { action: 'TilewrightFill' }, { action: 'TilewrightValidate' }, { action: 'TilewrightLearn' }]);

/** @param {Asset | null} asset */
function enable(asset) {
  for (const action of forMaps) action.enabled = Boolean(asset && asset.isTileMap);
}

enable(tiled.activeAsset);
tiled.activeAssetChanged.connect(enable);
