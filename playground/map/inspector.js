// The switches for layers and overlays, and the drawing of what they turn on.

import { button, fill, find, h } from '../lib/dom.js';
import { Atlas, mapOf } from './atlas.js';
import { coloursOfClasses, drawCollisions, drawEntities, drawMarkers, MARKER_COLOURS } from './overlay.js';
import { RoomGraph } from './room-graph.js';
import { entitiesOf } from './tiled.js';

/** @import { Link } from '../engine/bundle.js' */
/** @import { Result } from '../state/store.js' */
/** @import { Piece, Scene } from './piece.js' */
/** @import { Marker } from './tiled.js' */
/** @import { Frame } from './viewport.js' */

/** @param {string} name */
const switchOf = (name) => find('input', `show-${name}`);

/** @param {Marker} marker */
const isEntity = ({ type }) => type === 'entity';

export class Inspector {
  /** The layers whose visibility the user has turned round. By name, so that it holds from one seed to the next. @type {Set<string>} */
  switched = new Set();
  /** @type {RoomGraph | undefined} */
  #graph;
  /** Those of the scene that have been in sight, and whether the map shows each. @type {[string, boolean][]} */
  #layers = [];
  #listed = '';

  /** @param {() => void} redraw @param {(link: Link) => void} follow */
  constructor(redraw, follow) {
    this.redraw = redraw;
    this.follow = follow;
    for (const name of ['collisions', 'markers', 'entities', 'graph']) switchOf(name).onchange = redraw;
  }

  /** @param {Scene} scene @param {Result} result */
  show(scene, { bundle, whole }) {
    this.#layers = [];
    const [piece, ...others] = scene.piecesIn(scene.home);
    const hasRooms = piece && others.length === 0 && !scene.mostCellsAcross && piece.markers.filter(({ type }) => type === 'room').length > 1;
    // The rooms of a house speak for themselves.
    const isDungeon = whole.layout === 'dungeon' || (whole.layout === 'world' && scene.name.replace(/-floor-\d+$/, '') in whole.world.maps);
    this.#graph = hasRooms && isDungeon ? new RoomGraph(piece, bundle.manifest.graph) : undefined;
    find('li', 'graph-switch').hidden = !this.#graph;
    const links = scene instanceof Atlas ? scene.links : [];
    find('section', 'links').hidden = links.length === 0;
    fill(find('ul', 'link-list'), ...links.map((link) => {
      const alike = links.filter(({ from, to }) => mapOf(from) === mapOf(link.from) && mapOf(to) === mapOf(link.to));
      const number = alike.length > 1 ? ` (${alike.indexOf(link) + 1})` : '';
      const words = `${mapOf(link.from)} ${link.oneWay ? '→' : '↔'} ${mapOf(link.to)}${number}${link.lock ? `, lock: ${link.lock}` : ''}`;
      return h('li', {}, button(words, () => this.follow(link), { className: 'link', title: link.link }));
    }));
  }

  /** @param {Frame} frame @param {Piece[]} pieces @param {boolean} isWalked */
  draw(frame, pieces, isWalked) {
    const markers = pieces.flatMap((piece) => piece.markers);
    if (switchOf('collisions').checked) pieces.forEach((piece) => drawCollisions(frame, piece));
    if (switchOf('markers').checked) drawMarkers(frame, markers.filter((marker) => !isEntity(marker)));
    if (switchOf('entities').checked) drawEntities(frame, markers.filter(isEntity));
    if (switchOf('graph').checked && !isWalked) this.#graph?.draw(frame);
    this.#list(pieces, markers);
  }

  /** @param {Piece[]} pieces @param {Marker[]} markers */
  #list(pieces, markers) {
    // Chunks and the maps of a world each have only some of the layers. The topmost is first, as in Tiled.
    const layers = this.#layers;
    for (const { loaded } of pieces) {
      let place = 0;
      for (const { name, visible } of loaded.map.layers.filter((layer) => layer.data || entitiesOf(layer).length > 0).reverse()) {
        const known = layers.findIndex(([own]) => own === name);
        if (known < 0) layers.splice(place, 0, [name, visible]);
        place = Math.max(place, known) + Number(known < 0 || known >= place);
      }
    }
    const entities = markers.filter(isEntity);
    const kinds = Object.entries(MARKER_COLOURS).filter(([type]) => markers.some((marker) => marker.type === type));
    const classes = [...coloursOfClasses(entities)].filter(([role]) => entities.some((entity) => entity.role === role));
    const listed = JSON.stringify([layers, kinds, classes]);
    if (pieces.length === 0 || listed === this.#listed) return;
    this.#listed = listed;
    fill(find('ul', 'legend'), ...kinds.map(legendOf));
    fill(find('ul', 'entity-legend'), ...classes.map(legendOf));
    fill(find('ul', 'layers'), ...layers.map(([name, isVisible]) => {
      const onchange = () => {
        if (!this.switched.delete(name)) this.switched.add(name);
        this.redraw();
      };
      const box = h('input', { type: 'checkbox', checked: isVisible !== this.switched.has(name), onchange });
      return h('li', {}, h('label', { title: name }, box, h('span', {}, name)));
    }));
  }
}

/** @param {[string, string | undefined]} entry */
function legendOf([name, colour = '']) {
  const swatch = h('i');
  swatch.style.color = colour;
  return h('li', {}, swatch, name);
}
