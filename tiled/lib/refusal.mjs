export const TITLE = 'Tilewright';

/** What the user is told in a dialog. @param {string} message @param {string} [hint] */
export const refusal = (message, hint) => new Error(hint ? `${message}\n\nHint: ${hint}` : message);

/** @param {() => void} act */
export function reporting(act) {
  try {
    act();
  } catch (error) {
    tiled.alert(/** @type {Error} */ (error).message || String(error), TITLE);
  }
}
