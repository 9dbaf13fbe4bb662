// Shows the report of `learn`. It has only the Markdown that is read here: headings, tables, lists and plain lines.

import { h } from '../lib/dom.js';

/** A section for each heading below the title. @param {string} text */
export const sectionsOf = (text) => text.split(/^## /m).slice(1).map((section) => {
  const [title, ...lines] = section.split('\n').filter(Boolean);
  const [head, , ...rows] = lines.filter((line) => line.startsWith('|')).map((line) => line.split('|').slice(1, -1));
  const items = lines.filter((line) => line.startsWith('- ')).map((line) => h('li', {}, line.slice(2)));
  /** @param {'th' | 'td'} tag @param {string[]} cells */
  const row = (tag, cells) => h('tr', {}, ...cells.map((cell) => h(tag, {}, cell.trim())));
  const content = head ? h('table', {}, row('th', head), ...rows.map((cells) => row('td', cells))) : h('ul', {}, ...items);
  return h('details', {}, h('summary', {}, `${title} (${head ? rows.length : items.length})`), content);
});
