// The controls that act on the whole work: preset, seed, undo, and taking the maps away.

import { withoutMoves } from '../games/record.js';
import { fill, find, h } from '../lib/dom.js';
import { format, isSame } from '../lib/json.js';
import { rollSeed, seedFrom } from '../lib/seeds.js';
import { isKept } from '../state/directing.js';
import { linkTo } from '../state/link.js';
import { firstPreset } from '../state/presets.js';
import { withOnlyConfig } from '../state/work.js';
import { compareSeeds } from './compare.js';
import { copy, curlCall, download } from './sharing.js';

/** @import { Engine } from '../engine/engine.js' */
/** @import { Intake } from '../files/intake.js' */
/** @import { Seed } from '../lib/seeds.js' */
/** @import { Store } from '../state/store.js' */
/** @import { Work } from '../state/work.js' */

const KEPT = 'This map is kept, so no seed changes it. Choose Area and drag over what is to be rolled, or undo.';

export class Header {
  #preset = find('select', 'preset');
  #seed = find('input', 'seed');

  /** @param {Store} store @param {Engine} engine @param {Intake} intake */
  constructor(store, engine, intake) {
    this.store = store;
    fill(this.#preset, ...store.presets.list.map(({ name }) => h('option', { value: name }, name)), h('option', { value: '', hidden: true }, 'none'));
    this.#preset.onchange = () => this.#choosePreset(this.#preset.value);
    this.#seed.oninput = () => this.#seed.value && this.#changeSeed(seedFrom(this.#seed.value), this.#seed);
    this.#seed.onblur = () => (this.#seed.value = String(store.config.seed));
    const withFiles = (/** @type {string} */ remark) => (Object.keys(store.work.files).length > 0 ? remark : '');
    /** @type {Record<string, () => unknown>} */
    const actions = {
      roll: () => {
        this.#changeSeed(rollSeed());
        intake.checkDisk();
      },
      undo: () => store.undo(),
      redo: () => store.redo(),
      'open-compare': () => (isKept(store.config) ? store.say(KEPT)
        : compareSeeds(engine, { ...store.jobOf(), config: withoutMoves(store.config) }, (seed) => this.#changeSeed(seed))),
      expand: () => store.change(withOnlyConfig(store.work, store.presets.writtenOut(store.config))),
      reset: () => this.#reset(),
      'save-config': () => {
        download(new Blob([`${format(store.config)}\n`]), `${this.#stem()}.json`);
        const { learning } = intake;
        if (learning.hasFindings) store.say('Put it beside your files, with the art unpacked into a folder "learned".', { 'Download the art': () => learning.saveArt() });
      },
      share: () => copy('A link to this map', linkTo(store.config), withFiles('Your files are not in the link: send them with it.')),
      curl: () => copy('The same request with curl', curlCall(store.jobOf(), `${this.#stem()}.zip`), withFiles('Run it in the folder of your files.')),
      download: () => this.#download(),
    };
    for (const [id, act] of Object.entries(actions)) find('button', id).onclick = act;
    find('button', 'curl').hidden = engine.isLocal;
    document.onkeydown = (event) => this.#shortcut(event);
    store.subscribe(() => this.#show());
  }

  #show() {
    const { work, config, typist, past, future, linkProblem, currentResult } = this.store;
    document.body.classList.toggle('secret', Boolean(work.hidden));
    this.#preset.value = (!linkProblem && firstPreset(config)) || '';
    if (typist !== this.#seed || document.activeElement !== this.#seed) this.#seed.value = work.hidden || linkProblem ? '' : String(config.seed);
    fill(find('button', 'roll'), config.baseMap && config.areas?.length > 0 ? 'Roll the area' : 'Roll');
    const isReadable = !work.brokenSince && !linkProblem;
    const usable = {
      undo: past.length > 0,
      redo: future.length > 0,
      expand: isReadable && config.preset,
      reset: firstPreset(config) || work.origin,
      'save-config': isReadable,
      share: isReadable,
      curl: isReadable,
      download: currentResult,
    };
    for (const [id, isUsable] of Object.entries(usable)) find('button', id).disabled = !isUsable;
  }

  /** Each preset comes back as it was left. @param {string} preset */
  #choosePreset(preset) {
    const { store } = this;
    const { work, config, past, linkProblem } = store;
    /** @param {Work} own */
    const hasChanges = (own) => Boolean(own.brokenSince) || Object.keys(own.config).some((key) => key !== 'preset' && key !== 'seed');
    const last = past.findLast((own) => firstPreset(own.config) === preset);
    const earlier = last && hasChanges(last) ? last : undefined;
    store.change(earlier ? { ...earlier, files: { ...earlier.files, ...work.files } } : { ...withOnlyConfig(work, { preset }), origin: undefined });
    if (earlier) store.say(`${preset} is as you left it.`, { Reset: () => this.#reset() });
    else if (!linkProblem && hasChanges(work)) store.say(`Your settings stay with ${firstPreset(config) ?? 'the config before'}.`, { 'Go back to them': () => store.undo() });
  }

  #reset() {
    const { store } = this;
    store.change(withOnlyConfig(store.work, store.work.origin?.config ?? { preset: firstPreset(store.config) }));
    store.say('The settings are reset.', { 'Bring them back': () => store.undo() });
  }

  /** @param {Seed} seed @param {Element} [typist] */
  #changeSeed(seed, typist) {
    const { store } = this;
    if (isKept(store.config)) return store.say(KEPT);
    const [config, unplayed] = [store.config, withoutMoves(store.config)];
    store.changeConfig({ ...unplayed, seed }, typist);
    if (!isSame(config, unplayed)) store.say('Another seed is another game, so this one has no moves yet.', { 'Back to the last game': () => store.undo() });
  }

  async #download() {
    const name = `${this.#stem()}.zip`;
    const zip = await this.store.currentResult?.bundle.output.zip();
    if (zip) download(zip, name);
  }

  #stem() {
    const { config, work } = this.store;
    return [firstPreset(config) ?? 'maps', ...(work.hidden ? [] : [config.seed])].join('-').replace(/[^\w-]+/g, '_');
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    const target = /** @type {Element} */ (event.target);
    const key = event.key?.toLowerCase();
    if (event.defaultPrevented || event.altKey || target.closest('dialog, #table input')) return;
    if (event.ctrlKey || event.metaKey) {
      if (key !== 'z' && key !== 'y') return;
      event.preventDefault();
      if (key === 'y' || event.shiftKey) this.store.redo();
      else this.store.undo();
    } else if (key === 'r' && !target.closest('input:not([type=checkbox]), select, textarea, .playing, .secret')) {
      find('button', 'roll').click();
    }
  }
}
