// Puts maps into a scene of Phaser 3 or 4. It imports no Phaser, so it works with whichever the game has.

export { TilewrightError } from '../error.js';
export { addEndless } from './endless/view.js';
export { DEPTHS } from './layers.js';
export { addMap } from './map-view.js';
export { markersOf } from './markers.js';
export { isChunk, propertiesOf, startingCell } from './tiled.js';
export { openWorld } from './world.js';

/** @typedef {import('./endless/view.js').EndlessView} EndlessView */
/** @typedef {import('./map-view.js').MapView} MapView */
/** @typedef {import('./markers.js').Marker} Marker */
/** @typedef {import('./markers.js').Start} Start */
/** @typedef {import('./markers.js').Way} Way */
/** @typedef {import('./world.js').Place} Place */
/** @typedef {import('./world.js').World} World */
/** @typedef {import('./stores.js').Store} Store */
