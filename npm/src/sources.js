// Makes one kind of thing of all the ways in which a caller may give files.

import { Bundle } from './bundle.js';
import { badArgument } from './error.js';
import { download, platform } from './platform.js';
import { asBytes, encode, isObject } from './text.js';

/** @import { Files, Reader } from './types.js' */
/**
 * @typedef {object} Source
 * @property {(path: string) => Uint8Array | undefined | Promise<Uint8Array | undefined>} read Nothing if it has no such file.
 * @property {(folder: string) => string[]} [list] The paths in a folder, which is empty or ends in `/`. Not every source knows.
 * @property {string} [url] That of its folder, if it fetches.
 * @property {Set<string>} [realPaths] Of the files on disk that it has read.
 */

const KINDS = 'give an object of paths and bytes, a function that reads a path, or a folder';
/** Those that are mistaken for files when they come as the second argument. */
const OPTIONS = ['files', 'format', 'preview', 'strict', 'chunks', 'onlyMap', 'signal', 'seed'];

/** What has come late is kept, or each chunk of a world would wait for all its art again. @type {WeakMap<object, Source>} */
const ofReaders = new WeakMap();
/** @type {Map<string, Source>} */
const ofUrls = new Map();
/** @type {WeakMap<object, Uint8Array>} */
const lateContents = new WeakMap();

/** @param {Files | undefined | null} files @returns {Source} */
export function sourceOf(files) {
  if (files === undefined || files === null) return ofEntries([]);
  if (files instanceof Bundle) return ofEntries(files.fileNames.map((name) => [name, files.file(name)]));
  if (files instanceof Map) return ofEntries([...files]);
  if (typeof files === 'function') return remembered(ofReaders, files, () => ofReader(/** @type {Reader} */ (files)));
  if (typeof files === 'string' || files instanceof URL) {
    const folder = platform.folder(files);
    return folder instanceof URL ? remembered(ofUrls, folder.href, () => ofUrl(folder)) : folder;
  }
  if (!isObject(files)) throw badArgument('the files are of no kind that can be read', KINDS);
  if ('manifest' in files && 'fileNames' in files) throw badArgument('a copy of a bundle has no files', 'send those: new Map(bundle.fileNames.map((name) => [name, bundle.file(name)]))');
  if ('layers' in files && 'tilesets' in files) throw badArgument('that is a map, where files are wanted', "give it a name, with its pictures: { 'town.json': map, 'town.png': bytes }");
  const option = OPTIONS.find((name) => name in files);
  if (option) throw badArgument(`"${option}" stands among the files`, 'the arguments are the config, the files or null, and the options');
  return ofEntries(Object.entries(files));
}

/** @template K @param {{ get(key: K): Source | undefined, set(key: K, source: Source): unknown }} known @param {K} key @param {() => Source} make */
function remembered(known, key, make) {
  const source = known.get(key) ?? make();
  known.set(key, source);
  return source;
}

/** @param {[string, unknown][]} entries @returns {Source} */
function ofEntries(entries) {
  const contents = new Map(entries.map(([path, content]) => [normalised(path), content]));
  return {
    read: (path) => bytesOf(contents.get(path)),
    list: (folder) => [...contents.keys()].filter((path) => path.startsWith(folder) && !path.includes('/', folder.length)),
  };
}

/** @param {Reader} reader @returns {Source} */
function ofReader(reader) {
  /** @type {Map<string, Uint8Array>} */
  const kept = new Map();
  /** @param {string} path @param {Promise<unknown>} late */
  async function keep(path, late) {
    const bytes = await bytesOf(await late);
    if (bytes) kept.set(path, bytes);
    return bytes;
  }
  return {
    read(path) {
      const content = kept.get(path) ?? reader(path);
      return content instanceof Promise ? keep(path, content) : bytesOf(content);
    },
  };
}

/** @param {URL} url */
function ofUrl(url) {
  const folder = new URL(url.pathname.replace(/\/?$/, '/'), url);
  // A path of a map must not lead to another host.
  const fetched = ofReader((path) => download(new URL(`./${path.split('/').map(encodeURIComponent).join('/')}`, folder)));
  return { ...fetched, url: folder.href };
}

/** @param {unknown} content @returns {Uint8Array | undefined | Promise<Uint8Array | undefined>} */
function bytesOf(content) {
  if (content === undefined || content === null) return undefined;
  if (content instanceof Blob || content instanceof URL) return lateContents.get(content) ?? fetchContent(content);
  const bytes = asBytes(content) ?? (isObject(content) ? encode(JSON.stringify(content)) : undefined);
  if (!bytes) throw new Error('it is neither bytes, text, parsed JSON, a Blob nor a URL');
  return bytes;
}

/** @param {Blob | URL} content */
async function fetchContent(content) {
  const bytes = content instanceof URL ? await download(content) : new Uint8Array(await content.arrayBuffer());
  if (bytes) lateContents.set(content, bytes);
  return bytes;
}

/** As the engine asks for it. @param {string} path */
export function normalised(path) {
  /** @type {string[]} */
  const parts = [];
  for (const part of path.split(/[/\\]/).filter((own) => own !== '' && own !== '.')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else parts.push(part);
  }
  return (/^[/\\]/.test(path) ? '/' : '') + parts.join('/');
}
