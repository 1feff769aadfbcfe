// Runs one panel: builds its form, calculates after each change, and shows the newest outcome.
//
// A form never waits for the network. It is built at once, in the event that changed its shape, so
// no control outlives its row and none is replaced while it is being typed in.
import {faultsOf, newestOnly} from './api.js';
import {AnswerCopier, copyButton} from './clipboard.js';
import {box, button, fill, refill, span, tag} from './dom.js';
import {retryButton, reworded, showFaults} from './faults.js';
import {describeFolds} from './folds.js';
import {afterClick} from './gestures.js';
import {leftovers} from './leftovers.js';
import {Cursor} from './state.js';
import {UndoControls} from './undo.js';
import {rewordNotes} from './wording.js';

/** Changes this close together share one calculation. */
const GATHER_MILLISECONDS = 40;

export class Workbench {
  #form = box('stack');
  #leftovers = box('row chips');
  #banner = box('banner');
  #view = box('view stack');
  #tools = box('tools');
  #glance = tag('span', {role: 'status'});
  #gist = tag('span', {class: 'gist', 'aria-hidden': 'true'});
  #retry = span('retry');
  #copier = new AnswerCopier();
  #nextSignal = newestOnly();
  #timer = 0;
  /** What the panel's `load` gave. @type {object | undefined} */
  #reference;
  /** Why there is no form. @type {Error | undefined} */
  #misshapen;
  #panel;
  #state;
  #link;
  #undo;
  #result;

  /**
   * @param {Panel} panel
   * @param {import('./store.js').Store} store
   * @param {() => string} link
   */
  constructor(panel, store, link) {
    this.#panel = panel;
    this.#state = new Cursor(store);
    this.#link = link;
    this.#undo = new UndoControls(store);
    this.#result = tag('section',
      {class: 'result card', 'aria-label': 'Result', 'aria-busy': 'true'},
      this.#banner, this.#retry, this.#view, this.#tools);
    const reset = button('Reset',
      () => this.#state.set(panel.example, {reshape: true, notice: 'Reset to the example.'}),
      {class: 'quiet', title: 'Go back to the example'});
    const glance = button([span('words', this.#gist, this.#glance), span('jump', 'Details')],
      () => this.#result.scrollIntoView(), {class: 'glance'});
    this.element = tag('div', {class: 'workbench', 'data-emphasis': panel.emphasis},
      box('inputs stack',
        box('heading', tag('h1', {}, panel.purpose), box('tools', this.#undo.buttons, reset)),
        this.#leftovers, this.#form, box('dock', this.#undo.notice, glance)),
      this.#result);
    store.listeners.add(this.#hear);
    addEventListener('online', this.#tryAgain);
    /** Resolves once the panel has its first result, and so its length. */
    this.ready = this.#run();
  }

  /** Drops whatever is under way, and leaves the store. */
  stop() {
    const {store} = this.#state;
    store.listeners.delete(this.#hear);
    removeEventListener('online', this.#tryAgain);
    store.watchers = [];
    store.finish();
    clearTimeout(this.#timer);
    this.#nextSignal();
  }

  #tryAgain = () => this.#hear('edit');

  /** @param {import('./store.js').News} news */
  #hear = (news) => {
    this.#undo.refresh();
    if (news === 'reshape' && this.#reference) {
      this.#buildForm();
    }
    this.#showLeftovers();
    if (news === 'remark') {
      return;
    }
    this.#nextSignal();
    this.#copier.expect();
    this.#result.setAttribute('aria-busy', 'true');
    this.#timer ||= setTimeout(() => this.#run(), news === 'reshape' ? 0 : GATHER_MILLISECONDS);
  };

  async #run() {
    this.#timer = 0;
    if (this.#state.store.isUnfinished) {
      return;
    }
    const signal = this.#nextSignal();
    try {
      await this.#load(signal);
      if (this.#misshapen) {
        throw this.#misshapen;
      }
      const outcome = await this.#panel.calculate(this.#state, signal, this.#reference)
        .finally(afterClick);
      signal.throwIfAborted();
      this.#show(outcome);
    } catch (cause) {
      if (signal.aborted) {
        return;
      }
      this.#refuse(faultsOf(cause).map((fault) => reworded(this.#form, fault)));
      fill(this.#retry, retryButton(cause, this.#tryAgain));
    }
    this.#result.setAttribute('aria-busy', 'false');
  }

  /** @param {AbortSignal} signal */
  async #load(signal) {
    if (!this.#reference) {
      const reference = await this.#panel.load?.() ?? {};
      signal.throwIfAborted();
      this.#reference = reference;
      this.#buildForm();
      this.#showLeftovers();
    }
  }

  /** A form takes the shape of its state on trust, and only a link can give it another. */
  #buildForm() {
    this.#state.store.watchers = [];
    this.#misshapen = undefined;
    // What can be clicked or dragged in the old result may belong to a row that has gone.
    this.#view.inert = true;
    try {
      refill(this.#form, this.#panel.form(this.#state, this.#reference));
      const describe = () => describeFolds(this.#form, this.#state);
      describe();
      // The last watcher sees every control as it now is.
      this.#state.store.watchers.push(describe);
    } catch (cause) {
      const advice = 'This link holds something that the form cannot show. Reset starts afresh.';
      this.#misshapen = new Error(advice, {cause});
      this.#state.store.watchers = [];
      fill(this.#form);
    }
  }

  #showLeftovers() {
    fill(this.#leftovers, this.#form.hasChildNodes() && leftovers(this.#form, this.#state));
  }

  /** @param {Outcome} outcome */
  #show({summary, view, call, faults = [], slots = {}, defaults = {}}) {
    const plain = faults.map((fault) => reworded(this.#form, fault));
    this.#report(showFaults(this.#form, this.#state, plain), summary);
    this.#view.inert = false;
    this.#view.classList.remove('refused');
    refill(this.#view, view);
    rewordNotes(this.#view, this.#form);
    const answer = this.#view.querySelector('.headline > p');
    fill(this.#gist, [...answer?.cloneNode(true).childNodes ?? []]);
    this.#fillSlots(slots);
    this.#state.store.assume(defaults);
    this.#copier.settle({summary, ...call});
    fill(this.#tools, this.#copier.result, copyButton('Copy link', this.#link), this.#copier.curl);
  }

  /**
   * The last result stays in place, so that the page does not jump, but is plainly out of date.
   * @param {Fault[]} faults
   */
  #refuse(faults) {
    const unplaced = showFaults(this.#form, this.#state, faults);
    this.#report(unplaced.length > 0 ? unplaced : faults.slice(0, 1), faults[0].detail);
    this.#view.inert = true;
    this.#view.classList.add('refused');
    this.#fillSlots({});
    this.#copier.settle();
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
    fill(this.#gist);
    fill(this.#retry);
  }

  /** @param {Record<string, Child>} slots */
  #fillSlots(slots) {
    for (const slot of this.#form.querySelectorAll('[data-slot]')) {
      refill(slot, slots[slot.getAttribute('data-slot') ?? '']);
    }
  }
}
