// The household tileset, and the elements of household/.

import { addArea } from '../country/sets.js';
import { addTheme } from '../dungeon/index.js';
import * as free from '../interior/floor-pieces.js';
import * as wall from '../interior/wall-pieces.js';
import { elementFiles } from '../lib/element.js';
import { Sheet } from '../lib/sheet.js';
import { barrel, chest, crate, sack, solid } from '../shared/goods.js';
import { cot, nightstand, wardrobe, washstand } from './bedroom.js';
import { cellar } from './cellar.js';
import { COVERINGS } from './coverings.js';
import { doormat, stairsDown, stairsUp } from './exits.js';
import { herbs, nets, sconce } from './hangings.js';
import { house } from './house.js';
import { chairEast, chairNorth, chairSouth, chairWest } from './seats.js';
import { firewood, fishBarrel, wineRack } from './stores.js';
import { diningTable, longTable, roundTable, shopCounter, smallTable } from './tables.js';
import { hotAnvil, millstone, oven, spinningWheel } from './trades.js';

/** @typedef {import('../interior/composite.js').Piece} Piece */

/** @type {Record<string, () => Piece>} */
const PIECES = {
  table: diningTable,
  'long-table': longTable,
  'round-table': roundTable,
  'small-table': smallTable,
  'chair-south': solid(chairSouth),
  'chair-north': solid(chairNorth),
  'chair-east': solid(chairEast),
  'chair-west': solid(chairWest),
  stool: solid(free.stool),
  armchair: free.armchair,

  bed: wall.redBed,
  'bed-blue': wall.blueBed,
  cot,
  nightstand,
  wardrobe,
  washstand,
  chest: solid(chest),

  fireplace: wall.fireplace,
  kitchen: wall.kitchen,
  cupboard: wall.cupboard,
  bookshelf: wall.bookshelf,
  clock: wall.clock,
  bottles: wall.bottleShelf,
  potions: wall.potionShelf,
  groceries: wall.groceryShelf,
  forge: wall.forge,
  weapons: wall.weaponRack,
  oven,
  'wine-rack': wineRack,

  window: wall.curtainedWindow,
  picture: wall.painting,
  tools: wall.toolBoard,
  shield: wall.shield,
  herbs,
  nets,
  sconce,

  bar: free.bar,
  counter: shopCounter,
  produce: free.produceStand,
  anvil: solid(hotAnvil),
  trough: free.trough,
  workbench: free.workbench,
  armour: free.armour,
  millstone,
  'spinning-wheel': spinningWheel,
  'fish-barrel': solid(fishBarrel),
  barrel: solid(barrel),
  keg: free.keg,
  crate: solid(crate),
  sack: solid(sack),
  firewood: solid(firewood),
  plant: free.plant,
  cat: free.cat,

  'stairs-up': stairsUp,
  'stairs-down': stairsDown,
  doormat,
};

/** Puts `backWall` on the layer that holds the piece. @param {Piece} piece @returns {Piece} */
function withBackWall({ backWall, ...sprite }) {
  if (backWall === undefined) return sprite;
  return { ...sprite, properties: { [sprite.plan.includes('#') ? 'collisions' : 'base']: { backWall } } };
}

export function drawHousehold() {
  const sheet = new Sheet('household', 16);
  Object.entries({ house, cellar }).forEach(([name, theme]) => addTheme(sheet, name, theme));
  COVERINGS.forEach((terrain) => addArea(sheet, terrain));
  sheet.startSection();
  const sprites = Object.entries(PIECES).map(([name, draw]) => [name, () => withBackWall(draw())]);
  const elements = elementFiles(sheet, 'household', Object.fromEntries(sprites));
  return [...sheet.files(), ...elements];
}
