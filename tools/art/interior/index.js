// The interior tileset, and the composites of interiors/.

import { cutElement, mapFile } from '../lib/element.js';
import { Sheet } from '../lib/sheet.js';
import { barrel, chest, crate, sack, solid } from '../shared/goods.js';
import { composite } from './composite.js';
import * as free from './floor-pieces.js';
import { addRoom } from './room.js';
import { stairsDown, stairsUp } from './stairs.js';
import * as wall from './wall-pieces.js';

/** @typedef {() => import('./composite.js').Piece} Draw */

const SMALL = { barrel: solid(barrel), chest: solid(chest), crate: solid(crate), sack: solid(sack) };

/**
 * Each room's floor and furniture. `pairs` are placed twice, and `centre` in the middle.
 * @type {Record<string, {floor: string, centre: string, pairs: string[], pieces: Record<string, Draw>}>}
 */
const ROOMS = {
  cottage: {
    floor: 'pine', centre: 'table', pairs: ['window'],
    pieces: {
      table: free.diningTable, fireplace: wall.fireplace, bed: wall.redBed, kitchen: wall.kitchen,
        bookshelf: wall.bookshelf,
      window: wall.curtainedWindow, armchair: free.armchair, plant: free.plant, cat: free.cat, barrel: SMALL.barrel,
    },
  },
  inn: {
    floor: 'oak', centre: 'counter', pairs: ['table'],
    pieces: {
      counter: free.bar, fireplace: wall.fireplace, bottles: wall.bottleShelf, cupboard: wall.cupboard,
        bed: wall.blueBed,
      window: wall.curtainedWindow, picture: wall.painting, table: free.tavernTable, keg: free.keg, plant: free.plant,
        barrel: SMALL.barrel,
    },
  },
  shop: {
    floor: 'tiles', centre: 'counter', pairs: ['window'],
    pieces: {
      counter: free.shopCounter, potions: wall.potionShelf, groceries: wall.groceryShelf, bookshelf: wall.bookshelf,
        clock: wall.clock,
      window: wall.curtainedWindow, produce: free.produceStand, plant: free.plant, chest: SMALL.chest,
        crate: SMALL.crate, sack: SMALL.sack,
    },
  },
  smithy: {
    floor: 'stone', centre: 'anvil', pairs: [],
    pieces: {
      anvil: free.smithsAnvil, forge: wall.forge, weapons: wall.weaponRack, tools: wall.toolBoard, shield: wall.shield,
      window: wall.curtainedWindow, workbench: free.workbench, trough: free.trough, armour: free.armour,
        barrel: SMALL.barrel, crate: SMALL.crate,
    },
  },
};

export function drawInterior() {
  const sheet = new Sheet('interior', 20);
  const { floors, frame } = addRoom(sheet);
  sheet.startSection();
  const stairs = Object.entries({ 'stairs-up': stairsUp, 'stairs-down': stairsDown })
    .map(([id, draw]) => ({ id, element: cutElement(sheet, draw()), properties: {} }));
  const pieces = [...new Set(Object.values(ROOMS).flatMap((room) => Object.values(room.pieces)))]
    .map((draw) => ({ draw, piece: draw() }))
    .sort((a, b) => b.piece.picture.height - a.piece.picture.height)
    .map(({ draw, piece }) => ({ draw, backWall: piece.backWall, element: cutElement(sheet, piece) }));

  const composites = Object.entries(ROOMS).map(([name, room]) => {
    const furniture = Object.entries(room.pieces).map(([kind, draw]) => {
      const [{ element, backWall }] = pieces.filter((piece) => piece.draw === draw);
      /** @type {import('../lib/tiled.js').Properties} */
      const properties = { quantity: room.pairs.includes(kind) ? 2 : 1 };
      if (backWall !== undefined) properties.backWall = backWall;
      if (kind === room.centre) properties.mapCentered = 1;
      properties.freeSpaceAround = backWall === undefined && element.width > 2 ? 1 : 0;
      return { id: `${kind}-01`, element, properties };
    });
    return mapFile(`interiors/${name}`, sheet, composite(floors[room.floor], frame, [...furniture, ...stairs]));
  });
  return [...sheet.files(), ...composites];
}
