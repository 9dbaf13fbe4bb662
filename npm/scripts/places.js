import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A path in the package's folder. @param {string[]} parts */
export const at = (...parts) => path.join(ROOT, 'npm', ...parts);
