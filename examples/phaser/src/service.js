// Maps from a service or a folder, with a time limit.

/** Longer than the service's own deadline, so that its answer comes first. */
const PATIENCE_MS = 15_000;

/** A failure whose message is meant for the player. */
export class WorldError extends Error {}

/** @param {string} folder Its URL. @returns {import('tilewright/phaser').Store} */
export const storeAt = (folder) => ({ file: (name, signal) => get(folder + encodeURIComponent(name), signal) });

/** @param {string} url @param {AbortSignal} [cancel] */
async function get(url, cancel) {
  const timeout = AbortSignal.timeout(PATIENCE_MS);
  /** @param {string} message @returns {(cause: unknown) => never} */
  const failWith = (message) => (cause) => {
    throw new WorldError(timeout.aborted ? 'The map service is taking too long to answer.' : message, { cause });
  };
  const response = await fetch(url, { signal: cancel ? AbortSignal.any([timeout, cancel]) : timeout })
    .catch(failWith('The map service cannot be reached. Check your connection, and that it is running.'));
  if (!response.ok) throw new WorldError(meaningOf(response.status), { cause: await response.text().catch(String) });
  return new Uint8Array(await response.arrayBuffer().catch(failWith('The map arrived damaged.')));
}

/** @param {number} status */
function meaningOf(status) {
  if (status === 401 || status === 403) return 'The map service does not let this game in.';
  if (status === 404) return 'The map service has no such place. Choose another world or seed.';
  if (status === 413 || status === 422) return 'The map service cannot make it. Choose another world or seed.';
  if (status === 429 || status === 503) return 'The map service is busy. Give it a moment.';
  return 'Something went wrong at the map service.';
}
