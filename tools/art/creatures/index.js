// The creatures tileset, and the elements of creatures/: figures of one tile, to be shown as tile objects.

import { elementFiles } from '../lib/element.js';
import { Sheet } from '../lib/sheet.js';
import * as animals from './animals.js';
import { coins, lootChest, potion } from './loot.js';
import * as monsters from './monsters.js';
import * as people from './people.js';

const SPRITES = { ...monsters, ...people, ...animals, 'loot-chest': lootChest, coins, potion };

export function drawCreatures() {
  const sheet = new Sheet('creatures', 8);
  const elements = elementFiles(sheet, 'creatures', SPRITES);
  return [...sheet.files(), ...elements];
}
