// The country tileset, and the elements of country/.

import { elementFiles } from '../lib/element.js';
import { BRUSH, CRAG, DUST, EARTH, FLAG, GOLD, GRASS, LEAF, ROCK, WOOD } from '../lib/palette.js';
import { Sheet } from '../lib/sheet.js';
import { barrel, solid } from '../shared/goods.js';
import { addWallFace } from '../shared/walls.js';
import { fence, gardenGate, hedge, townWall } from './barriers.js';
import * as buildings from './buildings.js';
import { cliff, cliffFace } from './cliff.js';
import { field, greens, wheat } from './crops.js';
import * as crossings from './crossings.js';
import * as landmarks from './landmarks.js';
import { clover, dirt, meadow } from './patches.js';
import * as plants from './plants.js';
import * as props from './props.js';
import * as ramps from './ramps.js';
import { addArea, addLine } from './sets.js';
import { pebbles, rock, rocks, waterRock } from './stones.js';
import { thicket } from './thicket.js';
import * as trees from './trees.js';
import { cobbles, track, trail } from './ways.js';

const AREAS = [
  { name: 'track', color: EARTH[5], draw: track },
  { name: 'cobbles', color: FLAG[3], draw: cobbles },
  { name: 'meadow', color: GRASS[5], draw: meadow },
  { name: 'clover', color: GRASS[2], draw: clover },
  { name: 'dirt', color: DUST[3], draw: dirt },
  { name: 'field', color: EARTH[2], draw: field },
  { name: 'wheat', color: GOLD[4], draw: wheat },
  { name: 'greens', color: LEAF[4], draw: greens },
  { name: 'thicket', color: BRUSH[2], draw: thicket },
  { name: 'cliff', color: CRAG[4], draw: cliff, fills: 2 },
];
const LINES = [
  { name: 'trail', color: EARTH[4], draw: trail },
  { name: 'fence', color: WOOD[4], draw: fence },
  { name: 'hedge', color: LEAF[3], draw: hedge },
  { name: 'town-wall', color: ROCK[4], draw: townWall },
];
const SPRITES = { ...buildings, ...landmarks, ...crossings, ...ramps, ...trees, ...props, ...plants, gardenGate,
  pebbles,
  rock, rocks, waterRock, barrel: solid(barrel) };

/** @param {string} name Such as `greatOak`, whose file is `great-oak`. */
const fileName = (name) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

export function drawCountry() {
  const sheet = new Sheet('country', 32);
  const [anchor] = AREAS.map((terrain) => addArea(sheet, terrain));
  addWallFace(sheet, 'cliff-outer-walls', CRAG[3], cliffFace);
  LINES.forEach((terrain) => addLine(sheet, terrain));
  sheet.startSection();
  const sprites = Object.fromEntries(Object.entries(SPRITES).map(([name, draw]) => [fileName(name), draw]));
  const elements = elementFiles(sheet, 'country', sprites, anchor);
  return [...sheet.files(), ...elements];
}
