/** @typedef {{ code: string, message: string, pointer?: string | null, file?: string | null, hint?: string | null }} Problem */

/** Why a call was refused. `message` has all of it in one line, and the fields have its parts. */
export class TilewrightError extends Error {
  /** @param {Problem} problem @param {{ cause?: unknown }} [options] */
  constructor({ code, message, pointer, file, hint }, options) {
    super([pointer, file, message].filter(Boolean).join(': ') + (hint ? `; ${hint}` : ''), options);
    this.name = 'TilewrightError';
    /** A stable name for the cause, such as `map-too-small`. */
    this.code = code;
    /** What is wrong, without the place and the hint. */
    this.detail = message;
    /** The JSON pointer of the config key at fault, if one is. */
    this.pointer = pointer ?? undefined;
    /** The input file at fault, if one is. */
    this.file = file ?? undefined;
    /** What to try. */
    this.hint = hint ?? undefined;
  }

  /** @returns {Problem} */
  toJSON() {
    return { code: this.code, message: this.detail, pointer: this.pointer, file: this.file, hint: this.hint };
  }
}

/** @param {string} message @param {string} [hint] */
export const badArgument = (message, hint) => new TilewrightError({ code: 'bad-argument', message, hint });

/** @param {unknown} cause */
export const reasonOf = (cause) => (cause instanceof Error ? cause.message : String(cause));

/** A script or a game makes many maps with the same art, and so with the same warnings. @type {Set<string>} */
const logged = new Set();

/** For callers that get no bundle to look into. @param {import('./types.js').Warning} warning */
export function logWarning({ code, message, pointer }) {
  const line = `tilewright: warning[${code}]: ${pointer ? `${pointer}: ` : ''}${message}`;
  if (!logged.has(line)) console.warn(line);
  logged.add(line);
}
