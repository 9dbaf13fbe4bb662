// Ways to take a map away: a file, and text to copy.

import { openDialog } from '../lib/dialogs.js';
import { fill, h } from '../lib/dom.js';

/** @import { Job } from '../engine/engine.js' */

/** @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Copies `text`, and shows it too: the clipboard is closed to pages on plain HTTP. @param {string} title @param {string} text @param {string} remark */
export async function copy(title, text, remark) {
  const box = h('textarea', { ariaLabel: title, readOnly: true, value: text, rows: Math.min(12, text.split('\n').length + 2) });
  const outcome = h('span', { role: 'status' });
  openDialog('copied', title, box, h('p', { className: 'note' }, outcome, ` ${remark}`));
  box.select();
  try {
    await navigator.clipboard.writeText(text);
    fill(outcome, 'Copied.');
  } catch {
    fill(outcome, 'Selected, for you to copy.');
  }
}

/** The shell command that fetches the page's zip from the service. @param {Job} job @param {string} zipName */
export function curlCall({ config, files }, zipName) {
  /** @param {string} text */
  const quote = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  /** Inside --form, curl needs quotes of its own around an unusual name. @param {string} name */
  const partFor = (name) => {
    const quoted = `"${name.replace(/["\\]/g, '\\$&')}"`;
    return /^[\w/-]+\.\w+$/.test(name) ? `${name}=@${name}` : `file=@${quoted};filename=${quoted}`;
  };
  const json = JSON.stringify(config);
  const body = files.size === 0
    ? ["--header 'Content-Type: application/json'", `--data ${quote(json)}`]
    : [`--form-string ${quote(`config=${json}`)}`, ...[...files.keys()].map((name) => `--form ${quote(partFor(name))}`)];
  const url = new URL('v1/maps?format=zip', document.baseURI).href;
  return [`curl --fail-with-body ${quote(url)}`, ...body, `--output ${quote(zipName)}`].join(' \\\n  ');
}
