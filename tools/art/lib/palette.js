// The one palette. Every ramp runs from dark to light; its shadows lean to violet and its lights to yellow.

/** @typedef {number} Color 0xRRGGBBAA. */
/** @typedef {readonly Color[]} Ramp */

/** @param {string} hexes @returns {Ramp} */
const ramp = (hexes) => hexes.split(' ').map((hex) => parseInt(`${hex}ff`, 16));

export const GRASS = ramp('2f5f40 417b44 58964a 6aa84e 7bb755 92c85f b5dc78');
export const LEAF = ramp('1a3336 214d3e 2c6942 3f8745 5ea649 8ac453 c0de70');
export const PINE = ramp('142833 193d40 20564a 2d7154 49905e 76b26e a6d088');
export const LIME = ramp('2f4632 4c6a35 719139 9bb542 c2d254 e0e678 f6f4a8');
export const WATER = ramp('203f73 2a5c9a 3170ad 3c89c0 4aa3d0 6cc2de a2e0e8 e6f8f2');
export const SAND = ramp('8f6a4e b8905f d5b378 e3c688 edd59b f7e6b6');
export const EARTH = ramp('45292c 684134 8c5c3d ad7b4b c4965c d3a96b e3c086');
export const WOOD = ramp('38222a 55322f 784933 9b643c bd854e d9aa6b eecf95');
export const STONE = ramp('2a283c 434258 5f5f75 7f8093 a1a1ad c4c3c4 e6e3da');
export const ROCK = ramp('3c3039 5b4b50 7c6c68 9c8d80 b8aa97 d0c4ad e9e0c9');
export const PLASTER = ramp('8f7470 bda08a dfc7a4 f2e2bf fff6df');
export const RED = ramp('471e30 732b37 a13d3b c65743 e07a50 f2a46e');
export const BLUE = ramp('222645 2e3d68 3d598c 517bad 70a0c7 a0c9df');
export const TEAL = ramp('19323e 205159 2b7270 419587 69b89d a4d9b8');
export const GOLD = ramp('593728 89582c b78035 daa642 f0cb5d fcea98');
export const PURPLE = ramp('2c1f42 47305f 684682 8c63a5 b28bc6 dbbde4');
export const PINK = ramp('5e2444 93345a c74f74 e87b93 f7abb4 ffdcd6');
export const FIRE = ramp('a8322d e0562b f58b2e fdc048 fff0a0');
export const CRAG = ramp('30232b 4b3738 685049 866a59 a3866b bfa483 dac4a0');
export const BEECH = ramp('1a312d 244831 346336 487e39 62993e 84b44a b0d068');
export const SPRUCE = ramp('13262f 183a3d 1f514c 2b6a5a 3f866a 64a67f 98c89c');
export const BRUSH = ramp('152a2c 1b3d35 22513b 2c6540 3a7a45 51914b 6fa956');
export const AUTUMN = ramp('42222a 6e2f2a 99432b bb602e d38236 e4a648 f2cd74');
// Floors cover much of a picture, so their ramps take small steps.
export const COBBLE = ramp('9e8d7e ab9a88 bcad98 c7b9a2 d2c5ad ddd2ba');
export const SLATE = ramp('54464f 67585d 756568 7f6f6f 8a7a77 9a8a83');
export const CLAY = ramp('553c37 694b3e 775745 83624b 8f6e53 a38263');
export const OAK = ramp('5e382f 714433 845239 925e3f');
export const DUST = ramp('8c7a52 a08a5c b09866 bca571 c9b481');
export const FLAG = ramp('a08a70 b39d80 c6b192 d3c0a0 ddcdae e9dcc0');
export const NIGHT = ramp('12101c 1a1727 221f32');

export const CLEAR = 0;
export const INK = 0x2b1d2eff;
export const WHITE = PLASTER[4];

/** @param {Color} color @param {number} alpha 0 to 255. @returns {Color} */
export const fade = (color, alpha) => ((color & 0xffffff00) | Math.round(alpha)) >>> 0;

/** Cast shadows are translucent, so that they suit any ground. */
export const SHADOW = fade(PURPLE[0], 72);
export const SOFT_SHADOW = fade(PURPLE[0], 36);

/** The step of a ramp nearest to `level`, clamped to its ends. @param {Ramp} colors @param {number} level */
export const tone = (colors, level) => colors[Math.max(0, Math.min(colors.length - 1, Math.round(level)))];

const RAMPS = [GRASS, LEAF, PINE, LIME, WATER, SAND, EARTH, WOOD, STONE, ROCK, PLASTER, RED, BLUE, TEAL, GOLD, PURPLE,
  PINK, FIRE, COBBLE, SLATE, CLAY, OAK, NIGHT, CRAG, BEECH, SPRUCE, BRUSH, AUTUMN, DUST, FLAG];
const PLACES = new Map(RAMPS.flatMap((colors) => colors.map((color, level) => [color, { colors, level }])));

/**
 * The same material, `steps` lighter (or darker, if negative). A colour of no ramp stays as it is.
 * @param {Color} color @param {number} steps
 */
export function shift(color, steps) {
  const place = PLACES.get(color);
  return place ? tone(place.colors, place.level + steps) : color;
}
