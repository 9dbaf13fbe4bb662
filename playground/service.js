// The page's only contact with the service.

import { ungrouped } from './tiled.js';
import { readZip } from './zip.js';

/** @import { Json } from './json.js' */
/** @import { LoadedMap, TiledMap } from './tiled.js' */

/** @typedef {{ name: string, layout: string, builtIn: boolean, config: Json }} Preset */
/** @typedef {{ config: Json, files: Map<string, File> }} Job */
/** @typedef {{ message: string, pointer?: string }} Warning */
/** @typedef {{ maps: { name: string, file: string }[], warnings: Warning[], game?: any }} Manifest */
/** @typedef {{ zip: Blob, manifest: Manifest, loadMap: (name: string) => Promise<LoadedMap> }} Bundle */

const BUSY = 503;
const TRIES_WHEN_BUSY = 4;

/** A refusal, with the place in the config that caused it. */
export class Problem extends Error {
  /** @param {{ detail: string, pointer?: string, file?: string, hint?: string }} document */
  constructor({ detail, pointer, file, hint }) {
    super(detail);
    this.pointer = pointer;
    this.file = file;
    this.hint = hint;
  }

  /** @param {unknown} error */
  static from(error) {
    return error instanceof Problem ? error : new Problem({ detail: error instanceof Error ? error.message : String(error) });
  }
}

/** @returns {Promise<Preset[]>} */
export const fetchPresets = async () => (await (await call('v1/presets')).json()).presets;

/** @returns {Promise<Json>} */
export const fetchSchema = async () => (await call('v1/schemas/config')).json();

/** A picture of the job's first map. @param {Job} job @param {AbortSignal} signal */
export const fetchPicture = async (job, signal) => createImageBitmap(await post(job, 'png', signal));

/** One request brings all the maps, so doors open at once. @param {Job} job @param {AbortSignal} signal @returns {Promise<Bundle>} */
export async function fetchBundle(job, signal) {
  const zip = await post(job, 'zip', signal);
  const files = readZip(await zip.arrayBuffer());
  /** @param {string} name */
  const read = (name) => files.get(name)?.() ?? Promise.reject(new Error(`The bundle has no file ${name}`));
  /** @type {Manifest} */
  const manifest = JSON.parse(await (await read('manifest.json')).text());

  /** @param {string} name */
  const loadMap = async (name) => {
    const file = manifest.maps.find((map) => map.name === name)?.file ?? `${name}.json`;
    /** @type {TiledMap} */
    const map = JSON.parse(await (await read(file)).text());
    map.layers = ungrouped(map.layers);
    return { name, map, sheets: await Promise.all(map.tilesets.map(async ({ image }) => createImageBitmap(await read(image)))) };
  };
  return { zip, manifest, loadMap };
}

/** The shell command that fetches the same zip as `fetchBundle`. @param {Job} job @param {string} zipName */
export function curlCall({ config, files }, zipName) {
  /** @param {string} text */
  const quote = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  /** Inside --form, curl needs quotes of its own around an unusual name. @param {string} name */
  const partFor = (name) => {
    const quoted = `"${name.replace(/["\\]/g, '\\$&')}"`;
    return /^[\w/-]+\.\w+$/.test(name) ? `${name}=@${name}` : `file=@${quoted};filename=${quoted}`;
  };
  const json = JSON.stringify(config);
  const body = files.size === 0
    ? ["--header 'Content-Type: application/json'", `--data ${quote(json)}`]
    : [`--form-string ${quote(`config=${json}`)}`, ...[...files.keys()].map((name) => `--form ${quote(partFor(name))}`)];
  const url = new URL('v1/maps?format=zip', document.baseURI).href;
  return [`curl --fail-with-body ${quote(url)}`, ...body, `--output ${quote(zipName)}`].join(' \\\n  ');
}

/** @param {Job} job @param {string} format @param {AbortSignal} signal */
async function post({ config, files }, format, signal) {
  const json = JSON.stringify(config);
  const form = new FormData();
  form.append('config', json);
  for (const [name, file] of files) form.append('file', file, name);
  const body = files.size > 0 ? form : new Blob([json], { type: 'application/json' });
  return (await call(`v1/maps?format=${format}`, { method: 'POST', body, signal })).blob();
}

/** URLs are relative, so that the page also works under a proxy's prefix. @param {string} url @param {RequestInit} request */
async function call(url, request = {}) {
  for (let tries = 1; ; tries++) {
    const response = await fetch(url, request).catch(() => {
      throw new Problem({ detail: 'The service does not answer', hint: 'check that it is running, and that no dropped file has changed since' });
    });
    if (response.ok) return response;
    if (response.status !== BUSY || tries === TRIES_WHEN_BUSY) {
      throw new Problem(await response.json().catch(() => ({ detail: `The service answered ${response.status}` })));
    }
    await new Promise((resolve) => setTimeout(resolve, 1000 * (Number(response.headers.get('Retry-After')) || 1)));
  }
}
