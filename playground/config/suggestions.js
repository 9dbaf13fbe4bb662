// The list of completions under the line that is being typed.

import { fill, h } from '../lib/dom.js';

/** @import { Suggestion } from './completion.js' */

export class SuggestionList {
  #list = h('ul', { id: 'suggestions', role: 'listbox', ariaLabel: 'Completions' });
  #help = h('p', { className: 'note' });
  element = h('div', { className: 'suggestions', hidden: true, onmousedown: (event) => event.preventDefault() }, this.#list, this.#help);
  /** @type {Suggestion[]} */
  #suggestions = [];
  #active = 0;
  /** @type {(suggestion: Suggestion) => void} */
  #accept = () => {};

  /** @param {HTMLElement} owner It keeps the focus. */
  constructor(owner) {
    this.owner = owner;
    owner.setAttribute('aria-controls', this.#list.id);
  }

  /** @param {Suggestion[]} suggestions @param {number} top @param {(suggestion: Suggestion) => void} accept */
  open(suggestions, top, accept) {
    if (suggestions.length === 0) return this.close();
    [this.#suggestions, this.#accept] = [suggestions, accept];
    fill(this.#list, ...suggestions.map((own, index) => h('li', { id: `suggestion-${index}`, role: 'option', onclick: () => accept(own) }, own.label)));
    this.element.style.top = `${top}px`;
    this.element.hidden = false;
    this.#activate(0);
    this.element.scrollIntoView({ block: 'nearest' });
  }

  close() {
    this.element.hidden = true;
    this.owner.removeAttribute('aria-activedescendant');
  }

  /** True if it has used the key. @param {KeyboardEvent} event */
  key({ key }) {
    const { length } = this.#suggestions;
    if (this.element.hidden) return false;
    if (key === 'ArrowDown' || key === 'ArrowUp') this.#activate((this.#active + (key === 'ArrowUp' ? length - 1 : 1)) % length);
    else if (key === 'Enter' || key === 'Tab') this.#accept(this.#suggestions[this.#active]);
    else if (key === 'Escape') this.close();
    else return false;
    return true;
  }

  /** @param {number} index */
  #activate(index) {
    const options = [...this.#list.children];
    this.#active = index;
    options.forEach((option, own) => (option.ariaSelected = String(own === index)));
    options[index].scrollIntoView({ block: 'nearest' });
    this.owner.setAttribute('aria-activedescendant', options[index].id);
    fill(this.#help, this.#suggestions[index].help?.replaceAll('`', ''));
  }
}
