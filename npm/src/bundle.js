import { badArgument, TilewrightError } from './error.js';
import { platform } from './platform.js';
import { decode } from './text.js';

/** @import { Manifest, TiledMap, Warning } from './types.js' */

const MOST_NAMED = 6;

/** The files of one job. */
export class Bundle {
  #files;
  #inputs;

  /** Only `generate` makes one. @param {Map<string, Uint8Array>} files @param {Set<string>} [inputs] The files on disk that it was made from. */
  constructor(files, inputs = new Set()) {
    this.#files = files;
    this.#inputs = inputs;
    /** The first is the map on which play starts. */
    this.fileNames = [...files.keys()];
    /** What `manifest.json` holds. @type {Manifest} */
    this.manifest = JSON.parse(decode(this.file('manifest.json')));
    /** The seed that was used, as text; none in a player's view of a board. */
    this.seed = this.manifest.seed ?? undefined;
    /** What was skipped or guessed. @type {Warning[]} */
    this.warnings = this.manifest.warnings;
  }

  /** The bytes that the command writes under that name. @param {string} name @returns {Uint8Array<ArrayBuffer>} */
  file(name) {
    const bytes = this.#files.get(name);
    if (!bytes) throw unknown('file', name, this.fileNames);
    return /** @type {Uint8Array<ArrayBuffer>} */ (bytes);
  }

  /** A map as Tiled's JSON, parsed anew. @param {string} [name] By default, that on which play starts. @returns {TiledMap} */
  map(name) {
    const { maps } = this.manifest;
    const entry = maps.find((own) => name === undefined || own.name === name || [name, `${name}.json`].includes(own.file));
    if (!entry) throw unknown('map', String(name), maps.map((own) => own.name));
    if (entry.file.endsWith('.tmx')) throw badArgument(`"${entry.file}" is not JSON`, 'take its bytes from `file`, or ask for the format json');
    return JSON.parse(decode(this.file(entry.file)));
  }

  /** Under Node, writes all files into a folder, which is made if need be. It replaces no art and no config. @param {string | URL} folder */
  writeTo(folder) {
    return platform.write(folder, this.#files, this.#inputs);
  }
}

/** @param {string} what @param {string} name @param {string[]} known */
function unknown(what, name, known) {
  const more = known.length > MOST_NAMED ? ` and ${known.length - MOST_NAMED} more` : '';
  const hint = `it has ${known.slice(0, MOST_NAMED).join(', ')}${more}`;
  return new TilewrightError({ code: 'unknown-file', message: `the job has no ${what} "${name}"`, hint });
}
