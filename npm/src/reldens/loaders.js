import { reasonOf, TilewrightError } from '../error.js';
import { Shelf } from '../shelf.js';
import { sourceOf } from '../sources.js';
import { decode } from '../text.js';
import { missingKey, reported } from './reporting.js';

/** @import { MapData } from './job.js' */
/** @typedef {{ rootFolder?: string, mapDataFile?: string, mapData?: MapData, generatedFolder?: string }} LoaderData */

class Loader {
  /** Why the last call gave false. @type {TilewrightError | undefined} */
  error;

  /** @param {LoaderData} data */
  constructor({ rootFolder, mapDataFile, mapData, generatedFolder } = {}) {
    this.rootFolder = rootFolder;
    this.mapDataFile = mapDataFile;
    this.generatedFolder = generatedFolder;
    /** After `load`, the options for a `RandomMapGenerator`. */
    this.mapData = /** @type {MapData} */ (mapData ?? false);
  }

  /** Gives false if it fails. The art is read when a map is made, so that it may have any form that Tiled saves. */
  load() {
    return reported(this, async () => {
      if (!this.rootFolder) throw missingKey('rootFolder', 'name the folder that has the config and its art');
      this.mapData ||= await this.#read();
      Object.assign(this.mapData, { rootFolder: this.rootFolder }, this.generatedFolder && { generatedFolder: this.generatedFolder }, this.givenArt());
    });
  }

  /** @protected @returns {MapData | undefined} */
  givenArt() {
    return undefined;
  }

  async #read() {
    const [file, shelf] = [this.mapDataFile, new Shelf(sourceOf(this.rootFolder))];
    if (!file) throw missingKey('mapDataFile', 'name the config, or give it as mapData');
    const bytes = shelf.read(file);
    await shelf.restock();
    if (!bytes) throw new TilewrightError({ code: 'missing-file', message: 'there is no such file', file, hint: `it is looked for in ${this.rootFolder}` });
    try {
      return { ...JSON.parse(decode(bytes)) };
    } catch (cause) {
      throw new TilewrightError({ code: 'bad-json', message: reasonOf(cause), file });
    }
  }
}

/** Reads a config whose elements are one map each. */
export class LayerElementsObjectLoader extends Loader {
  /** @param {LoaderData & { layerElements?: Record<string, object[]> }} [data] */
  constructor(data) {
    super(data);
    this.layerElements = data?.layerElements;
  }

  /** @protected */
  givenArt() {
    return this.layerElements && { layerElements: this.layerElements, layerElementsFiles: undefined };
  }
}

/** Reads a config whose elements are in one composite. */
export class LayerElementsCompositeLoader extends Loader {
  /** @param {LoaderData & { tileMapJSON?: object }} [data] */
  constructor(data) {
    super(data);
    this.tileMapJSON = data?.tileMapJSON;
  }

  /** @protected */
  givenArt() {
    return this.tileMapJSON && { tileMapJSON: this.tileMapJSON, compositeElementsFile: undefined };
  }
}
