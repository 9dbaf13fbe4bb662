// Offers the hidden games that were left unfinished, as by closing the tab.

import { ask } from '../lib/dialogs.js';
import { button, fill, find, h } from '../lib/dom.js';
import { forgetGame, keptGames } from '../state/keeper.js';

/** @import { Store } from '../state/store.js' */
/** @import { Work } from '../state/work.js' */

/** @param {Store} store */
export function offerKeptGames(store) {
  const bar = find('div', 'waiting');
  const show = () => {
    const games = store.work.hidden ? [] : keptGames();
    fill(bar, ...games.map(rowOf)).hidden = games.length === 0;
  };
  /** @param {Work} game */
  const rowOf = (game) => {
    const discard = async () => {
      if (await ask('Discard the game?', 'It will not be offered again.', 'Discard')) forgetGame(game);
      show();
    };
    const kind = store.presets.whole(game.config).layout === 'word-board' ? 'word game' : 'battle';
    const begun = new Date(Number(game.hidden?.id)).toLocaleString([], { dateStyle: 'short', timeStyle: 'short' });
    return h('p', {}, h('span', {}, `A ${kind} of ${begun} is unfinished.`),
      button('Go on with it', () => store.change(game), { className: 'primary' }), button('Discard it', discard, { className: 'quiet' }));
  };
  // This tab changes which games are kept only as it enters or leaves one.
  /** @type {boolean | undefined} */
  let wasInGame;
  store.subscribe(() => {
    const isInGame = Boolean(store.work.hidden);
    if (isInGame !== wasInGame) show();
    wasInGame = isInGame;
  });
  addEventListener('storage', show);
}
