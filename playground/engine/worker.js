// Runs the npm package. In its `dist/`, the package's entry lies two folders up.

/** @import { Json } from '../lib/json.js' */
/** @import { Problem } from '../lib/problem.js' */

/** @typedef {{ files: Map<string, Blob> } & ({ config: Json, onlyMap?: string } | { maps: string[] })} Task */
/** @typedef {{ made: Map<string, Uint8Array<ArrayBuffer>> } | { problem: ConstructorParameters<typeof Problem>[0] }} Reply */

/** @param {Task} task */
async function run(task) {
  /** @type {typeof import('tilewright')} */
  const { generate, learn } = await import(new URL('../../index.js', import.meta.url).href);
  // The engine cannot wait for a file, and would start again for each that came late.
  const files = new Map(await Promise.all([...task.files].map(async ([name, file]) => /** @type {const} */ ([name, await file.arrayBuffer()]))));
  if ('maps' in task) return (await learn(files, task.maps)).files;
  const bundle = await generate(task.config, files, { onlyMap: task.onlyMap });
  return new Map(bundle.fileNames.map((name) => [name, bundle.file(name)]));
}

/** @param {MessageEvent<Task>} event */
globalThis.onmessage = ({ data }) => run(data).then((made) => postMessage({ made }), ({ code, detail, message, pointer, file, hint }) => {
  const mayPass = !code || code.endsWith('not-loaded');
  postMessage({ problem: { code, detail: detail ?? message, pointer, file, hint, mayPass } });
});
