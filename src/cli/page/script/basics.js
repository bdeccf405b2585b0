/**
 * Strings become text nodes, never markup.
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 * @returns {HTMLElement}
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
  return found;
}

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** @type {(count: number, one: string, many?: string) => string} */
const counted = (count, one, many = `${one}s`) => `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/** @type {(value: Value) => string} A string gets Molang's quotes, which tell it from a number, and no escapes. */
const spelt = (value) => (typeof value === "string" ? `'${value}'` : String(value ?? "unset"));

/**
 * How many items pass a test that only the first ones pass.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => boolean} isBefore
 */
function countBefore(items, isBefore) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBefore(/** @type {T} */ (items[middle]))) low = middle + 1;
    else high = middle;
  }
  return low;
}
