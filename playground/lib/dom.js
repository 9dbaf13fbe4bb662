// The page builds its elements only through `h`, which never parses HTML, so users' text stays text.

/** @typedef {Node | string | false | null | undefined} Child */

export const IS_BY_TOUCH = matchMedia('(pointer: coarse)').matches;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[Tag]>>} properties
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, properties = {}, ...children) {
  return fill(Object.assign(document.createElement(tag), properties), ...children);
}

/**
 * Replaces an element's children; those that are false or absent are left out.
 * @template {Element} Parent
 * @param {Parent} parent @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.filter((child) => typeof child === 'string' || child instanceof Node));
  return parent;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} id
 */
export function find(tag, id) {
  return /** @type {HTMLElementTagNameMap[Tag]} */ (document.querySelector(`${tag}#${id}`));
}

/** @param {string} label @param {() => void} onclick @param {Partial<HTMLButtonElement>} properties */
export const button = (label, onclick, properties = {}) => h('button', { type: 'button', onclick, ...properties }, label);

/** @param {HTMLCanvasElement} canvas */
export const contextOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));

/** Makes a tab list work: a click or an arrow key shows the panel that a tab controls. @param {HTMLElement} list */
export function setUpTabs(list) {
  const tabs = [...list.querySelectorAll('button')];
  tabs.forEach((tab) => {
    tab.onclick = () => tabs.forEach((other) => {
      other.ariaSelected = String(other === tab);
      other.tabIndex = other === tab ? 0 : -1;
      find('section', other.getAttribute('aria-controls') ?? '').classList.toggle('chosen', other === tab);
    });
    tab.onkeydown = ({ key }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const shown = tabs.filter((other) => other.checkVisibility());
      const next = step ? shown.at((shown.indexOf(tab) + step) % shown.length) : undefined;
      next?.focus();
      next?.click();
    };
  });
}

/** @param {string} text */
export const note = (text) => h('p', { className: 'note' }, text);

/** Sets an element's text, unless it has that already: a live region would read it out again. @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** `a, b and c`. @param {string[]} words */
export const listed = (words) => new Intl.ListFormat('en-GB').format(words);

/** `1 map`, `2 maps`. @param {number} number @param {string} noun */
export const count = (number, noun) => `${number} ${noun}${number === 1 ? '' : 's'}`;
