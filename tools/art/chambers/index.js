// The chambers tileset, and the elements of chambers/: furniture for themed dungeon rooms.

import { addArea } from '../country/sets.js';
import { elementFiles } from '../lib/element.js';
import { RED, WATER } from '../lib/palette.js';
import { Sheet } from '../lib/sheet.js';
import * as barracks from './barracks.js';
import * as crypt from './crypt.js';
import * as fixtures from './fixtures.js';
import * as flooded from './flooded.js';
import { carpet, flood } from './floors.js';
import * as library from './library.js';
import * as prison from './prison.js';
import * as shrine from './shrine.js';
import * as store from './store.js';

const SPRITES = { ...library, ...barracks, ...crypt, ...store, ...shrine, ...prison, ...flooded, ...fixtures };

/** @param {string} name Such as `bookStack`, whose file is `book-stack`. */
const fileName = (name) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

export function drawChambers() {
  const sheet = new Sheet('chambers', 16);
  addArea(sheet, { name: 'carpet', color: RED[2], draw: carpet, fills: 2 });
  addArea(sheet, { name: 'flood', color: WATER[3], draw: flood, fills: 7 });
  sheet.startSection();
  const sprites = Object.fromEntries(Object.entries(SPRITES).map(([name, draw]) => [fileName(name), draw]));
  const elements = elementFiles(sheet, 'chambers', sprites);
  return [...sheet.files(), ...elements];
}
