// In a game, a button often gives way to another at the same place. A second click or a held key must not land on that.

const GUARDED = '#table, #curtain, dialog';
/** Taps are not always counted as a double. */
const DOUBLE_TAP = { milliseconds: 350, pixels: 24 };

export function guardAgainstDoubles() {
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
  /** @param {Event} event */
  const swallow = (event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('mousedown', (event) => isEcho(event) && swallow(event), true);
  addEventListener('click', (event) => {
    if (isEcho(event)) return swallow(event);
    const control = /** @type {Element} */ (event.target).closest('button, input, select');
    last = { event, control, wasGuarded: Boolean(control?.closest(GUARDED)) };
  }, true);
  addEventListener('keydown', (event) => {
    const isPress = ['Enter', ' '].includes(event.key) && !(event.target instanceof HTMLTextAreaElement);
    if (event.repeat && isPress && /** @type {Element} */ (event.target).closest(GUARDED)) swallow(event);
  }, true);
}
