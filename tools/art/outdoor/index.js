// The outdoor tileset, and the elements of town/ and wild/.

import { elementFiles } from '../lib/element.js';
import { Sheet } from '../lib/sheet.js';
import * as houses from './houses.js';
import { addLand } from './land.js';
import { pond } from './pond.js';
import * as props from './props.js';
import { addScatter } from './scatter.js';
import * as trees from './trees.js';
import { addWays } from './ways.js';

const TOWN = {
  cottage: houses.cottage,
  farmhouse: houses.farmhouse,
  townhouse: houses.townhouse,
  inn: houses.inn,
  shop: houses.shop,
  smithy: houses.smithy,
  oak: trees.oak,
  pine: trees.pine,
  birch: trees.birch,
  'apple-tree': trees.appleTree,
  'cherry-tree': trees.cherryTree,
  bush: trees.bush,
  fountain: props.fountain,
  well: props.well,
  'market-stall': props.marketStall,
  'lamp-post': props.lampPost,
  bench: props.bench,
  signpost: props.signpost,
  barrels: props.barrels,
  crates: props.crates,
  'flower-bed': props.flowerBed,
  'vegetable-patch': props.vegetablePatch,
  haystack: props.haystack,
  cart: props.cart,
  pond,
};
const WILD = { palm: trees.palm, boulder: trees.boulder, stump: trees.stump, hut: houses.hut,
  lighthouse: houses.lighthouse };

export function drawOutdoor() {
  const sheet = new Sheet('outdoor', 32);
  addLand(sheet);
  const anchor = addWays(sheet);
  addScatter(sheet);
  sheet.startSection();
  const elements = [...elementFiles(sheet, 'town', TOWN, anchor), ...elementFiles(sheet, 'wild', WILD, anchor)];
  return [...sheet.files(), ...elements];
}
