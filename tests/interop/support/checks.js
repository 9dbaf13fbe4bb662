// Assertions on the final tiles of maps for Reldens. `art` is from source-art.js and `lookOf` from looks.js.

import assert from 'node:assert/strict';
import { changePoints, filledCells, flood, neighbours, placeOf, returnPoints, tileLayers } from './maps.js';
import { ALL_ROAD } from './source-art.js';

/** The cells where the first tile of a whole copy of `element` stands. */
function findCopies(map, lookOf, element) {
  const layers = tileLayers(map);
  const shows = (x, y, look) => x >= 0 && x < map.width && layers.some(({ data }) => lookOf(data[y * map.width + x] ?? 0) === look);
  const copies = [];
  for (let cell = 0; cell < map.width * map.height; cell++) {
    const [x, y] = [cell % map.width, Math.floor(cell / map.width)];
    if (element.tiles.every((tile) => shows(x + tile.x, y + tile.y, tile.look))) copies.push(cell);
  }
  return copies;
}

/** Every element stands whole as many times as asked. Gives the cells of all their path anchors. */
export function checkElements(map, lookOf, art) {
  assert.ok(art.elements.length > 0, 'the art has elements to look for');
  return art.elements.flatMap((element) => {
    const copies = findCopies(map, lookOf, element);
    assert.equal(copies.length, element.quantity, `copies of ${element.name}`);
    return copies.flatMap((cell) => element.anchors.map(({ x, y }) => cell + y * map.width + x));
  });
}

/** The road is one piece that reaches every anchor, with nothing solid on it, and its tiles agree at every corner. */
export function checkRoads(map, lookOf, art, anchors) {
  const { data } = map.layers.find(({ name }) => name === 'path');
  const corners = data.map((gid) => (gid ? art.roadCorners.get(lookOf(gid)) : '0000'));
  assert.ok(!corners.includes(undefined), 'the path layer holds only road tiles');

  const road = corners.flatMap((pattern, cell) => (pattern === ALL_ROAD ? [cell] : []));
  const network = flood(map, road[0], (cell) => corners[cell] === ALL_ROAD);
  const blocked = filledCells(tileLayers(map, 'collisions'));
  assertNone(map, [...road, ...anchors].filter((cell) => !network.has(cell)), 'is cut off from the road network');
  assertNone(map, road.filter((cell) => blocked.has(cell)), 'is road under something solid');
  checkCorners(map, corners);
}

/** The floors of caves and corridors, and the rings of rock around them, agree at every corner. */
export function checkCaveEdges(map, lookOf, art) {
  const corners = new Array(map.width * map.height).fill('0000');
  for (const cell of filledCells(tileLayers(map).filter(({ name }) => /^path(-floor)?$|-s\d+$/.test(name)))) corners[cell] = ALL_ROAD;
  const rings = tileLayers(map, '-borders').filter(({ name }) => !name.includes('-walls'));
  assert.ok(rings.length > 0, 'the map has rings to look at');
  for (const { data } of rings) data.forEach((gid, cell) => gid && (corners[cell] = art.wangCorners.get(lookOf(gid))));
  assert.ok(!corners.includes(undefined), 'the rings hold only tiles of a Wang set');
  checkCorners(map, corners);
}

function checkCorners(map, corners) {
  const clashes = corners.flatMap((own, cell) => {
    const right = cell % map.width < map.width - 1 && corners[cell + 1];
    const below = corners[cell + map.width];
    const agrees = (!right || own[1] + own[3] === right[0] + right[2]) && (!below || own.slice(2) === below.slice(0, 2));
    return agrees ? [] : [cell];
  });
  assertNone(map, clashes, 'has an edge that its neighbour does not continue');
}

/** From the first arrival a player reaches every door and arrival, and neither the void nor the map's edge. */
export function checkWalking(map) {
  const blocked = filledCells(tileLayers(map, 'collisions'));
  const painted = filledCells(tileLayers(map));
  const links = new Set(changePoints(map).map(({ cell }) => cell));
  const doors = filledCells(tileLayers(map, 'change-points'));
  const arrivals = returnPoints(map);
  assert.ok(arrivals.length > 0, 'the map has somewhere to start');

  const bodies = arrivals.flatMap(({ body }) => body);
  assertNone(map, bodies.filter((cell) => blocked.has(cell) || links.has(cell) || !painted.has(cell)), 'is no place to arrive');
  assertNone(map, [...links].filter((cell) => !doors.has(cell)), 'has a link but no door tile');

  const reached = flood(map, bodies[0], (cell) => !blocked.has(cell), (cell) => links.has(cell));
  assertNone(map, [...doors, ...bodies].filter((cell) => !reached.has(cell)), 'is a door or an arrival out of reach');
  const isOutside = (cell) => !painted.has(cell) || (neighbours(map, cell).length < 4 && !links.has(cell));
  assertNone(map, [...reached.keys()].filter(isOutside), 'lets a player walk off the map');
  return reached;
}

/** Every door leads to a map of the bundle that has an arrival for it, and a door back. Gives the number of links. */
export function checkLinks(maps) {
  let count = 0;
  for (const [name, map] of maps) {
    for (const to of new Set(changePoints(map).map((door) => door.to))) {
      assert.ok(maps.has(to), `${name} has a door to ${to}, which does not exist`);
      assert.ok(returnPoints(maps.get(to)).some(({ from }) => from === name), `${to} has no arrival from ${name}`);
      assert.ok(changePoints(maps.get(to)).some((door) => door.to === name), `${to} has no door back to ${name}`);
      count++;
    }
  }
  return count;
}

function assertNone(map, cells, fault) {
  if (cells.length > 0) assert.fail(`${placeOf(map, cells[0])} ${fault} (${cells.length} in all)`);
}
