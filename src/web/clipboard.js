// Buttons that copy text.
import {curlCommand} from './api.js';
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
 * @param {() => string | Promise<string>} textOf
 */
export function copyButton(label, textOf) {
  const made = button(label, async () => {
    made.textContent = await Promise.resolve(textOf()).then(copy)
      .then(() => 'Copied', () => 'Not copied');
    made.focus();
    setTimeout(() => {
      made.textContent = label;
    }, NOTICE_MILLISECONDS);
  }, {class: 'quiet'});
  return made;
}

/** @typedef {{summary: string, route: string, request?: object}} Answer */

/** The buttons that copy an answer. Pressed while a newer one is on its way, they wait for that. */
export class AnswerCopier {
  result = copyButton('Copy result', async () => (await this.#newest()).summary);
  curl = copyButton('Copy as curl', async () => {
    const {route, request} = await this.#newest();
    return curlCommand(route, JSON.stringify(request));
  });

  /** @type {Promise<Answer | undefined>} */
  #answer = Promise.resolve(undefined);
  /** @type {((answer?: Answer) => void) | undefined} */
  #deliver;

  /** Puts the present answer out of date. */
  expect() {
    if (!this.#deliver) {
      this.#answer = new Promise((resolve) => {
        this.#deliver = resolve;
      });
    }
  }

  /** @param {Answer} [answer] There is none if the question was refused. */
  settle(answer) {
    this.#deliver?.(answer);
    this.#deliver = undefined;
    this.#answer = Promise.resolve(answer);
  }

  async #newest() {
    return await this.#answer ?? Promise.reject(new Error('There is no answer to copy.'));
  }
}
