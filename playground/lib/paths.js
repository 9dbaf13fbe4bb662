// Paths of files, always with `/`.

/** With its last slash, or empty. @param {string} path */
const folderOf = (path) => path.slice(0, path.lastIndexOf('/') + 1);

/** @param {string} path */
export const nameOf = (path) => path.slice(folderOf(path).length);

/** The path of what the file `from` calls `path`. @param {string} from @param {string} path */
export function resolve(from, path) {
  /** @type {string[]} */
  const parts = [];
  for (const part of `${folderOf(from)}${path}`.split(/[/\\]/).filter((own) => own && own !== '.')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else parts.push(part);
  }
  return parts.join('/');
}
