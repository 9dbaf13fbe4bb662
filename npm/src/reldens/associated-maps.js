import { badArgument } from '../error.js';
import { RandomMapGenerator } from './random-map-generator.js';
import { missingKey, reported } from './reporting.js';

/** @import { TilewrightError } from '../error.js' */
/** @import { TiledMap } from '../types.js' */
/** @import { MadeMap, MapData } from './job.js' */

/** Makes the interiors behind the doors of a map. */
export class AssociatedMaps {
  /** Why the last call gave false. @type {TilewrightError | undefined} */
  error;
  /** Both by the names of the interiors. @type {Record<string, RandomMapGenerator>} */
  generators = {};
  /** @type {Record<string, TiledMap>} */
  generatedSubMaps = {};

  /**
   * A door has no link until it has an interior, so the map outside is written again, and `mapJson` is brought up to date.
   * @param {TiledMap} mapJson What `generator` has made.
   * @param {string} mapName @param {string} rootFolder
   * @param {MapData} associationsProperties The keys of the interiors.
   * @param {RandomMapGenerator} generator
   */
  generate(mapJson, mapName, rootFolder, associationsProperties, generator) {
    return reported(this, async () => {
      if (Object.keys(associationsProperties ?? {}).length === 0) throw missingKey('associationsProperties', 'give the interiors at least one key');
      if (associationsProperties.dryRun) return false;
      const isKnown = mapJson && mapName && generator instanceof RandomMapGenerator;
      const [outside, ...interiors] = (isKnown && await RandomMapGenerator.again(generator, { rootFolder, associationsProperties })) || [];
      if (!outside) throw badArgument('the map, its name or its generator is missing', 'await generate() of a RandomMapGenerator first');
      Object.assign(mapJson, outside.data);
      return interiors.length > 0 && take(this, interiors).generatedSubMaps;
    });
  }
}

/** @param {AssociatedMaps} associated @param {MadeMap[]} interiors */
export function take(associated, interiors) {
  for (const map of interiors) {
    associated.generators[map.name] = RandomMapGenerator.of(map, {});
    associated.generatedSubMaps[map.name] = map.data;
  }
  return associated;
}
