// What the browser remembers of this room, and the visitor's language, which holds for every room.
// It may deny storage; the page then remembers alone.

/** @type {Map<string, string | null>} */
const unsaved = new Map();

/** @param {string} name */
const keyOf = (name) => (name === "language" ? name : `${name}:${location.pathname}`);

/** @param {string} name */
export function recall(name) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

/**
 * Keep a value, or forget it if it is null. Return whether that will outlast the page.
 * @type {(name: string, value: string | null) => boolean}
 */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(keyOf(name));
    else localStorage.setItem(keyOf(name), value);
    unsaved.delete(name);
    return true;
  } catch {
    unsaved.set(name, value);
    return false;
  }
}

/**
 * Hear when another tab keeps a new value.
 * @type {(name: string, handle: () => void) => void}
 */
export function onRemembered(name, handle) {
  addEventListener("storage", ({ key, newValue }) => key === keyOf(name) && newValue && handle());
}
