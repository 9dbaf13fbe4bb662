// Parts the module as src/parts.js describes, by making maps of the outdoors and seeing which functions run.

import * as glue from '#glue';
import { during } from '../src/host.js';
import { whole } from '../src/parts.js';
import { Shelf } from '../src/shelf.js';
import { encode } from '../src/text.js';
import { Cursor, HEADER_BYTES, numberBytes, piecesOf, takeApart } from './binary.js';

/** Each with its count of seeds. A seed that needs a function which none of these ran costs its page the second file. */
const SAMPLES = { village: 200, wilds: 40, endless: 20 };
/** Functions up to this size are rare branches of the others more often than features, and cost little. */
const SMALL_BYTES = 96;
/** The stack comes first in memory and grows down, so its far end is free for a byte for each function. */
const MARKS = 1024;
const [I32_CONST, I32_STORE8] = [0x41, 0x3a];
/** No locals, `unreachable`, `end`. */
const TRAP = Uint8Array.of(0, 0, 11);

/** @param {Uint8Array} module */
export async function split(module) {
  const parts = takeApart(module);
  const withBodies = (/** @type {typeof marking} */ replace) => piecesOf({ ...parts, bodies: parts.bodies.map(replace) });
  const hasRun = await runSamples(Buffer.concat(withBodies(marking)));
  const [all, few] = [piecesOf(parts), withBodies((body, index) => (hasRun[index] || body.length <= SMALL_BYTES ? body : TRAP))];
  const [core, rest] = [Buffer.concat(few), editsBetween(few, all)];
  if (!Buffer.concat(all).equals(whole(core, rest))) throw new Error('the two parts do not give the module');
  return { core, rest };
}

/** The body, which now first sets its byte. @param {Uint8Array} body @param {number} index @returns {Uint8Array} */
function marking(body, index) {
  const cursor = new Cursor(body);
  // Its locals come first, as counts and types.
  for (let numbers = 2 * cursor.number(); numbers > 0; numbers--) cursor.number();
  const mark = Uint8Array.of(I32_CONST, ...numberBytes(MARKS + index, 4), I32_CONST, 1, I32_STORE8, 0, 0);
  return Buffer.concat([body.subarray(0, cursor.at), mark, body.subarray(cursor.at)]);
}

/** Gives the marks. @param {Uint8Array<ArrayBuffer>} marked */
async function runSamples(marked) {
  const { memory } = await glue.start(new WebAssembly.Module(marked));
  const nothing = () => new Shelf({ read: () => undefined });
  for (const [preset, seeds] of Object.entries(SAMPLES)) {
    for (let seed = 0; seed < seeds; seed++) {
      const config = [{ preset, seed }, { preset, seed: `text ${seed}` }, { preset, seed: String(seed) }, { preset }][seed % 4];
      const onlyMap = preset === 'endless' && seed % 2 ? `endless_${seed}_-${seed}` : undefined;
      const request = JSON.stringify({ spareSeed: [seed, 0], preview: seed === 0, onlyMap });
      during({ art: nothing(), maps: nothing(), made: new Map() }, () => glue.generate(encode(JSON.stringify(config)), request));
    }
  }
  return new Uint8Array(memory.buffer, MARKS);
}

/** @param {Uint8Array[]} from @param {Uint8Array[]} to As many pieces. */
function editsBetween(from, to) {
  /** @type {[number[], Uint8Array[]]} */
  const [numbers, added] = [[], []];
  let kept = 0;
  for (const [index, piece] of to.entries()) {
    if (Buffer.compare(piece, from[index]) === 0) {
      kept += piece.length;
      continue;
    }
    if (kept > 0) numbers.push(kept, 0, 0);
    numbers[numbers.length - 2] += from[index].length;
    numbers[numbers.length - 1] += piece.length;
    added.push(piece);
    kept = 0;
  }
  const all = [to.reduce((sum, own) => sum + own.length, 0), numbers.length / 3, ...numbers];
  const list = Buffer.alloc(4 * all.length);
  all.forEach((number, at) => list.writeUInt32LE(number, 4 * at));
  const content = Buffer.concat([numberBytes(0), list, ...added]);
  return Buffer.concat([from[0].subarray(0, HEADER_BYTES), numberBytes(0), numberBytes(content.length, 5), content]);
}
