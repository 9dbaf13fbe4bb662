// Warnings and errors on standard error, in the native command's form.

/** @import { TilewrightError } from '../error.js' */
/** @import { Warning } from '../types.js' */

/** Messages quote names from input files, whose control characters must not reach a terminal. @param {string} text */
export const printable = (text) => text.replace(/\p{Cc}/gu, (mark) => `\\u{${mark.charCodeAt(0).toString(16)}}`);

/** @param {string} heading @param {string} message @param {Record<string, string | undefined | null>} details */
function diagnose(heading, message, details) {
  const lines = Object.entries(details).flatMap(([label, text]) => (text ? [`  ${label.padStart(4)}: ${text}`] : []));
  console.error([`${heading}: ${message}`, ...lines].map(printable).join('\n'));
}

/** @param {TilewrightError} error */
export const reportError = ({ code, detail, pointer, file, hint }) => diagnose(`error[${code}]`, detail, { key: pointer, file, hint });

/** @param {Warning} warning */
export const reportWarning = ({ code, message, pointer }) => diagnose(`warning[${code}]`, message, { key: pointer });

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;
