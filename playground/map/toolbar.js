// The choice of tool, and the buttons beside it.

import { find, IS_BY_TOUCH } from '../lib/dom.js';
import { isKept, kept, whyNoAreas, whyNoPins } from '../state/directing.js';
import { withConfig } from '../state/work.js';
import { Atlas } from './atlas.js';
import { areaTool, pinTool } from './directing-tools.js';
import { Walker } from './walker.js';

/** @import { Stage, Tool } from './stage.js' */

export class Toolbar {
  #chosen = 'look';

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    /** @type {Record<string, Tool>} */
    this.tools = { look: { help: `Drag to pan, ${IS_BY_TOUCH ? 'pinch' : 'scroll'} to zoom` }, area: areaTool(stage), pin: pinTool(stage), walk: new Walker(stage) };
    for (const name of Object.keys(this.tools)) find('button', `tool-${name}`).onclick = () => this.choose(name);
    find('button', 'tool-keep').onclick = () => this.#keep();
    find('button', 'zoom-in').onclick = () => stage.viewport.zoomBy(Math.SQRT2);
    find('button', 'zoom-out').onclick = () => stage.viewport.zoomBy(Math.SQRT1_2);
    find('button', 'zoom-fit').onclick = () => stage.viewport.fit();
  }

  get tool() {
    return this.tools[this.#chosen];
  }

  /** @param {string} name */
  async choose(name) {
    const { stage } = this;
    if (name === 'walk' && stage.scene instanceof Atlas) await stage.open(stage.store.result?.first.name ?? '');
    const reason = this.#whyNot(name);
    if (reason) return stage.store.say(`${reason}.`);
    this.#take(name);
    stage.store.update({ notice: undefined });
    this.tool.enter?.();
    stage.viewport.canvas.focus({ preventScroll: true });
  }

  /** Marks what cannot be used on the scene. A click on that says why. */
  show() {
    for (const name of [...Object.keys(this.tools), 'keep']) find('button', `tool-${name}`).classList.toggle('idle', Boolean(this.#whyNot(name)));
    if (this.#whyNot(this.#chosen) && !this.stage.store.isBusy) this.#take('look');
  }

  /** @param {string} name */
  #take(name) {
    const { stage } = this;
    if (this.#chosen === 'walk' && name !== 'walk') stage.viewport.fit();
    this.#chosen = name;
    for (const own of Object.keys(this.tools)) find('button', `tool-${own}`).ariaPressed = String(own === name);
    stage.viewport.canvas.dataset.tool = name;
    stage.viewport.showsCursor = name !== 'walk';
    stage.viewport.dropDrag();
    stage.point(undefined);
  }

  /** @param {string} name */
  #whyNot(name) {
    const { store, scene } = this.stage;
    if (name === 'look') return undefined;
    if (!scene) return 'There is no map yet';
    if (name === 'walk') return store.result?.bundle.manifest.game ? 'A board is played, not walked' : undefined;
    const reason = name === 'pin' ? whyNoPins(store.whole) : whyNoAreas(store.whole);
    if (reason) return reason;
    if (store.problem || store.work.brokenSince || store.linkProblem) return 'Mend the error first, or undo';
    if (name === 'keep') return isKept(store.config) ? 'This map is kept already' : undefined;
    return scene.name === store.result?.first.name ? undefined : `Only the first map, ${store.result?.first.name}, can be directed`;
  }

  async #keep() {
    const { store, maker } = this.stage;
    const reason = this.#whyNot('keep') ?? (await maker.propose(withConfig(store.work, kept(store.config, store.whole))))?.message;
    store.say(reason ? `${reason}.` : 'This map is now the base. Settings, areas and pins change it only where you drag.');
  }
}
