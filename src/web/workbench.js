// Runs one panel: builds its form, calculates after each change, and shows the newest outcome.
import {curlCommand, faultsOf, newestOnly} from './api.js';
import {copyButton} from './clipboard.js';
import {box, button, fill, refill, span, tag} from './dom.js';
import {showFaults} from './faults.js';
import {leftovers} from './leftovers.js';
import {Cursor, Store} from './state.js';

/** Changes this close together share one calculation. */
const GATHER_MILLISECONDS = 40;

export class Workbench {
  #form = box('stack');
  #leftovers = box('row chips');
  #banner = box('banner');
  #view = box('view stack');
  #tools = box('tools');
  #glance = tag('span', {role: 'status'});
  #nextSignal = newestOnly();
  #timer = 0;
  #needsForm = true;
  #panel;
  #result;

  /**
   * @param {Panel} panel
   * @param {object} state
   * @param {{changed: (state: object) => void, link: () => string}} page
   */
  constructor(panel, state, page) {
    this.#panel = panel;
    this.page = page;
    this.state = new Cursor(new Store(state, (reshaped) => this.#changed(reshaped)));
    this.#result = tag('section',
      {class: 'result card', 'aria-label': 'Result', 'aria-busy': 'true'},
      this.#banner, this.#view, this.#tools);
    const reset = button('Reset', () => this.state.set(panel.example, {reshape: true}),
      {class: 'quiet', title: 'Go back to the example'});
    const glance = button([this.#glance, span('jump', 'Details')],
      () => this.#result.scrollIntoView(), {class: 'glance'});
    this.element = tag('div', {class: 'workbench', 'data-emphasis': panel.emphasis},
      box('inputs stack', box('heading', tag('h1', {}, panel.purpose), reset),
        this.#leftovers, this.#form, glance),
      this.#result);
    this.#run();
  }

  /** Drops whatever is under way. */
  stop() {
    clearTimeout(this.#timer);
    this.#nextSignal();
  }

  /** @param {boolean} reshaped */
  #changed(reshaped) {
    this.#needsForm ||= reshaped;
    this.#nextSignal();
    this.#result.setAttribute('aria-busy', 'true');
    this.#timer ||= setTimeout(() => this.#run(), reshaped ? 0 : GATHER_MILLISECONDS);
    this.page.changed(this.state.get());
  }

  async #run() {
    this.#timer = 0;
    const signal = this.#nextSignal();
    try {
      await this.#buildForm(signal);
      const outcome = await this.#panel.calculate(this.state, signal);
      signal.throwIfAborted();
      this.#show(outcome);
    } catch (cause) {
      if (signal.aborted) {
        return;
      }
      this.#refuse(faultsOf(cause));
    }
    fill(this.#leftovers, !this.#needsForm && leftovers(this.#form, this.state));
    this.#result.setAttribute('aria-busy', 'false');
  }

  /** @param {AbortSignal} signal */
  async #buildForm(signal) {
    if (this.#needsForm) {
      this.state.store.watchers = [];
      const form = await this.#formOrRefusal();
      signal.throwIfAborted();
      this.#needsForm = false;
      refill(this.#form, form);
    }
  }

  /** A form takes the shape of its state on trust, and only a link can give it another. */
  async #formOrRefusal() {
    try {
      return await this.#panel.form(this.state);
    } catch (cause) {
      const advice = 'This link holds something that the form cannot show. Reset starts afresh.';
      throw cause instanceof TypeError ? new Error(advice, {cause}) : cause;
    }
  }

  /** @param {Outcome} outcome */
  #show({summary, view, call, faults = [], slots = {}, defaults = {}}) {
    this.#report(showFaults(this.#form, this.state, faults), summary);
    this.#view.inert = false;
    refill(this.#view, view);
    this.#fillSlots(slots);
    for (const [pointer, value] of Object.entries(defaults)) {
      const input = this.#form.querySelector(`[data-pointer="${pointer}"] input`);
      input?.setAttribute('placeholder', String(value ?? ''));
    }
    fill(this.#tools,
      copyButton('Copy result', () => summary),
      copyButton('Copy link', this.page.link),
      copyButton('Copy as curl', () => curlCommand(call.route, JSON.stringify(call.request))));
  }

  /**
   * The last result stays in place, so that the page does not jump, but is plainly out of date.
   * @param {Fault[]} faults
   */
  #refuse(faults) {
    const unplaced = showFaults(this.#form, this.state, faults);
    this.#report(unplaced.length > 0 ? unplaced : faults.slice(0, 1), faults[0].detail);
    this.#view.inert = true;
    this.#fillSlots({});
    fill(this.#tools);
  }

  /**
   * @param {Fault[]} faults
   * @param {string} line
   */
  #report(faults, line) {
    const details = new Set(faults.map((fault) => fault.detail));
    fill(this.#banner, [...details].map((detail) => tag('p', {}, detail)));
    fill(this.#glance, line);
  }

  /** @param {Record<string, Child>} slots */
  #fillSlots(slots) {
    for (const slot of this.#form.querySelectorAll('[data-slot]')) {
      fill(slot, slots[slot.getAttribute('data-slot') ?? '']);
    }
  }
}
