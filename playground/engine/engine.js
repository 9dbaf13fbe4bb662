// What makes the maps: the service, or the npm package in a worker. The page says which in a `meta` element.

import { LocalEngine } from './local.js';
import { ServiceEngine } from './service.js';

/** @import { Json } from '../lib/json.js' */
/** @import { Folder } from '../lib/zip.js' */

/** @typedef {{ name: string, layout: string, config: Json }} Preset */
/** @typedef {{ config: Json, files: Map<string, Blob> }} Job */
/** @typedef {{ files: Folder, zip: () => Promise<Blob> }} Output */
/**
 * @typedef {object} Engine Each refusal is a `Problem`.
 * @property {boolean} isLocal Whether the user's files stay in the browser.
 * @property {string} schemaUrl
 * @property {() => Promise<{ presets: Preset[], schema: Json }>} describe
 * @property {(job: Job, signal: AbortSignal) => Promise<Output>} generate
 * @property {(job: Job, signal: AbortSignal) => Promise<Json>} manifest
 * @property {(job: Job, name: string, signal: AbortSignal) => Promise<Blob>} endlessMap One chunk or interior.
 * @property {(files: Job['files'], maps: string[], signal: AbortSignal) => Promise<Output>} learn
 */

/** @returns {Engine} */
export const chooseEngine = () => (document.querySelector('meta[name=engine][content=worker]') ? new LocalEngine() : new ServiceEngine());
