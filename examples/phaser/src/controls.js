// Which directions the player holds, on the keyboard or on the pad of a touch screen.

/** By the keys' places, so that WASD is a cross on any layout. @type {Record<string, string | undefined>} */
const DIRECTIONS = {
  ArrowUp: 'up', ArrowDown: 'down', ArrowLeft: 'left', ArrowRight: 'right', KeyW: 'up', KeyS: 'down', KeyA: 'left', KeyD: 'right',
};
/** A thumb within this many pixels of the pad's middle points nowhere. */
const DEAD_ZONE = 12;

/** The direction of each key that is down, and of `pad`. @type {Map<string, string | undefined>} */
const held = new Map();
/** Those of them that count for nothing until they are let go. @type {Set<string>} */
const ignored = new Set();

export const controls = {
  /** @param {string} direction */
  isHeld: (direction) => [...held].some(([source, way]) => way === direction && !ignored.has(source)),

  /** Whatever holds this direction now has to press it anew. @param {string} direction */
  ignore(direction) {
    for (const [source, way] of held) if (way === direction) ignored.add(source);
  },
};

/** @param {string} source @param {string} [direction] Without one, it lets go. */
function hold(source, direction) {
  if (held.get(source) !== direction) ignored.delete(source);
  held.set(source, direction);
}

function letGo() {
  for (const source of held.keys()) hold(source);
}

addEventListener('keydown', (event) => {
  const isTyping = event.target instanceof Element && event.target.matches('input, select');
  const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
  if (!isTyping && !isShortcut) hold(event.code, DIRECTIONS[event.code]);
});
addEventListener('keyup', ({ code }) => hold(code));
// A key that comes up in another window sends no event.
addEventListener('blur', letGo);
addEventListener('pagehide', letGo);

const pad = /** @type {SVGElement} */ (document.querySelector('#pad'));

/** @param {PointerEvent} event */
function steer({ pointerId, clientX, clientY }) {
  if (!pad.hasPointerCapture(pointerId)) return;
  const { left, top, width, height } = pad.getBoundingClientRect();
  const [x, y] = [clientX - left - width / 2, clientY - top - height / 2];
  if (Math.hypot(x, y) < DEAD_ZONE) hold('pad');
  else if (Math.abs(x) > Math.abs(y)) hold('pad', x < 0 ? 'left' : 'right');
  else hold('pad', y < 0 ? 'up' : 'down');
}

pad.addEventListener('pointerdown', (event) => {
  pad.setPointerCapture(event.pointerId);
  steer(event);
});
pad.addEventListener('pointermove', steer);
pad.addEventListener('lostpointercapture', () => hold('pad'));
// A long press would open a menu.
pad.addEventListener('contextmenu', (event) => event.preventDefault());
