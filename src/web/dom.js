// Builds elements. A string only ever becomes a text node, so nobody's text can turn into markup.

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * @param {Child} child
 * @returns {(Node | string)[]}
 */
function nodesOf(child) {
  if (Array.isArray(child)) {
    return child.flatMap(nodesOf);
  }
  if (child === false || child === null || child === undefined) {
    return [];
  }
  return [child instanceof Node ? child : String(child)];
}

/**
 * Replaces an element's children.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...nodesOf(children));
}

/**
 * @template {HTMLElement | SVGElement} Made
 * @param {Made} element
 * @param {Attributes} attributes `true` sets a flag; a name such as `--share` is a CSS variable.
 * @param {Child[]} children
 */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith('--')) {
      element.style.setProperty(name, String(value));
    } else if (value !== undefined && value !== false) {
      element.setAttribute(name, value === true ? '' : String(value));
    }
  }
  fill(element, children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function tag(name, attributes = {}, ...children) {
  return furnish(document.createElement(name), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Name
 * @param {Name} name
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function shape(name, attributes, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  return furnish(element, attributes, children);
}

/**
 * @param {string} classes
 * @param {Child[]} children
 */
export function box(classes, ...children) {
  return tag('div', {class: classes}, children);
}

/**
 * @param {string} classes
 * @param {Child[]} children
 */
export function span(classes, ...children) {
  return tag('span', {class: classes}, children);
}

/**
 * @param {Child} label
 * @param {() => unknown} act
 * @param {Attributes} attributes
 */
export function button(label, act, attributes = {}) {
  const made = tag('button', {type: 'button', ...attributes}, label);
  made.addEventListener('click', act);
  return made;
}

/**
 * A part that opens on demand. In a form, its title lists what is set inside it.
 * @param {string} id
 * @param {Child} title
 * @param {Child[]} children
 */
export function fold(id, title, ...children) {
  const summary = tag('summary', {id: `${id}-title`}, span('', title), span('inside'));
  return tag('details', {id, class: 'fold'}, summary, box('stack', children));
}

/**
 * Returns an element that the document's own markup has.
 * @param {string} id
 */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Focuses the element that took the place of another, with the caret where it was.
 * @param {Element} former
 */
function passFocus(former) {
  const heir = document.getElementById(former.id);
  heir?.focus({preventScroll: true});
  if (former.matches('input[type=text], textarea') && heir?.tagName === former.tagName) {
    const {selectionStart, selectionEnd} = /** @type {HTMLInputElement} */ (former);
    /** @type {HTMLInputElement} */ (heir).setSelectionRange(selectionStart, selectionEnd);
  }
}

/**
 * Like `fill`, but the focus and the open folds pass to the new elements of the same ids.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function refill(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement;
  const opened = [...parent.querySelectorAll('details[open]')].map((details) => details.id);
  fill(parent, children);
  for (const id of opened) {
    document.getElementById(id)?.setAttribute('open', '');
  }
  if (focused) {
    passFocus(focused);
  }
}
