// A map's title tells it from every other map, as in "Town - Inn-0 - Down Floor 1". A player wants "Inn, cellar".

/** @param {string} name */
export const inWords = (name) => name.replace(/[-_]/g, ' ');

/** `crypt:iron` reads "iron". A lock that only has a number has no name. @param {string} lock */
export const lockName = (lock) => inWords(lock.replace(/^.*:/, '').replace(/^lock-\d+$/, ''));

/** @param {string} name The map's. @param {Record<string, string>} properties The map's. */
export function placeName(name, { mapTitle, floorKey, currentFloor }) {
  // The floors of a dungeon share their title, if they have one.
  const [, dungeon = '', depth] = /^(.*?)(?:-floor-(\d+))?$/s.exec(name) ?? [];
  const title = mapTitle || inWords(dungeon).replace(/^./, (first) => first.toUpperCase());
  if (depth) return `${title}, floor ${depth}`;
  const building = /.* - (.+)-\d+(?: - \w+ Floor \d+)?$/.exec(title)?.[1] ?? title;
  if (!floorKey) return building;
  const floor = floorKey === 'upper' ? 'upstairs' : 'cellar';
  return Number(currentFloor) > 1 ? `${building}, ${floor}, level ${currentFloor}` : `${building}, ${floor}`;
}
