// The engine comes in two files, so that a page downloads only what it needs. The first is a whole WebAssembly module in
// which each function that the outdoors do not run is a trap. The second mends the first: it is a list of edits.

/** The second file is a module with one nameless custom section, so that servers compress it as they do the first. */
export const EDITS_START = 15;

/**
 * The edits are 32-bit numbers: the length of the result and their count, then for each how many bytes of `core` to keep,
 * to drop and to put in their place. All bytes that are put in follow.
 * @param {Uint8Array} core @param {Uint8Array} rest
 */
export function whole(core, rest) {
  const numbers = new DataView(rest.buffer, rest.byteOffset + EDITS_START);
  const [length, count] = [numbers.getUint32(0, true), numbers.getUint32(4, true)];
  const result = new Uint8Array(length);
  let [from, added, to] = [0, EDITS_START + 8 + 12 * count, 0];
  for (let at = 8; at < 8 + 12 * count; at += 12) {
    const kept = numbers.getUint32(at, true);
    const put = numbers.getUint32(at + 8, true);
    result.set(core.subarray(from, from + kept), to);
    result.set(rest.subarray(added, added + put), to + kept);
    from += kept + numbers.getUint32(at + 4, true);
    added += put;
    to += kept + put;
  }
  if (to + core.length - from !== length) throw new Error('engine.wasm and engine-rest.wasm are not of one build');
  result.set(core.subarray(from), to);
  return result;
}
