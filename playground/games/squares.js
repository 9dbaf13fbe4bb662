// A board as a grid of buttons with its labels. Tab stops on one square, the cursor, which the arrows move.

import { clamp, moved, stepOf } from '../lib/cells.js';
import { fill, h } from '../lib/dom.js';
import { cellOf, squareAt } from './game.js';

/** @import { Child } from '../lib/dom.js' */
/**
 * @typedef {object} Listener
 * @property {(square: string) => void} [pick] A click, Enter or Space.
 * @property {(square: string | undefined) => void} [point] The pointer or the cursor is there.
 * @property {(event: KeyboardEvent) => boolean} [key] Sees each key first; true if it has used it.
 */

export class Squares {
  /** @type {Map<string, HTMLButtonElement>} */
  buttons = new Map();
  /** @type {Listener} */
  listener = {};
  cursor = 'A1';
  /** @type {Map<string, string>} */
  #looks = new Map();

  /** @param {number} width @param {number} height @param {string} label */
  constructor(width, height, label) {
    this.width = width;
    this.height = height;
    const cells = [h('i'), ...Array.from({ length: width }, (_, x) => h('i', { ariaHidden: 'true' }, squareAt({ x, y: 0 })[0]))];
    for (let y = 0; y < height; y++) {
      cells.push(h('i', { ariaHidden: 'true' }, String(y + 1)), ...Array.from({ length: width }, (_, x) => this.#add(squareAt({ x, y }))));
    }
    this.element = h('div', { className: 'squares', role: 'group', ariaLabel: label }, ...cells);
    this.element.style.setProperty('--columns', String(width));
    this.element.addEventListener('keydown', (event) => this.#key(event) && event.preventDefault());
    this.element.onpointerleave = () => this.listener.point?.(undefined);
    this.moveCursor('A1');
  }

  /** @param {string} square @param {string} className @param {string} description @param {Child[]} children */
  draw(square, className, description, ...children) {
    const [button, look] = [this.buttons.get(square), `${className}|${description}`];
    // What is under a pointer that is down must stay, or its click is lost.
    if (!button || this.#looks.get(square) === look) return;
    this.#looks.set(square, look);
    fill(Object.assign(button, { className, ariaLabel: `${square}, ${description}` }), ...children);
  }

  /** @param {string} square */
  moveCursor(square) {
    const { x, y } = cellOf(square);
    this.buttons.get(this.cursor)?.setAttribute('tabindex', '-1');
    this.cursor = squareAt({ x: clamp(x, 0, this.width - 1), y: clamp(y, 0, this.height - 1) });
    this.buttons.get(this.cursor)?.setAttribute('tabindex', '0');
  }

  focus() {
    this.buttons.get(this.cursor)?.focus({ preventScroll: true });
  }

  /** @param {{ clientX: number, clientY: number }} point */
  squareUnder({ clientX, clientY }) {
    const button = document.elementsFromPoint(clientX, clientY).find((element) => element.parentElement === this.element);
    return button instanceof HTMLButtonElement ? button.dataset.square : undefined;
  }

  /** @param {string} square */
  #add(square) {
    const onclick = () => {
      this.moveCursor(square);
      this.focus();
      this.listener.pick?.(square);
    };
    const point = () => this.listener.point?.(square);
    const button = h('button', { type: 'button', tabIndex: -1, onclick, onpointerenter: point, onfocus: point });
    button.dataset.square = square;
    this.buttons.set(square, button);
    return button;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    const step = stepOf(event);
    if (!step) return this.listener.key?.(event) ?? false;
    const { x, y } = moved(cellOf(this.cursor), step);
    this.moveCursor(squareAt({ x: Math.max(0, x), y: Math.max(0, y) }));
    this.focus();
    return true;
  }
}
