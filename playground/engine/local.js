// The npm package in a worker, for a page that is only static files. The worker takes one task at a time.

import { Problem } from '../lib/problem.js';
import { writeZip } from '../lib/zip.js';
import { fetchJson } from './service.js';

/** @import { Engine, Job, Output } from './engine.js' */
/** @import { Reply, Task } from './worker.js' */

/** A task that is given up may run on for this long, since a new worker must load the engine and the art again. */
const GRACE_MS = 1500;

/** @implements {Engine} */
export class LocalEngine {
  isLocal = true;
  schemaUrl = 'config.schema.json';
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  async describe() {
    const [presets, schema] = await Promise.all(['playground/presets.json', this.schemaUrl].map(fetchJson));
    return { presets, schema };
  }

  /** @param {Job} job @param {AbortSignal} signal */
  async generate(job, signal) {
    return outputOf(await this.#run(job, signal));
  }

  /** @param {Job} job @param {AbortSignal} signal */
  async manifest(job, signal) {
    return JSON.parse(new TextDecoder().decode((await this.#run(job, signal)).get('manifest.json')));
  }

  /** @param {Job} job @param {string} name @param {AbortSignal} signal */
  async endlessMap(job, name, signal) {
    return new Blob([(await this.#run({ ...job, onlyMap: name }, signal)).get(`${name}.json`) ?? '']);
  }

  /** @param {Job['files']} files @param {string[]} maps @param {AbortSignal} signal */
  async learn(files, maps, signal) {
    return outputOf(await this.#run({ files, maps }, signal));
  }

  /** @param {Task} task @param {AbortSignal} signal */
  async #run(task, signal) {
    const turn = this.#queue.then(() => (signal.aborted ? { problem: { detail: 'Stopped' } } : this.#send(task, signal)));
    this.#queue = turn;
    const reply = await turn;
    if ('problem' in reply) throw new Problem(reply.problem);
    return reply.made;
  }

  /** @param {Task} task @param {AbortSignal} signal @returns {Promise<Reply>} */
  #send(task, signal) {
    const worker = (this.#worker ??= new Worker(new URL('worker.js', import.meta.url), { type: 'module' }));
    return new Promise((resolve) => {
      const answered = new AbortController();
      /** @param {Reply} reply */
      const finish = (reply) => {
        answered.abort();
        resolve(reply);
      };
      /** @param {string} detail */
      const end = (detail) => {
        if (answered.signal.aborted) return;
        worker.terminate();
        this.#worker = undefined;
        finish({ problem: { detail, mayPass: true } });
      };
      signal.addEventListener('abort', () => setTimeout(end, GRACE_MS, 'Stopped'), { signal: answered.signal });
      worker.onerror = () => end('The engine could not be started');
      worker.onmessage = ({ data }) => finish(data);
      worker.postMessage(task);
    });
  }
}

/** @param {Map<string, BlobPart>} made @returns {Output} */
function outputOf(made) {
  const files = new Map([...made].map(([name, bytes]) => [name, async () => new Blob([bytes])]));
  return { files, zip: () => writeZip(files) };
}
