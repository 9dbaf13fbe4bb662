// In a game, a button often gives way to another at the same place. A second click or key press must not land on that.

const GUARDED = '#table, #curtain, dialog';
/** Taps are not always counted as a double. */
const DOUBLE_TAP = { milliseconds: 350, pixels: 24 };
const DOUBLE_PRESS_MS = 500;

export function guardAgainstDoubles() {
  guardClicks();
  guardKeys();
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

function guardClicks() {
  /** @type {{ event: MouseEvent, control: Element | null, wasGuarded: boolean } | undefined} */
  let last;
  /** @param {MouseEvent} event */
  const isEcho = (event) => {
    const control = /** @type {Element} */ (event.target).closest('button, input, select');
    if (!last?.wasGuarded || (control === last.control && control?.matches('input, [data-repeats]'))) return false;
    const isNear = Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) < DOUBLE_TAP.pixels;
    const isTapAgain = /** @type {PointerEvent} */ (event).pointerType === 'touch' && isNear && event.timeStamp - last.event.timeStamp < DOUBLE_TAP.milliseconds;
    return event.detail > 1 || (isTapAgain && !last.control?.isConnected);
  };
  addEventListener('mousedown', (event) => isEcho(event) && swallow(event), true);
  addEventListener('click', (event) => {
    if (isEcho(event)) return swallow(event);
    const control = /** @type {Element} */ (event.target).closest('button, input, select');
    last = { event, control, wasGuarded: Boolean(control?.closest(GUARDED)) };
  }, true);
}

function guardKeys() {
  /** @type {KeyboardEvent | undefined} */
  let last;
  addEventListener('keydown', (event) => {
    const target = /** @type {Element} */ (event.target);
    const isPress = ['Enter', ' '].includes(event.key) && !(target instanceof HTMLTextAreaElement) && target.closest(GUARDED);
    const isEcho = isPress && (event.repeat || (last?.key === event.key && last.target !== target && event.timeStamp - last.timeStamp < DOUBLE_PRESS_MS));
    if (isEcho) swallow(event);
    else last = isPress ? event : undefined;
  }, true);
}
