// Drags a piece by mouse or finger. The browser's own drag and drop does not work by touch.

const THRESHOLD = 6;

/** @typedef {{ face: HTMLElement, drop: (event: PointerEvent) => void }} Piece */

/** A press that does not move stays a click. @param {HTMLElement} element @param {() => Piece | undefined} take */
export function makeDraggable(element, take) {
  element.onpointerdown = (press) => {
    const piece = press.button === 0 ? take() : undefined;
    if (!piece) return;
    const [{ face, drop }, ending] = [piece, new AbortController()];
    const { signal } = ending;
    face.classList.add('dragged');
    addEventListener('pointermove', ({ clientX, clientY }) => {
      if (!face.isConnected && Math.hypot(clientX - press.clientX, clientY - press.clientY) < THRESHOLD) return;
      (element.closest('dialog') ?? document.body).append(face);
      Object.assign(face.style, { left: `${clientX}px`, top: `${clientY}px` });
    }, { signal });
    /** @param {PointerEvent} event */
    const end = (event) => {
      ending.abort();
      if (!face.isConnected) return;
      face.remove();
      // The click that may follow at once is part of the drag.
      addEventListener('click', (click) => click.stopPropagation(), { capture: true, signal: AbortSignal.timeout(0) });
      if (event.type === 'pointerup') drop(event);
    };
    addEventListener('pointerup', end, { signal });
    addEventListener('pointercancel', end, { signal });
  };
}
