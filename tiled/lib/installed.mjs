// `tilewright tiled install` writes this file anew.
export const PROGRAM = 'tilewright';
/** @type {string[]} */
export const PRESETS = [];
