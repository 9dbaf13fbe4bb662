// Takes files from a drop or a file chooser.

import { find } from '../lib/dom.js';

/** @typedef {{ path: string, open: () => Promise<File> }} Source For a dropped folder, `open` gives the file as it is on disk now. */

const SKIPPED = /(^|\/)(\.|node_modules(\/|$))/;

/** @param {(sources: Promise<Source[]>) => void} onFiles */
export function listenForFiles(onFiles) {
  for (const input of [find('input', 'pick-files'), find('input', 'pick-folder')]) {
    input.onchange = () => {
      onFiles(Promise.resolve(tidied([...input.files ?? []].map(sourceOf))));
      input.value = '';
    };
  }
  /** @param {DragEvent} event @param {boolean} isOver */
  const track = (event, isOver) => {
    if (!event.dataTransfer?.types.includes('Files')) return false;
    event.preventDefault();
    document.body.classList.toggle('dropping', isOver);
    return true;
  };
  document.ondragover = (event) => void track(event, true);
  document.ondragleave = (event) => void track(event, false);
  document.ondrop = (event) => {
    if (track(event, false)) onFiles(Promise.all([...event.dataTransfer?.items ?? []].map(readItem)).then((found) => tidied(found.flat())));
  };
}

/** @param {File} file @returns {Source} */
const sourceOf = (file) => ({ path: file.webkitRelativePath || file.name, open: async () => file });

/** Configs name files from inside their folder. @param {Source[]} sources */
function tidied(sources) {
  const folder = /^[^/]+\//.exec(sources[0]?.path ?? '')?.[0] ?? '';
  const length = sources.every(({ path }) => path.startsWith(folder)) ? folder.length : 0;
  return sources.map((source) => ({ ...source, path: source.path.slice(length) })).filter(({ path }) => !SKIPPED.test(path));
}

/** @param {DataTransferItem} item @returns {Promise<Source[]>} */
async function readItem(item) {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  if (entry?.isDirectory) return readEntry(entry);
  return file ? [sourceOf(file)] : [];
}

/** @param {FileSystemEntry} entry @returns {Promise<Source[]>} */
async function readEntry(entry) {
  if (entry.isFile) {
    return [{ path: entry.fullPath.slice(1), open: () => new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject)) }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  // A folder is read in batches, and an empty one is the last.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return found;
    found.push(...(await Promise.all(batch.filter(({ name }) => !SKIPPED.test(name)).map(readEntry))).flat());
  }
}
