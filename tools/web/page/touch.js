// Fingers and the mouse on the drawn keys. Each pointer holds a key of its own.

import { element } from "./elements.js";

/** @import { Keys } from "./keys.js" */

const MIDDLE = 0.13; // of the pad's width: a thumb there points nowhere

/** @param {Keys} keys */
export function listenToTouch(keys) {
  const handheld = element("handheld", HTMLElement);
  /** @type {Map<number, Element>} the pad that a thumb may slide over */
  const sliding = new Map();

  handheld.addEventListener("pointerdown", (event) => {
    if (event.button || !(event.target instanceof Element)) return;
    const key = keyAt(event);
    const pad = key === "press" ? null : event.target.closest(".pad");
    if (pad) sliding.set(event.pointerId, pad);
    keys.hold(`pointer ${event.pointerId}`, pad ? direction(pad, event) : key);
  });
  addEventListener("pointermove", (event) => {
    const pad = sliding.get(event.pointerId);
    if (pad) keys.hold(`pointer ${event.pointerId}`, direction(pad, event));
  });
  for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(end, (event) => {
      sliding.delete(event.pointerId);
      keys.hold(`pointer ${event.pointerId}`);
    });
  }

  // A screen reader, or Enter on a focused key, clicks with no pointer.
  let pointedAt = -Infinity;
  handheld.addEventListener("pointerup", (event) => (pointedAt = event.timeStamp));
  handheld.addEventListener("click", (event) => {
    if (event.detail && event.timeStamp - pointedAt < 500) return;
    keys.hold("click", keyAt(event));
    keys.hold("click");
  });

  // A clicked button must not take the focus, or Enter would click it again instead of pressing A.
  handheld.addEventListener("mousedown", (event) => event.preventDefault());
  addEventListener("pointerdown", () => focus()); // which a page in a frame would otherwise never get
  handheld.addEventListener("contextmenu", (event) => event.preventDefault());
  // Safari zooms on two quick taps, and shows a magnifier on a long one, whatever the style says.
  for (const id of ["left-keys", "right-keys", "screen"]) {
    element(id, HTMLElement).addEventListener("touchstart", (event) => event.preventDefault(), {
      passive: false,
    });
  }
}

/** @param {Event} event */
function keyAt({ target }) {
  return (target instanceof Element && target.closest("[data-key]")?.getAttribute("data-key")) || undefined;
}

/**
 * @param {Element} pad
 * @param {PointerEvent} event
 */
function direction(pad, { clientX, clientY }) {
  const { left, top, width, height } = pad.getBoundingClientRect();
  const across = (clientX - left) / width - 0.5;
  const down = (clientY - top) / height - 0.5;
  if (Math.hypot(across, down) < MIDDLE) return undefined;
  if (Math.abs(across) > Math.abs(down)) return across < 0 ? "left" : "right";
  return down < 0 ? "up" : "down";
}
