// The rules of a game, page by page, each with a board to try it on. The engine plays those as it does any game.

import { openDialog, untilClosed } from '../lib/dialogs.js';
import { button, fill, h, note } from '../lib/dom.js';
import { Problem } from '../lib/problem.js';
import { FleetEditor } from './fleet-editor.js';
import { reasonOf } from './record.js';
import { headlineOf, moveList } from './summary.js';

/** @import { Engine } from '../engine/engine.js' */
/** @import { Json } from '../lib/json.js' */
/** @import { Game, Host, Lesson, Memory, Rules } from './game.js' */

/** @param {Engine} engine @param {Rules<any>} rules @param {Game} game */
export function openCodex(engine, rules, game) {
  const lessons = rules.lessonsFor(game);
  const page = h('article', { className: 'lesson' });
  const tabs = lessons.map((lesson, index) => button(lesson.title, () => turnTo(index), { className: 'quiet' }));
  const closed = untilClosed(openDialog('codex', 'How to play', h('nav', { ariaLabel: 'Rules' }, ...tabs), page));
  let leaving = new AbortController();

  /** @param {number} index */
  function turnTo(index) {
    const [lesson, next] = [lessons[index], lessons.at(index + 1)];
    leaving.abort();
    leaving = new AbortController();
    tabs.forEach((tab, own) => (tab.ariaCurrent = String(own === index)));
    const trial = h('div', { className: 'play' });
    const onward = next && button(`Next: ${next.title}`, () => {
      turnTo(index + 1);
      tabs[index + 1].focus();
    });
    const again = button('Start again', () => {
      turnTo(index);
      tabs[index].focus();
    });
    fill(page, h('p', {}, lesson.text), h('p', { className: 'task' }, lesson.task), trial, h('div', { className: 'row' }, again, onward));
    if (lesson.keys) return runTrial(trial, { engine, rules, preset: game.kind, signal: AbortSignal.any([closed, leaving.signal]) }, lesson.keys);
    const editor = new FleetEditor([], () => {}, async () => undefined);
    editor.ready.hidden = true;
    fill(trial, ...editor.boards, editor.controls);
  }
  turnTo(0);
}

/**
 * The learner has seat 1, and the trial ends with their turn.
 * @param {HTMLElement} element @param {{ engine: Engine, rules: Rules<any>, preset: string, signal: AbortSignal }} codex @param {NonNullable<Lesson['keys']>} keys
 */
async function runTrial(element, { engine, rules, preset, signal }, keys) {
  /** @type {Json[]} */
  let moves = keys.moves ?? [];
  /** @type {Memory} */
  const memory = {};
  /** @type {Host} */
  const host = {
    tryOut: async (more, own) =>
      (await engine.manifest({ config: { preset, seed: 1, [rules.key]: { ...keys, moves, ...more } }, files: new Map() }, own)).game,
    play: (move) => (element.ariaBusy === 'true' ? Promise.resolve(undefined) : advance([...moves, move], true)),
  };

  /** @param {Json[]} record @param {boolean} isPlayed */
  async function advance(record, isPlayed) {
    element.ariaBusy = 'true';
    /** @type {Game | Problem} */
    const game = await host.tryOut({ moves: record }, signal).catch(Problem.from);
    element.ariaBusy = 'false';
    if (game instanceof Problem) return reasonOf(game);
    moves = record;
    // The learner's side stays where it is when the turn passes.
    const position = rules.show(game.turn === 1 ? game : { ...game, turn: null }, game.turn === 1 ? host : undefined, memory);
    const outcome = game.turn === 1 ? undefined : h('p', { className: 'outcome' }, game.turn ? 'That ends your turn.' : `${headlineOf(game, rules)}.`);
    const told = moveList(game, rules, game.moves.slice(keys.moves?.length ?? 0));
    fill(element, position.boards[0], h('div', { className: 'stack' }, position.controls, outcome, rules.endingOf(game), told));
    if (isPlayed) position.focus();
  }

  const reason = await advance(moves, false);
  if (reason) fill(element, note(`The board could not be made: ${reason}`));
}
