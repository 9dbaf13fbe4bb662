import { AssociatedMaps, take } from './associated-maps.js';
import { runJob } from './job.js';
import { LayerElementsCompositeLoader } from './loaders.js';
import { RandomMapGenerator } from './random-map-generator.js';
import { missingKey, reported } from './reporting.js';

/** @import { TilewrightError } from '../error.js' */
/** @import { TiledMap } from '../types.js' */
/** @import { LoaderData } from './loaders.js' */

class MultipleGenerator {
  /** Why the last call gave false. @type {TilewrightError | undefined} */
  error;
  /** Both by the names of the maps. @type {Record<string, RandomMapGenerator>} */
  generators = {};
  /** @type {Record<string, TiledMap>} */
  generatedMaps = {};

  /** @param {{ loaderData?: LoaderData }} [options] */
  constructor({ loaderData } = {}) {
    this.loaderData = loaderData;
    this.loader = new LayerElementsCompositeLoader(loaderData);
  }

  /** Makes all maps as one job, and gives the interiors. @protected @param {string} generatorType @param {string} list The key that names the maps. */
  async run(generatorType, list) {
    this.loader = new LayerElementsCompositeLoader(this.loaderData);
    if (await this.loader.load() === false) {
      this.error = this.loader.error;
      return false;
    }
    return reported(this, async () => {
      const { mapData } = this.loader;
      if (!Array.isArray(mapData[list]) || mapData[list].length === 0) throw missingKey(list, 'list the maps to make');
      const names = mapData[list].map((/** @type {any} */ entry) => String(entry?.mapName ?? entry).replace(/\.json$/, ''));
      const maps = await runJob({ ...mapData, generatorType });
      for (const map of maps.filter(({ name }) => names.includes(name))) {
        this.generators[map.name] = RandomMapGenerator.of(map, mapData);
        this.generatedMaps[map.name] = map.data;
      }
      return maps.filter(({ name }) => !names.includes(name));
    });
  }
}

/** Makes a map for each of `mapNames`. */
export class MultipleByLoaderGenerator extends MultipleGenerator {
  async generate() {
    return await this.run('multiple-by-loader', 'mapNames') && this.generators;
  }
}

/** Makes a map for each entry of `mapsInformation`, and its interiors. */
export class MultipleWithAssociationsByLoaderGenerator extends MultipleGenerator {
  /** By the names of the maps outside. @type {Record<string, AssociatedMaps>} */
  associatedMaps = {};

  /** Gives false if it fails. */
  async generate() {
    const interiors = await this.run('multiple-with-association-by-loader', 'mapsInformation');
    if (!interiors) return false;
    // An interior's name starts with that of its map, and "town" must not get those of "town-2".
    const names = Object.keys(this.generators);
    const longestFirst = names.toSorted((one, other) => other.length - one.length);
    for (const name of names) {
      const own = interiors.filter((map) => longestFirst.find((outside) => map.name.startsWith(`${outside}-`)) === name);
      this.associatedMaps[name] = take(new AssociatedMaps(), own);
    }
  }
}
