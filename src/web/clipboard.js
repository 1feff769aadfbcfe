// Buttons that copy text.
import {button, tag} from './dom.js';

const NOTICE_MILLISECONDS = 1500;

/** @param {string} text */
async function copy(text) {
  if (navigator.clipboard) {
    return navigator.clipboard.writeText(text);
  }
  // Browsers keep that API from plain HTTP, which is how a server on a home network is reached.
  const area = tag('textarea', {class: 'unseen', readonly: true}, text);
  document.activeElement?.after(area);
  area.select();
  const copied = document.execCommand('copy');
  area.remove();
  return copied ? undefined : Promise.reject(new Error('The browser refused to copy.'));
}

/**
 * @param {string} label
 * @param {() => string} textOf
 */
export function copyButton(label, textOf) {
  const made = button(label, async () => {
    made.textContent = await copy(textOf()).then(() => 'Copied', () => 'Not copied');
    made.focus();
    setTimeout(() => {
      made.textContent = label;
    }, NOTICE_MILLISECONDS);
  }, {class: 'quiet'});
  return made;
}
