// Which keys the form offers. Their types, ranges and help come from the schema.

import { pointerTo } from '../lib/json.js';

/** @import { Json } from '../lib/json.js' */

const OUTPUT = ['/target', '/elementLayers'];

/** @param {string} parent @param {string} keys */
const under = (parent, keys) => keys.split(' ').map((key) => `${parent}/${key}`);

/** Pointers by the title of their group, where `*` stands for each key of an object. @param {Json} config @returns {[string, string[]][]} */
export function groupsFor(config) {
  // A base has its size already.
  const size = config.baseMap ? [] : ['/mapSize'];
  switch (config.layout) {
    case 'dungeon':
      return Object.entries({
        Map: size,
        Dungeon: under('/dungeon', 'style cycles rooms roomSize loops corridorWidth floors locks'),
        Props: ['/dungeon/props/*'],
        Entities: ['/entities/*/count'],
        Output: OUTPUT,
      });
    case 'outdoors':
      return Object.entries({
        Map: config.endless ? under('/endless', 'chunkSize sea villages landmarks') : [...size, ...(config.baseMap ? ['/keep'] : ['/exits'])],
        Land: under('/land', `forest cliffs lakes brooks scale water${config.endless || config.baseMap ? '' : ' coast river edge'}`),
        Settlement: config.settlement?.buildings ? under('/settlement', 'plan total') : [],
        Buildings: ['/settlement/buildings/*/count'],
        Landmarks: ['/landmarks/*/count'],
        Entities: ['/entities/*/count'],
        Output: OUTPUT,
      });
    case 'world':
      // Any other key beside `world` would hold for all of its maps, whatever their layouts.
      return [['World', ['/world/start']], ...Object.entries(config.world?.maps ?? {}).map(groupOfMap), ['Output', OUTPUT]];
    case 'word-board':
      return [['Board', under('/wordBoard', 'size premiums singleWord')]];
    case 'battle-grid':
      return [['Rules', ['/battleGrid/victory']]];
    default:
      return Object.entries({
        Map: [...size, '/pathSize', '/variableTilesPercentage', '/blockMapBorder'],
        Terrain: config.terrain?.bands ? under('/terrain', 'scale island rivers') : [],
        Town: under('/town', 'square streets'),
        Elements: ['/elementsQuantity/*'],
        Output: OUTPUT,
      });
  }
}

/** @param {[string, Json]} entry @returns {[string, string[]]} */
function groupOfMap([name, map]) {
  const ofOutdoors = `mapSize land/forest land/lakes${map?.settlement?.buildings ? ' settlement/plan settlement/total' : ''}`;
  const ofDungeon = map?.dungeon?.graph || map?.dungeon?.cycles ? 'dungeon/cycles' : 'dungeon/style dungeon/rooms dungeon/floors';
  const keys = map?.layout === 'outdoors' ? ofOutdoors : map?.layout === 'dungeon' ? ofDungeon : 'mapSize';
  return [`Map ${name}`, map?.file ? [] : under(pointerTo('/world/maps', name), keys)];
}

/** The fields that mean nothing, because a graph decides them. @param {Json} config */
export function decidedByGraph({ dungeon }) {
  const { graph, cycles, houses } = dungeon ?? {};
  if (!graph && !cycles && Object.keys(houses ?? {}).length === 0) return [];
  return under('/dungeon', `style loops locks${cycles && !graph ? '' : ' rooms floors'}`);
}
