// A map's title tells it from every other map, as in "Town - Inn-0 - Down Floor 1". A player wants "Inn, cellar".

/** @param {string} name */
export const inWords = (name) => name.replace(/[-_]/g, ' ');

/** @param {string} name The map's. @param {Record<string, string>} properties The map's. */
export function placeName(name, { mapTitle, floorKey, currentFloor }) {
  if (!mapTitle) {
    const words = inWords(name.replace(/-(floor-\d+)$/, ', $1'));
    return words[0].toUpperCase() + words.slice(1);
  }
  const building = /.* - (.+)-\d+(?: - \w+ Floor \d+)?$/.exec(mapTitle)?.[1] ?? mapTitle;
  if (!floorKey) return building;
  const floor = floorKey === 'upper' ? 'upstairs' : 'cellar';
  return Number(currentFloor) > 1 ? `${building}, ${floor}, level ${currentFloor}` : `${building}, ${floor}`;
}
