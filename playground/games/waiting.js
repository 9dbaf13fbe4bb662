// Offers the hidden games that were left unfinished, as by closing the tab.

import { ask } from '../lib/dialogs.js';
import { button, fill, find, h } from '../lib/dom.js';
import { forgetGame, keptGames } from '../state/keeper.js';

/** @import { Store } from '../state/store.js' */

/** @param {Store} store */
export function offerKeptGames(store) {
  const bar = find('div', 'waiting');
  /** @type {string | undefined | null} */
  let offered = null;
  const show = () => {
    const game = store.work.hidden ? undefined : keptGames().at(0);
    if (offered === game?.hidden?.id) return;
    offered = game?.hidden?.id;
    bar.hidden = !game;
    if (!game) return;
    const discard = async () => {
      if (await ask('Discard the game?', 'It cannot be brought back.', 'Discard')) forgetGame(game);
      show();
    };
    const kind = store.presets.whole(game.config).layout === 'word-board' ? 'word game' : 'battle';
    const resume = () => store.change(keptGames().find(({ hidden }) => hidden?.id === offered) ?? game);
    fill(bar, h('span', {}, `A ${kind} of ${new Date(Number(offered)).toLocaleString()} is unfinished.`),
      button('Go on with it', resume, { className: 'primary' }), button('Discard it', discard, { className: 'quiet' }));
  };
  store.subscribe(show);
}
