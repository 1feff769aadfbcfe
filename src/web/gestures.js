// Tells where one act of the user's ends and the next begins.

/**
 * Calls `typed` after each change to a text box. Typing on, or deleting on, continues an act;
 * pasting, or typing over a selection, begins one.
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {(continues: boolean) => void} typed
 */
export function onTyping(input, typed) {
  /** @type {string | undefined} */
  let lastKind;
  let continues = false;
  input.addEventListener('beforeinput', (event) => {
    const {inputType} = /** @type {InputEvent} */ (event);
    const replaces = input.selectionStart !== input.selectionEnd || inputType.endsWith('Paste');
    continues = inputType === lastKind && !replaces;
    lastKind = inputType;
  });
  input.addEventListener('input', () => {
    typed(continues);
    continues = false;
  });
  input.addEventListener('blur', () => {
    lastKind = undefined;
  });
}

/**
 * Selects a box's text when the user comes to it, so that typing replaces it. Coming back from
 * another window is no such thing: a word may be half typed.
 * @param {HTMLInputElement} input
 */
export function selectOnEntry(input) {
  let isStillIn = false;
  input.addEventListener('blur', () => {
    isStillIn = document.activeElement === input;
  });
  input.addEventListener('focus', () => {
    if (!isStillIn) {
      input.select();
    }
  });
}

/**
 * Keeps the second half of a double click from whatever the first half moved under the pointer,
 * such as the × of the next row, or a select, which opens as soon as it is pressed.
 */
export function confineDoubleClicks() {
  for (const type of /** @type {const} */ (['mousedown', 'click'])) {
    /** @type {EventTarget | null} */
    let first = null;
    addEventListener(type, (event) => {
      if (event.detail === 1) {
        first = event.target;
      } else if (event.detail > 1 && event.target !== first) {
        event.preventDefault();
        event.stopPropagation();
      }
    }, {capture: true});
  }
}

let clickUnderWay = Promise.resolve();

/** Notes each press of a button or a link, for `afterClick`. */
export function watchClicks() {
  addEventListener('pointerdown', ({target}) => {
    if (target instanceof Element && target.closest('button, a, label, summary')) {
      clickUnderWay = new Promise((resolve) => {
        // The click itself follows the release.
        const release = () => setTimeout(resolve);
        for (const type of ['pointerup', 'pointercancel', 'contextmenu']) {
          addEventListener(type, release, {once: true});
        }
      });
    }
  });
}

/** Resolves once nothing is being clicked. A click is lost if its button is replaced half way. */
export function afterClick() {
  return clickUnderWay;
}

/**
 * Puts a text in a box. If all of the old one was selected, so is the new, since a late reply may
 * come between selecting a name and typing over it.
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {string} text
 */
export function rewrite(input, text) {
  const isSelected = input === document.activeElement &&
    input.selectionStart === 0 && input.selectionEnd === input.value.length;
  input.value = text;
  if (isSelected) {
    input.select();
  }
}
