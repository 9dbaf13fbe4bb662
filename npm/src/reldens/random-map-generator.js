import path from 'node:path';
import { entranceOf } from './entrance.js';
import { runJob } from './job.js';
import { reported } from './reporting.js';

/** @import { TilewrightError } from '../error.js' */
/** @import { TiledMap, TiledProperty } from '../types.js' */
/** @import { MadeMap, MapData } from './job.js' */

/** Fields that are no keys of a config. */
const RESULTS = ['error', 'mapCustomProperties', 'mapFileFullPath', 'mapWidth', 'mapHeight', 'hasAssociatedMap', 'generatedMainPathIndexes'];
/** Scripts add to these before they generate. */
const TABLES = ['elementsQuantity', 'elementsFreeSpaceAround'];
/** A loader leaves these in its data, and they are the business of the other classes. */
const OF_OTHER_MODES = ['generatorType', 'mapNames', 'mapsInformation', 'associationsProperties'];

/** Makes one map. Its options are its fields, and may be changed until `generate` is called. */
export class RandomMapGenerator {
  /** Why the last call gave false. @type {TilewrightError | undefined} */
  error;
  /** @type {TiledProperty[]} */
  mapCustomProperties = [];
  /** @type {Record<string, number>} */
  elementsQuantity = {};
  /** @type {Record<string, number>} */
  elementsFreeSpaceAround = {};
  // These tell of the map once it is made.
  mapName = '';
  mapFileName = '';
  mapFileFullPath = '';
  tileSheetName = '';
  generatedFolder = '';
  mapWidth = 0;
  mapHeight = 0;
  /** @type {string | number | undefined} */
  seed;
  hasAssociatedMap = false;
  /** For the next map's `previousMainPath`. @type {{ index: number, x: number, y: number }[]} */
  generatedMainPathIndexes = [];
  /** The values that fields have because of a result, and not because they were asked for. @type {MapData} */
  #found = { mapName: '', mapFileName: '', tileSheetName: '', generatedFolder: '' };
  /** That of the last map, with its seed. @type {MapData | undefined} */
  #config;

  /** @param {MapData} [options] */
  constructor(options) {
    Object.assign(this, options);
  }

  /** @param {MapData} options With the composite as `tileMapJSON`. */
  async fromElementsProvider(options) {
    return Object.assign(this, options || {});
  }

  /** @param {MapData} options */
  fromAssociation(options) {
    return this.fromElementsProvider(options);
  }

  /** @param {string} name @param {string} type One of Tiled's, such as `string` or `int`. @param {unknown} value */
  addMapProperty(name, type, value) {
    this.mapCustomProperties.push({ name, type, value });
  }

  /** @param {string} name */
  fetchMapProperty(name) {
    return this.mapCustomProperties.find((property) => property.name === name) ?? false;
  }

  /** Writes the map and its sheet into `generatedFolder`, and gives the map. @returns {Promise<TiledMap | false>} */
  generate() {
    return reported(this, async () => {
      const isAsked = (/** @type {[string, any]} */ [key, value]) => !RESULTS.includes(key) && !OF_OTHER_MODES.includes(key)
        && value !== undefined && value !== this.#found[key] && !(TABLES.includes(key) && Object.keys(value ?? {}).length === 0);
      const title = this.fetchMapProperty('mapTitle');
      const [map] = await this.#run({ ...Object.fromEntries(Object.entries(this).filter(isAsked)), ...(title && { mapTitle: title.value }) });
      return map.data;
    });
  }

  /** @param {MapData} config */
  async #run(config) {
    const maps = await runJob(config, this.mapCustomProperties.filter(({ name }) => name !== 'mapTitle'));
    this.#config = { ...config, seed: maps[0].seed };
    this.#take(maps[0], config);
    return maps;
  }

  /** @param {MadeMap} map @param {MapData} config */
  #take({ name, file, folder, seed, data }, config) {
    const found = { mapName: name, mapFileName: file, tileSheetName: data.tilesets[0].image, generatedFolder: folder, seed };
    for (const [key, value] of Object.entries(found)) if (!(key in config) || this.#found[key] === config[key]) this.#found[key] = value;
    Object.assign(this, found, {
      mapFileFullPath: path.join(folder, file),
      mapWidth: data.width,
      mapHeight: data.height,
      hasAssociatedMap: config.previousMainPath?.length > 0,
      generatedMainPathIndexes: entranceOf(data, Number(config.mainPathSize)),
    });
  }

  /** For the other classes: one that tells of a map of a larger job. @param {MadeMap} map @param {MapData} config */
  static of(map, config) {
    const generator = new RandomMapGenerator(config);
    generator.#take(map, config);
    generator.mapCustomProperties = (map.data.properties ?? []).filter(({ name }) => !['seed', 'revision'].includes(name));
    return generator;
  }

  /** For `AssociatedMaps`: makes the last map again with more keys; nothing if there was none. @param {RandomMapGenerator} generator @param {MapData} keys */
  static again(generator, keys) {
    return generator.#config && generator.#run({ ...generator.#config, ...keys });
  }
}
