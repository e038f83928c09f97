// The page changes under the first click or key, so a second one would land on something else.

const DOUBLE_TAP = { milliseconds: 350, pixels: 12 };
const touchScreen = matchMedia("(pointer: coarse)");

/** @type {MouseEvent | undefined} */
let lastClick;

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @param {MouseEvent} event */
function isRepeat(event) {
  if (/** @type {Element} */ (event.target).matches("input:not([type]), textarea, select")) return false;
  if (event.detail > 1) return true;
  // Not every phone counts taps in `detail`. A label passes its click on to its input.
  if (!lastClick || !event.detail || !touchScreen.matches) return false;
  const wait = event.timeStamp - lastClick.timeStamp;
  const distance = Math.hypot(event.clientX - lastClick.clientX, event.clientY - lastClick.clientY);
  const passedOn = event.target instanceof HTMLInputElement;
  return !passedOn && wait < DOUBLE_TAP.milliseconds && distance < DOUBLE_TAP.pixels;
}

/** Make a double click do what one click does, and a held Enter what one press does. */
export function ignoreRepeats() {
  const first = { capture: true };
  addEventListener("mousedown", (event) => isRepeat(event) && swallow(event), first);
  addEventListener("click", (event) => {
    if (isRepeat(event)) swallow(event);
    else if (event.detail) lastClick = event; // A click by keyboard has no place.
  }, first);
  addEventListener("keydown", (event) => event.key === "Enter" && event.repeat && swallow(event), first);
}
