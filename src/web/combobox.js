// Turns a text box into an ARIA combobox whose options come from the service.
import {newestOnly} from './api.js';
import {box, fill, span, tag} from './dom.js';
import {amount} from './numbers.js';

/**
 * @typedef {object} Option
 * @property {string} value
 * @property {string} [label]
 * @property {Child} [detail]
 * @property {number} [caret] Where the caret goes, if not to the end.
 * @property {boolean} [isLikely] In free text, Tab takes it although it is not marked.
 * @property {boolean} [isRemark] It speaks of the list, and cannot be picked.
 * @typedef {object} Behaviour
 * @property {(text: string) => Promise<Option[]>} search
 * @property {(value: string) => void} pick
 * @property {(text: string, options: Option[]) => void} [found] Follows a search for typed text.
 * @property {() => void} [closed] Follows a pick, or the user's leaving the text as it is.
 * @property {boolean} [freeText] Any text will do, so no option is marked until an arrow is used.
 */

/**
 * Returns the remark that ends a list which was cut short, if it was.
 * @param {{total: number, items: unknown[]}} page
 * @returns {Option[]}
 */
export function restOf({total, items}) {
  const label = `${amount(total - items.length)} more: type to narrow the list`;
  return total > items.length ? [{value: '', label, isRemark: true}] : [];
}

export class Combobox {
  /** @type {Option[]} */
  #options = [];
  #marked = -1;
  /** Whether the options are for the text as it now is. */
  #isCurrent = false;
  #searching = Promise.resolve();
  #nextSignal = newestOnly();
  #input;
  #list;
  #behaviour;

  /**
   * @param {HTMLInputElement} input
   * @param {string} label
   * @param {Behaviour} behaviour
   */
  constructor(input, label, behaviour) {
    this.#input = input;
    this.#behaviour = behaviour;
    this.#list = tag('ul', {id: `${input.id}-list`, role: 'listbox', 'aria-label': label});
    this.element = box('combobox', input, this.#list);
    input.setAttribute('role', 'combobox');
    input.setAttribute('aria-autocomplete', 'list');
    input.setAttribute('aria-controls', this.#list.id);
    input.addEventListener('input', () => {
      this.#searching = this.#search(input.value, true);
    });
    input.addEventListener('click', () => this.#browse());
    input.addEventListener('keydown', (event) => this.#press(event));
    input.addEventListener('blur', () => this.close());
    // The focus stays in the box, or the list would close before the click.
    this.#list.addEventListener('mousedown', (event) => event.preventDefault());
    this.#show([], -1);
  }

  close() {
    this.#nextSignal();
    this.#show([], -1);
    this.#behaviour.closed?.();
  }

  #browse() {
    if (this.#options.length === 0) {
      this.#search(this.#behaviour.freeText ? this.#input.value : '', false);
    }
  }

  /**
   * @param {string} text
   * @param {boolean} typed
   */
  async #search(text, typed) {
    const signal = this.#nextSignal();
    this.#mark(-1);
    this.#isCurrent = false;
    // Whatever stops a search also stops the calculation, which reports it.
    const options = await this.#behaviour.search(text).catch(() => []);
    if (signal.aborted) {
      return;
    }
    this.#isCurrent = true;
    const marksFirst = typed && text.trim() !== '' && !this.#behaviour.freeText;
    this.#show(options, marksFirst ? 0 : -1);
    if (typed) {
      this.#behaviour.found?.(text, options);
    }
  }

  /**
   * @param {Option[]} options
   * @param {number} marked
   */
  #show(options, marked) {
    this.#options = options.filter(({isRemark}) => !isRemark);
    fill(this.#list, options.map((option, index) => {
      const item = tag('li', {
        id: `${this.#list.id}-${index}`,
        role: 'option',
        class: option.isLikely && 'likely',
        'aria-disabled': option.isRemark && 'true',
      }, span('name', option.label ?? option.value), ' ', span('detail', option.detail));
      item.addEventListener('click', () => option.isRemark || this.#pick(option));
      return item;
    }));
    this.#list.hidden = options.length === 0;
    const roomRight = innerWidth - this.#input.getBoundingClientRect().left;
    this.#list.classList.toggle('leftward', this.#list.offsetWidth > roomRight);
    this.#input.setAttribute('aria-expanded', String(options.length > 0));
    this.#mark(marked);
  }

  /** @param {number} marked */
  #mark(marked) {
    this.#marked = marked;
    this.#input.removeAttribute('aria-activedescendant');
    [...this.#list.children].forEach((item, index) => {
      item.setAttribute('aria-selected', String(index === marked));
      if (index === marked) {
        this.#input.setAttribute('aria-activedescendant', item.id);
        item.scrollIntoView({block: 'nearest'});
      }
    });
  }

  /** @param {Option | undefined} option */
  #pick(option) {
    if (option) {
      this.#behaviour.pick(option.value);
      const {caret = this.#input.value.length} = option;
      this.#input.setSelectionRange(caret, caret);
    }
    this.close();
  }

  /** A quick typist is ahead of the list, so Enter waits for it, unless the text has moved on. */
  async #enter() {
    const searching = this.#searching;
    await searching;
    if (searching === this.#searching && this.#input.isConnected) {
      this.#pick(this.#options[this.#marked]);
    }
  }

  /**
   * Tab takes the marked name and moves on. In free text it finishes a word, and stays.
   * @param {KeyboardEvent} event
   */
  #tab(event) {
    const likely = this.#isCurrent ? this.#options.find(({isLikely}) => isLikely) : undefined;
    const option = this.#options[this.#marked] ?? (event.shiftKey ? undefined : likely);
    if (option && this.#behaviour.freeText) {
      event.preventDefault();
    }
    this.#pick(option);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const count = this.#options.length;
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      const next = event.key === 'ArrowDown' ? this.#marked + 1 : Math.max(this.#marked, 0) - 1;
      this.#mark(count > 0 ? (next + count) % count : -1);
      this.#browse();
    } else if (event.key === 'Enter') {
      event.preventDefault();
      this.#enter();
    } else if (event.key === 'Tab') {
      this.#tab(event);
    } else if (event.key === 'Escape') {
      this.close();
    }
  }
}
