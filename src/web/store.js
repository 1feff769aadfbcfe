// Holds all that the user gave to one panel, or to the query line. Every change passes through
// here, so every change can be undone.
import {amended, arrived, edited, redone, undone, withoutPreview} from './timeline.js';
import {same} from './values.js';

/**
 * @typedef {import('./timeline.js').Timeline} Timeline
 * @typedef {object} Manner How a change is made.
 * @property {boolean} [reshape] The form is built again.
 * @property {boolean} [continues] It is one step with the last change, as letters of a word are.
 * @property {boolean} [unfinished] It is half a name, so nothing is calculated until `finish`.
 * @property {string} [notice] What the user is told that it replaced or removed.
 * @typedef {'edit' | 'reshape' | 'remark'} News A remark leaves the result as good as it was.
 */

export class Store {
  /** The controls of the form. @type {(() => void)[]} */
  watchers = [];
  /** @type {Set<(news: News) => void>} */
  listeners = new Set();
  /** What the last result took for keys that are empty, by their pointers. @type {Defaults} */
  defaults = {};
  /** @type {{text: string, offers: 'undo' | 'redo'} | undefined} */
  notice;
  isUnfinished = false;
  /** The pointer of the step that a change may continue. @type {string | undefined} */
  #openStep;

  /** @param {Timeline} timeline */
  constructor(timeline) {
    this.timeline = timeline;
  }

  get value() {
    return this.timeline.present.value;
  }

  /** @returns {import('./timeline.js').Mark} */
  get mark() {
    const {origin, isPreview} = this.timeline.present;
    return {origin, isPreview};
  }

  /**
   * Makes a change of the user's.
   * @param {Typed} value
   * @param {string} pointer Where it differs.
   * @param {Manner} manner
   */
  change(value, pointer, {reshape, continues, unfinished = false, notice}) {
    if (!continues) {
      this.#openStep = undefined;
    }
    if (!same(value, this.value)) {
      this.timeline = (this.#openStep === pointer ? amended : edited)(this.timeline, value);
      this.#openStep = pointer;
      this.notice = notice === undefined ? undefined : {text: notice, offers: 'undo'};
    }
    this.isUnfinished = unfinished;
    this.#tell(reshape ? 'reshape' : 'edit');
  }

  /**
   * Makes a change that is no step of its own.
   * @param {Typed} value
   * @param {News} news
   * @param {string} [notice]
   */
  amend(value, news, notice) {
    this.timeline = amended(this.timeline, value);
    this.notice = notice === undefined ? this.notice : {text: notice, offers: 'undo'};
    this.#tell(news);
  }

  /** Lets half a name count as it stands. */
  finish() {
    if (this.isUnfinished) {
      this.isUnfinished = false;
      this.#tell('edit');
    }
  }

  undo() {
    if (this.timeline.past.length > 0) {
      this.#jump(undone(this.timeline), {text: 'Undone.', offers: 'redo'});
    }
  }

  redo() {
    if (this.timeline.future.length > 0) {
      this.#jump(redone(this.timeline));
    }
  }

  /**
   * Takes what an address holds.
   * @param {Typed} brought
   * @param {Partial<import('./timeline.js').Mark>} mark
   * @param {string} text The notice, in case that replaces an edit.
   */
  receive(brought, mark, text) {
    const timeline = arrived(this.timeline, brought, mark);
    const own = withoutPreview(this.timeline);
    const replaces = own.past.length > 0 && timeline.present !== own.present;
    this.#jump(timeline, replaces ? {text, offers: 'undo'} : undefined);
  }

  endPreview() {
    this.#jump(withoutPreview(this.timeline));
  }

  /** @param {Defaults} defaults */
  assume(defaults) {
    this.defaults = defaults;
    this.watchers.forEach((watcher) => watcher());
  }

  dismissNotice() {
    this.notice = undefined;
    this.#tell('remark');
  }

  /**
   * @param {Timeline} timeline
   * @param {Store['notice']} [notice]
   */
  #jump(timeline, notice) {
    if (timeline !== this.timeline) {
      this.timeline = timeline;
      this.notice = notice;
      this.isUnfinished = false;
      this.#openStep = undefined;
      this.#tell('reshape');
    }
  }

  /** @param {News} news */
  #tell(news) {
    // A listener may build a new form, and the old one must not be shown a value of another shape.
    this.listeners.forEach((listener) => listener(news));
    this.watchers.forEach((watcher) => watcher());
  }
}
