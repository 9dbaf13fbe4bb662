// An endless world. It asks for the chunks that come into sight, the nearest first, and forgets those far behind.

import { distanceTo, middleOf, overlapOf } from '../lib/cells.js';
import { Problem } from '../lib/problem.js';
import { drawLabel, outline } from './overlay.js';
import { Piece, tileSizeOf } from './piece.js';

/** @import { Bundle, Manifest } from '../engine/bundle.js' */
/** @import { Area } from '../lib/cells.js' */
/** @import { Json } from '../lib/json.js' */
/** @import { Scene } from './piece.js' */
/** @import { LoadedMap } from './tiled.js' */
/** @import { Frame } from './viewport.js' */
/** @typedef {{ name: string, area: Area }} Chunk */

const REQUESTS_AT_ONCE = 2;
const MOST_ACROSS = { chunks: 12, cells: 320 };
const SPARE_CHUNKS = 24;
const RETRY_MS = 3000;

/** @implements {Scene} */
export class EndlessScene {
  name = 'The endless world';
  /** The latest to be seen is last. @type {Map<string, Piece>} */
  #pieces = new Map();
  /** @type {Set<string>} */
  #coming = new Set();
  /** @type {Map<string, string>} */
  #failures = new Map();
  /** @type {Chunk[]} */
  #wanted = [];
  #closing = new AbortController();

  /** @param {Bundle} bundle @param {LoadedMap} first @param {Json | undefined} dialect @param {() => void} onChange */
  constructor(bundle, first, dialect, onChange) {
    this.bundle = bundle;
    this.dialect = dialect;
    this.onChange = onChange;
    this.world = /** @type {NonNullable<Manifest['endless']>} */ (bundle.manifest.endless);
    const { chunkSize } = this.world;
    this.tile = tileSizeOf(first);
    this.facts = `chunks of ${chunkSize} × ${chunkSize} cells`;
    this.home = { x: -chunkSize, y: -chunkSize, width: 3 * chunkSize, height: 3 * chunkSize };
    this.mostCellsAcross = Math.max(2 * chunkSize, Math.min(MOST_ACROSS.cells, MOST_ACROSS.chunks * chunkSize));
  }

  /** Whether a request is still to be answered for what is in sight. */
  get isLoading() {
    return this.#wanted.some(({ name }) => !this.#pieces.has(name) && !this.#failures.has(name));
  }

  close() {
    this.#closing.abort();
  }

  /** @param {string} name @returns {Chunk | undefined} */
  chunkNamed(name) {
    const [, x, y] = /_(-?\d+)_(-?\d+)$/.exec(name) ?? [];
    const chunk = this.#chunkAt(Number(x), Number(y));
    return chunk.name === name ? chunk : undefined;
  }

  /** @param {Chunk} chunk */
  async load({ name, area }) {
    const piece = this.#pieces.get(name) ?? new Piece(await this.bundle.loadMap(name, this.#closing.signal), this.dialect, area);
    this.#pieces.set(name, piece);
    return piece;
  }

  /** @param {Area} area */
  piecesIn(area) {
    return this.#chunksIn(area).flatMap(({ name }) => this.#pieces.get(name) ?? []);
  }

  /** @param {Frame} frame */
  drawOver(frame) {
    const middle = middleOf(frame.cells);
    this.#wanted = this.#chunksIn(frame.cells).sort((a, b) => distanceTo(a.area, middle) - distanceTo(b.area, middle));
    for (const { name, area } of this.#wanted) {
      const piece = this.#pieces.get(name);
      if (piece && this.#pieces.delete(name)) this.#pieces.set(name, piece);
      const part = !piece && overlapOf(area, frame.cells);
      if (!part) continue;
      outline(frame, area, '#56536e', { thickness: 1, fill: 0.15 });
      drawLabel(frame, middleOf(part), this.#failures.get(name) ?? 'Loading…');
    }
    for (const name of [...this.#pieces.keys()].slice(0, -this.#wanted.length - SPARE_CHUNKS)) this.#pieces.delete(name);
    this.#ask();
  }

  #ask() {
    const lacking = this.#wanted.filter(({ name }) => ![this.#pieces, this.#coming, this.#failures].some((known) => known.has(name)));
    for (const chunk of this.#closing.signal.aborted ? [] : lacking.slice(0, REQUESTS_AT_ONCE - this.#coming.size)) {
      this.#coming.add(chunk.name);
      this.load(chunk).catch((error) => {
        const { message, mayPass } = Problem.from(error);
        this.#failures.set(chunk.name, message);
        if (mayPass) setTimeout(() => this.#failures.delete(chunk.name) && this.onChange(), RETRY_MS);
      }).then(() => {
        this.#coming.delete(chunk.name);
        this.onChange();
      });
    }
  }

  /** @param {number} x @param {number} y @returns {Chunk} */
  #chunkAt(x, y) {
    const { chunkName, chunkSize: size } = this.world;
    return { name: chunkName.replace('{x}_{y}', `${x}_${y}`), area: { x: x * size, y: y * size, width: size, height: size } };
  }

  /** @param {Area} area */
  #chunksIn({ x, y, width, height }) {
    /** @param {number} from @param {number} length */
    const range = (from, length) => {
      const [first, last] = [from, from + length - 1].map((cell) => Math.floor(cell / this.world.chunkSize));
      return Array.from({ length: last - first + 1 }, (_, step) => first + step).filter((own) => Math.abs(own) <= this.world.farthestChunk);
    };
    return range(y, height).flatMap((row) => range(x, width).map((column) => this.#chunkAt(column, row)));
  }
}
