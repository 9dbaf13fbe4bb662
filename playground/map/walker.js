// The tool that walks a figure over the map at game zoom, by the rules that a game would apply.

import { areaAt, contains, grown, isSameCell, middleOf, moved, nearest, stepOf, STEPS } from '../lib/cells.js';
import { IS_BY_TOUCH } from '../lib/dom.js';
import { drawFigure } from './figure.js';
import { drawRing, MARKER_COLOURS, outline } from './overlay.js';

/** @import { Cell } from '../lib/cells.js' */
/** @import { Stage, Tool } from './stage.js' */
/** @import { Frame } from './viewport.js' */

const STEP_MS = 130;
/** In CSS pixels, on a wide view and on a narrow one. */
const [CELL_SIZE, SMALL_CELL_SIZE] = [48, 32];
/** @type {Record<string, Cell | undefined>} */
const LETTERS = { KeyW: STEPS.up, KeyA: STEPS.left, KeyS: STEPS.down, KeyD: STEPS.right };
/** A click finds no way that leaves the view by more cells than this. */
const DETOUR = 24;

/** @param {KeyboardEvent} event */
const stepFor = (event) => stepOf(event) ?? LETTERS[event.code];

/** @implements {Tool} */
export class Walker {
  help = IS_BY_TOUCH ? 'Tap where to go' : 'Walk with the arrows or WASD, or click where to go. Escape stops';
  /** @type {Cell | undefined} */
  #cell;
  #facing = STEPS.down;
  /** The step under way. @type {{ to: Cell, since: number } | undefined} */
  #step;
  /** The directions whose keys are down, the latest last. @type {Cell[]} */
  #held = [];
  /** The steps still to take. @type {Cell[]} */
  #route = [];
  /** @type {Set<string | undefined>} */
  #keys = new Set();

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    stage.viewport.canvas.onkeyup = (event) => (this.#held = this.#held.filter((step) => step !== stepFor(event)));
    stage.viewport.canvas.addEventListener('blur', () => (this.#held = []));
  }

  /** At `arrival`, or else where a player would start, near the middle of the view. @param {Cell} [arrival] */
  enter(arrival) {
    const { scene, viewport } = this.stage;
    if (!arrival) this.#keys.clear();
    [this.#step, this.#held, this.#route] = [undefined, [], []];
    this.#cell = arrival ? { x: arrival.x, y: arrival.y } : this.#start();
    if (!scene || !this.#cell) return;
    const wanted = viewport.canvas.clientWidth < 600 ? SMALL_CELL_SIZE : CELL_SIZE;
    viewport.lookAt(middleOf(areaAt(this.#cell)), Math.max(1, Math.round((wanted * devicePixelRatio) / scene.tile.width)));
    viewport.moveCursor(this.#cell);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const step = stepFor(event);
    // A key that was down at a door must be pressed anew, or it would lead straight back.
    if (step && !event.repeat) [this.#held, this.#route] = [[...this.#held, step], [step]];
    return Boolean(step);
  }

  /** @param {Cell} goal */
  activate(goal) {
    const [from, within] = [this.#step?.to ?? this.#cell, grown(this.stage.viewport.camera.cellsInSight, DETOUR)];
    if (!from) return;
    /** @type {{ cell: Cell, route: Cell[] }[]} */
    const queue = [{ cell: from, route: [] }];
    const seen = new Set([`${from.x} ${from.y}`]);
    for (const { cell, route } of queue) {
      if (isSameCell(cell, goal)) return void (this.#route = route);
      // No way leads over a door, since that would take the figure through it.
      for (const step of route.length > 0 && this.#markerAt(cell, 'door')?.to ? [] : Object.values(STEPS)) {
        const next = moved(cell, step);
        if (seen.has(`${next.x} ${next.y}`) || !contains(within, next) || this.#obstacleTo(next, step) !== undefined) continue;
        seen.add(`${next.x} ${next.y}`);
        queue.push({ cell: next, route: [...route, step] });
      }
    }
    this.stage.tell(this.#obstacleTo(goal, undefined) || 'There is no way there from here');
  }

  /** Moves on by the clock. It comes before the drawing, since the view follows the figure. */
  advance() {
    const now = performance.now();
    if (this.#step && now - this.#step.since >= STEP_MS) this.#land(this.#step.to);
    const direction = !this.#step && (this.#route.shift() ?? this.#held.at(-1));
    if (direction && this.#cell) {
      const to = moved(this.#cell, (this.#facing = direction));
      const obstacle = this.#obstacleTo(to, direction);
      if (obstacle === undefined) this.#step = { to, since: now };
      else if (obstacle) this.stage.tell(obstacle);
    }
    if (this.#step) this.stage.viewport.lookAt(middleOf(areaAt(this.#place ?? this.#step.to)));
  }

  /** Between the layers below and above a player. @param {Frame} frame */
  drawAmongLayers(frame) {
    const stride = this.#step ? 1 + Math.abs((this.#step.to.x + this.#step.to.y) % 2) : 0;
    if (this.#place) drawFigure(frame, this.#place, this.#facing, stride);
  }

  /** Keys and locks have no art of their own. @param {Frame} frame */
  draw(frame) {
    for (const marker of this.stage.markersIn(frame.cells).filter(({ lock }) => lock && !this.#keys.has(lock))) {
      if (marker.type === 'key') drawRing(frame, marker, MARKER_COLOURS.key ?? '', 0);
      else outline(frame, marker, MARKER_COLOURS.lock ?? '');
    }
  }

  get #place() {
    const [cell, step] = [this.#cell, this.#step];
    return cell && step ? moved(cell, moved(step.to, cell, -1), Math.min(1, (performance.now() - step.since) / STEP_MS)) : cell;
  }

  /** @returns {Cell | undefined} */
  #start() {
    const { scene, viewport: { camera } } = this.stage;
    const area = scene?.mostCellsAcross ? camera.cellsInSight : scene?.home;
    if (!area) return undefined;
    const markers = this.stage.markersIn(area).filter((marker) => contains(area, marker));
    const marked = markers.find(({ type }) => type === 'spawn') ?? nearest(markers.filter(({ type }) => type === 'arrival'), camera.middle);
    if (marked) return { x: marked.x, y: marked.y };
    const cells = Array.from({ length: area.width * area.height }, (_, at) => areaAt({ x: area.x + (at % area.width), y: area.y + Math.floor(at / area.width) }));
    return nearest(cells.filter((cell) => this.#obstacleTo(cell, undefined) === undefined), camera.middle);
  }

  /** @param {Cell} cell */
  #land(cell) {
    const { stage } = this;
    [this.#cell, this.#step] = [cell, undefined];
    stage.viewport.lookAt(middleOf(areaAt(cell)));
    stage.viewport.moveCursor(cell);
    const [key, door] = [this.#markerAt(cell, 'key'), this.#markerAt(cell, 'door')];
    if (key && !this.#keys.has(key.lock)) stage.tell(`You have found the key "${key.lock}"`);
    if (key) this.#keys.add(key.lock);
    if (!door?.to) return;
    [this.#held, this.#route] = [[], []];
    stage.goThrough(door);
  }

  /** @param {Cell} cell @param {string} type */
  #markerAt(cell, type) {
    return this.stage.markersIn(areaAt(cell)).find((marker) => marker.type === type);
  }

  /** Nothing if the cell can be entered; else what to say, which for a plain wall is empty. @param {Cell} cell @param {Cell | undefined} step */
  #obstacleTo(cell, step) {
    if (!this.stage.scene?.piecesIn(areaAt(cell)).some((piece) => piece.isOpen(cell))) return '';
    const [lock, oneWay] = [this.#markerAt(cell, 'lock'), this.#markerAt(cell, 'one-way')];
    if (lock && !this.#keys.has(lock.lock)) return `Locked: it needs the key "${lock.lock}"`;
    return oneWay && step && !isSameCell(STEPS[oneWay.toward ?? ''] ?? step, step) ? 'This door opens only from the other side' : undefined;
  }
}
