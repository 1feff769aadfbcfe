// The line at the top: a question for any game, answered as it is typed.
import {linkTo} from './address.js';
import {faultsOf, newestOnly, post} from './api.js';
import {distributionChart} from './charts.js';
import {AnswerCopier} from './clipboard.js';
import {Combobox} from './combobox.js';
import {completionsAt, examplesFor} from './completion.js';
import {bindText, plainInput} from './controls.js';
import {box, button, fill, span, tag} from './dom.js';
import {corrected, faultMessage, retryButton} from './faults.js';
import {panels} from './games.js';
import {afterClick} from './gestures.js';
import {healthBar} from './pokemon/views.js';
import {Cursor} from './state.js';
import {UndoControls} from './undo.js';
import {chanceColumns, notes} from './views.js';

const PAUSE_MILLISECONDS = 200;

/** @type {Record<string, string>} */
const HINTS = {
  pokemon: '252+ Atk Garchomp Earthquake vs. 252 HP Heatran',
  dnd: '2x +7 2d6+5 vs ac 15',
  openfront: 'of 100k vs 50k/142k',
};

/** @param {Reply<'/v1/query'>} reply */
function calculatorLink({route, request}) {
  return panels.map((panel) => {
    const state = route && panel.adopt?.(route, request);
    return state && tag('a', {class: 'action', href: linkTo({panel: panel.id, state})},
      'Open in the calculator');
  });
}

/** @param {Reply<'/v1/query'>} reply */
function picture({route, result}) {
  if (route === '/v1/pokemon/damage') {
    return healthBar(/** @type {Reply<typeof route>} */ (/** @type {unknown} */ (result)));
  }
  if (route === '/v1/pokemon/odds') {
    const {byTurn} = /** @type {Reply<typeof route>} */ (/** @type {unknown} */ (result));
    return chanceColumns('Turn', byTurn.map(({koChance}) => koChance));
  }
  const {distribution} = /** @type {{distribution?: Schemas['Distribution']}} */ (result ?? {});
  return distribution && distributionChart(distribution, 'Total');
}

export class QueryLine {
  #input = plainInput('line', {'aria-label': 'Ask in one line', enterkeyhint: 'go'});
  #copier = new AnswerCopier();
  #nextSignal = newestOnly();
  #timer = 0;
  #game = 'pokemon';
  #line;
  #answer;

  /**
   * @param {import('./store.js').Store} store
   * @param {HTMLElement} place
   * @param {HTMLElement} answer
   */
  constructor(store, place, answer) {
    this.#line = new Cursor(store, ['text']);
    this.#answer = answer;
    const combobox = new Combobox(bindText(this.#line, this.#input), 'Completions',
      {search: (text) => this.#offers(text), pick: (text) => this.#line.set(text), freeText: true});
    fill(place, combobox.element, tag('kbd', {'aria-hidden': 'true'}, '/'));
    const undo = new UndoControls(store);
    answer.before(undo.notice);
    store.listeners.add(() => undo.refresh());
    this.#line.watch(() => this.#askSoon());
    addEventListener('keydown', (event) => {
      const isTyping = document.activeElement?.matches('input[type=text], textarea, select');
      if (event.key === '/' && !isTyping) {
        event.preventDefault();
        this.#input.select();
        this.#input.focus();
      }
    });
  }

  get text() {
    return this.#input.value.trim();
  }

  get hasFocus() {
    return document.activeElement === this.#input;
  }

  /**
   * Shows a game's example in the empty line.
   * @param {string} game
   */
  suit(game) {
    this.#game = game;
    this.#input.placeholder = `Ask in one line: ${HINTS[game]}`;
  }

  /** @param {string} text */
  async #offers(text) {
    if (text.trim() !== '') {
      return completionsAt(text, this.#input.selectionStart ?? text.length);
    }
    const examples = await examplesFor(this.#game);
    return examples.map((example) => ({value: example.text, detail: example.meaning}));
  }

  #askSoon() {
    const signal = this.#nextSignal();
    clearTimeout(this.#timer);
    if (this.text === '') {
      this.#copier.settle();
      this.#answer.hidden = true;
      return;
    }
    this.#copier.expect();
    this.#answer.setAttribute('aria-busy', 'true');
    const pause = this.hasFocus ? PAUSE_MILLISECONDS : 0;
    this.#timer = setTimeout(() => this.#send(this.text, signal), pause);
  }

  /**
   * @param {string} text
   * @param {AbortSignal} signal
   */
  async #ask(text, signal) {
    const reply = await post('/v1/query', {text}, signal);
    return reply.reading === 'help' ? {...reply, examples: await examplesFor(this.#game)} : reply;
  }

  /**
   * @param {string} text
   * @param {AbortSignal} signal
   */
  async #send(text, signal) {
    const {view, answer} = await this.#ask(text, signal).finally(afterClick).then(
      (reply) => ({
        view: this.#viewOf(reply),
        answer: {summary: reply.summary, route: '/v1/query', request: {text}},
      }),
      (cause) => ({view: this.#refusalOf(text, cause), answer: undefined}));
    if (!signal.aborted) {
      const close = button('×', () => this.#line.set(undefined, {notice: 'Cleared the line.'}),
        {class: 'remove', 'aria-label': 'Clear line'});
      fill(this.#answer, box('stack', view), close);
      this.#copier.settle(answer);
      this.#answer.hidden = false;
      this.#answer.setAttribute('aria-busy', 'false');
    }
  }

  /**
   * @param {string} text
   * @param {unknown} cause
   */
  #refusalOf(text, cause) {
    const messages = faultsOf(cause).map((fault) => faultMessage(fault, (suggestion) => {
      this.#line.set(corrected(text, fault, suggestion));
      this.#input.focus();
    }));
    return [messages, retryButton(cause, () => this.#askSoon())];
  }

  /** @param {Reply<'/v1/query'>} reply */
  #viewOf(reply) {
    return [
      tag('p', {class: 'lead', role: 'status'},
        reply.examples ? 'Try one of these' : reply.summary),
      Boolean(reply.route) && tag('p', {class: 'reading muted'}, 'Read as: ', reply.reading),
      picture(reply),
      notes(reply.remarks ?? []),
      reply.examples?.map((example) => box('example',
        button(example.text, () => this.#line.set(example.text), {class: 'token'}),
        span('muted', example.meaning))),
      box('tools', calculatorLink(reply), this.#copier.result, this.#copier.curl),
    ];
  }
}
