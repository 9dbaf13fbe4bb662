// A small traveller with a feather in the cap, in the palette of Tilewright's built-in art. One letter is one pixel.

/** @type {Record<string, string>} */
const COLOURS = {
  o: '#2b1d2e', // outline
  H: '#e07a50', R: '#c65743', r: '#a13d3b', // cap
  F: '#fff6df', f: '#f0cb5d', // feather, buckle
  h: '#784933', w: '#55322f', // hair, leather
  s: '#f7d5ae', S: '#d9aa6b', c: '#f7abb4', // skin
  L: '#70a0c7', B: '#517bad', b: '#3d598c', // tunic
  P: '#bd854e', p: '#9b643c', // pack
};

const FRONT = `
  ............oo..
  .....ooooo.oFo..
  ....oHHHRRoFfo..
  ...oHHRRRRRfo...
  ..oHRRRRRRRRro..
  .oRRrrrrrrrrrro.
  ..ohhhhhhhhhho..
  ..ohhssssshhho..
  ..ohsossssosho..
  ..ohsossssosho..
  ...ocssssssco...
  ....ooSSSSoo....
  ...oLLBFFBBbo...
  ..oLoLBBBBbobo..
  ..osowwffwwoSo..
  ...ooBBBBbboo...`;

const BACK = `
  ..oo............
  ..oFo.ooooo.....
  ..ofFoHHRRRo....
  ...ofHHRRRRRo...
  ..oHHRRRRRRRro..
  .oRRrrrrrrrrrro.
  ..ohhhhhhhhhho..
  ..ohphhphhhhwo..
  ..ohhhhhhhhhwo..
  ..ohhhhhhhhwwo..
  ...owhhwhhwwo...
  ....oooooooo....
  ...oLoPPPpobo...
  ..oLLoPffpobbo..
  ..osooppppooSo..
  ...ooBoooobo....`;

const SIDE = `
  ..oo............
  ..oFo.ooooo.....
  ..ofFoHHHRRo....
  ...ofHRRRRRRo...
  ...oHRRRRRRRRo..
  ..oRRrrrrrrrrro.
  ...ohhhhhhhhho..
  ...ohhhhsssso...
  ...ohhhsssoso...
  ...ohhSsssosso..
  ....owhsscsso...
  ...ooooSSSoo....
  ..oPPoLLBBo.....
  ..oPpoLbBBo.....
  ..oppowswfo.....
  ...oooBBbbo.....`;

/** Standing, then each foot forward. */
const LEGS = [`
  ....ohwoohwo....
  ....ohwoohwo....
  .....oo..oo.....`, `
  ....ohwoohwo....
  ....ohwo.oo.....
  ....ohwo........
  .....oo.........`, `
  ....ohwoohwo....
  .....oo.ohwo....
  ........ohwo....
  .........oo.....`];

const SIDE_LEGS = [`
  ......ohwo......
  ......ohhwo.....
  .......ooo......`, `
  ....owwoohho....
  ...owwo.ohhho...
  ....oo...ooo....`, `
  ....ohhoowwo....
  ...ohho.owwwo...
  ....oo...ooo....`];

const [WIDTH, HEIGHT] = [16, 22];

/**
 * Makes the texture `key`, with the frames `down-0` to `right-2`, and the walks `KEY-down` to `KEY-right`.
 * @param {Phaser.Scene} scene @param {string} key
 */
export function drawHero(scene, key) {
  const views = Object.entries({ down: FRONT, up: BACK, left: SIDE, right: SIDE });
  const texture = /** @type {Phaser.Textures.CanvasTexture} */ (
    scene.textures.createCanvas(key, LEGS.length * WIDTH, views.length * HEIGHT)
  );
  views.forEach(([facing, body], row) => {
    (body === SIDE ? SIDE_LEGS : LEGS).forEach((legs, step) => {
      const [x, y] = [step * WIDTH, row * HEIGHT];
      texture.context.fillStyle = '#2c1f4248';
      texture.context.fillRect(x + 3, y + 18, 10, 2);
      texture.context.fillRect(x + 5, y + 20, 6, 1);
      // The body rises by a pixel with each stride.
      paint(texture.context, body + legs, x, y + (step === 0 ? 1 : 0), facing === 'left');
      texture.add(`${facing}-${step}`, 0, x, y, WIDTH, HEIGHT);
    });
    const frames = [1, 0, 2, 0].map((step) => ({ key, frame: `${facing}-${step}` }));
    scene.anims.create({ key: `${key}-${facing}`, frames, frameRate: 9, repeat: -1 });
  });
  texture.refresh();
}

/** @param {CanvasRenderingContext2D} context @param {string} art @param {number} x @param {number} y @param {boolean} mirrored */
export function paint(context, art, x, y, mirrored) {
  art.trim().split(/\s+/).forEach((line, row) => [...line].forEach((letter, column) => {
    context.fillStyle = COLOURS[letter] ?? 'transparent';
    context.fillRect(x + (mirrored ? WIDTH - 1 - column : column), y + row, 1, 1);
  }));
}
