// Another player's move can put a button under a finger that was on its way to something else.
// So a button that has just appeared or jumped takes no press for a moment.

const MILLISECONDS = 700;
const SLACK_PIXELS = 8;

/** @type {Map<Element, number>} */
const timers = new Map();

/** @param {Element} button */
function holdBack(button) {
  const release = () => {
    button.classList.remove("fresh");
    timers.delete(button);
  };
  button.classList.add("fresh");
  clearTimeout(timers.get(button));
  timers.set(button, setTimeout(release, MILLISECONDS));
}

/**
 * Change the page, and hold back each of some buttons that is then where it was not.
 * @type {(selector: string, change: () => void) => void}
 */
export function guardButtons(selector, change) {
  const places = () =>
    new Map([...document.querySelectorAll(selector)].map((node) => [node, node.getBoundingClientRect()]));
  const before = places();
  change();
  for (const [button, { top, height }] of places()) {
    const old = before.get(button);
    if (height && (!old?.height || Math.abs(top - old.top) > height / 2)) holdBack(button);
  }
}

// The style sheet lets a tap fall through such a button. It waits for as long as the tapping goes on.
addEventListener("pointerdown", ({ clientX: x, clientY: y }) => {
  const isHit = [...timers.keys()].some((button) => {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    return Math.max(left - x, x - right, top - y, y - bottom) < SLACK_PIXELS;
  });
  if (isHit) [...timers.keys()].forEach(holdBack);
});

addEventListener("keydown", (event) => {
  const isPress = event.key === "Enter" || event.key === " ";
  if (isPress && timers.has(/** @type {Element} */ (event.target))) event.preventDefault();
});
addEventListener("keyup", (event) => {
  if (event.key === " " && timers.has(/** @type {Element} */ (event.target))) event.preventDefault();
});
