// Keeps the work where the browser will give it back: each step in the history, undo in the tab, hidden games beyond the tab.

import { hiddenIfSecret } from '../games/record.js';
import { isSame } from '../lib/json.js';
import { rollSeed } from '../lib/seeds.js';
import { linkTo, readLink } from './link.js';
import { Store } from './store.js';

/** @import { Problem } from '../lib/problem.js' */
/** @import { Presets } from './presets.js' */
/** @import { Work } from './work.js' */

const FIRST_PRESET = 'village';
const STEPS = 'tilewright.steps';
const GAME = 'tilewright.game.';

/** A browser may forbid storage, have it full, or limit how often the history changes. @template T @param {() => T} use */
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** The hidden games that were left unfinished, the latest first. @returns {Work[]} */
export const keptGames = () => ifAllowed(() => Object.keys(localStorage).filter((key) => key.startsWith(GAME)).sort().reverse()
  .map((key) => JSON.parse(localStorage[key]))) ?? [];

/** @param {Work} work */
export const forgetGame = ({ hidden }) => ifAllowed(() => localStorage.removeItem(GAME + hidden?.id));

/** A store with the work of the address, which from now on is kept. @param {Presets} presets */
export function openStore(presets) {
  const steps = ifAllowed(() => JSON.parse(sessionStorage[STEPS]));
  const { work, problem } = workOfAddress(presets, {});
  const store = new Store(presets, work);
  store.linkProblem = problem;
  if (steps) Object.assign(store, isSame(steps.work, work) ? steps : { past: [...steps.past, steps.work] });

  /** @type {Work | undefined} */
  let kept;
  let isInPlace = true;
  store.subscribe(() => {
    if (store.work === kept || store.linkProblem) return;
    keep(store, isInPlace || store.isSameStep);
    if (kept && !isInPlace && !store.work.hidden) forgetGame(kept);
    [kept, isInPlace] = [store.work, false];
  });
  window.onpopstate = () => {
    // Their buttons were meant for the work that is being left.
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
    const { work: found, problem: linkProblem } = workOfAddress(presets, store.work.files);
    isInPlace = true;
    const isStep = !linkProblem && !store.linkProblem && !store.work.hidden;
    if (isStep && isSame(found, store.past.at(-1))) store.undo();
    else if (isStep && isSame(found, store.future.at(-1))) store.redo();
    else store.change(found, undefined, { linkProblem });
  };
  window.onstorage = ({ key, newValue }) => {
    if (key !== GAME + store.work.hidden?.id) return;
    if (newValue) store.change(JSON.parse(newValue));
    else store.say('This game was finished, left or discarded in another tab.');
  };
  return store;
}

/** @param {Presets} presets @param {Work['files']} files Those that a link may need. @returns {{ work: Work, problem?: Problem }} */
function workOfAddress(presets, files) {
  const work = history.state?.work;
  // A game may have gone on in another tab.
  if (work) return { work: keptGames().find(({ hidden }) => hidden?.id === work.hidden?.id) ?? work };
  // The first release kept a hidden game's config as the whole state.
  const { config, problem } = location.hash ? readLink(location.hash) : { config: { preset: FIRST_PRESET, ...history.state }, problem: undefined };
  const opened = { config: { ...config, seed: config.seed ?? rollSeed() }, files };
  return { work: hiddenIfSecret(opened, presets.whole(config)), problem };
}

/** @param {Store} store @param {boolean} isSameEntry */
function keep({ work, past, future }, isSameEntry) {
  const address = work.hidden ? location.pathname + location.search : linkTo(work.config);
  ifAllowed(() => history[isSameEntry ? 'replaceState' : 'pushState']({ work }, '', address));
  if (work.hidden) return void ifAllowed(() => localStorage.setItem(GAME + work.hidden?.id, JSON.stringify(work)));
  // Where all steps do not fit, the latest may.
  [past.length, 10, 0].some((count) => ifAllowed(() => (sessionStorage[STEPS] = JSON.stringify({ work, past: past.slice(Math.max(0, past.length - count)), future }))));
}
