// The page's only contact with the service. URLs are relative, so that the page also works under a proxy's prefix.

import { Problem } from '../lib/problem.js';
import { readZip } from '../lib/zip.js';

/** @import { Engine, Job, Output } from './engine.js' */

const BUSY = 503;
const TRIES_WHEN_BUSY = 4;

/** @implements {Engine} */
export class ServiceEngine {
  isLocal = false;
  schemaUrl = 'v1/schemas/config';

  async describe() {
    const [{ presets }, schema] = await Promise.all(['v1/presets', this.schemaUrl].map(fetchJson));
    return { presets, schema };
  }

  /** One request brings all the maps, so doors open at once. @param {Job} job @param {AbortSignal} signal */
  async generate(job, signal) {
    return unpacked(await post('format=zip', job, signal));
  }

  /** @param {Job} job @param {AbortSignal} signal */
  async manifest(job, signal) {
    return JSON.parse(await (await post('file=manifest.json', job, signal)).text());
  }

  /** @param {Job} job @param {string} name @param {AbortSignal} signal */
  endlessMap(job, name, signal) {
    return post(`file=${encodeURIComponent(name)}.json`, job, signal);
  }

  /** @param {Job['files']} files @param {string[]} maps @param {AbortSignal} signal */
  async learn(files, maps, signal) {
    return unpacked(await call('v1/learn', { method: 'POST', body: upload('learn', { maps }, files), signal }));
  }
}

/** @param {string} url */
export const fetchJson = async (url) => JSON.parse(await (await call(url)).text());

/** @param {Blob} zip @returns {Promise<Output>} */
async function unpacked(zip) {
  try {
    return { files: readZip(await zip.arrayBuffer()), zip: async () => zip };
  } catch {
    throw new Problem({ detail: 'The answer is no zip file', hint: 'something else may have answered in place of the service', mayPass: true });
  }
}

/** @param {string} part @param {object} document @param {Job['files']} files */
function upload(part, document, files) {
  const form = new FormData();
  form.append(part, JSON.stringify(document));
  for (const [name, file] of files) form.append('file', file, name);
  return form;
}

/** @param {string} query @param {Job} job @param {AbortSignal} signal */
function post(query, { config, files }, signal) {
  const body = files.size > 0 ? upload('config', config, files) : new Blob([JSON.stringify(config)], { type: 'application/json' });
  return call(`v1/maps?${query}`, { method: 'POST', body, signal });
}

/** @param {string} url @param {RequestInit} request */
async function call(url, request = {}) {
  const unanswered = () => {
    throw new Problem({ detail: 'The service does not answer', hint: 'check that it is running', mayPass: true });
  };
  for (let tries = 1; ; tries++) {
    const response = await fetch(url, request).catch(unanswered);
    if (response.ok) return response.blob().catch(unanswered);
    const document = await response.json().catch(() => undefined);
    if (response.status !== BUSY || document?.code !== 'busy' || tries === TRIES_WHEN_BUSY) {
      throw new Problem({ detail: `The service answered ${response.status}`, ...document, mayPass: response.status >= 500 || !document });
    }
    await new Promise((resolve) => setTimeout(resolve, 1000 * (Number(response.headers.get('Retry-After')) || 1)));
  }
}
