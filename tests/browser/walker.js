// The memory and the checks of the random walk. It sees only what a user sees.
import assert from 'node:assert/strict';
import {seeded} from '../oracle/pokemon-odds-draw.js';
import {passTime, passTimeUntil} from './clock.js';
import {formOf} from './form.js';
import {assertInView} from './in-view.js';
import {copied, press, settled} from './support.js';

/** How long the walker may wait between two acts, in milliseconds. */
const PAUSES = [0, 0, 0, 50, 120, 250];

/** These follow a change to a control only once the service has been asked about it. */
const LATE_FOLLOWERS = [
  [/^(.*)\/species$/, '^$1/(ability|item|nature|[ei]vs|tera|isTera|nick|gender|happiness|moves)'],
  [/^(.*\/moves?(\/\d)?)\/name$/, '^$1/(hits|overrides)'],
  [/^\/gen$/, '/(species|ability|item|moves/.*)$'],
];

/** What may follow a change to a control: the values that mean nothing without its old one. */
const FOLLOWERS = [
  ...LATE_FOLLOWERS,
  [/^(.*)\/class$/, '$1/subclass$'],
  [/^(.*)\/weapon$/, '$1/cantrip$'],
  [/^(.*)\/cantrip$/, '$1/weapon$'],
  [/^\/gen$/, '/([ei]vs/|boosts/sp[acd]|format|gameType)'],
  [/^(.*)\/(maxTroops|landPercent|tiles)$/, '^$1/(maxTroops|landPercent|tiles)$'],
  [/^(.*)\/type$/, '^$1/difficulty$'],
  [/^\/format$/, '/gameType'],
  [/^\/games\/\d\/log$/, '^/team$'],
  [/^.*\/isDynamaxed$/, '/useMax$'],
];

function following(table, pointer) {
  return table.filter(([leader]) => leader.test(pointer))
    .map(([leader, follower]) => new RegExp(pointer.replace(leader, follower)));
}

/** These toggles also show what the last result took for granted, such as a monster's defences. */
const SHOWING_DEFAULTS =
  /\/target\/(switched|\w*[mM]agicResistance|evasion|undeadFortitude)|\/(pactWeapon|firstRound)$/;

/** Runs in the browser. */
function readResult() {
  const textOf = (selector) =>
    [...document.querySelectorAll(selector)].map((element) => element.textContent);
  const isRefused = Boolean(document.querySelector('.view[inert]'));
  return {
    isRefused,
    summary: document.querySelector('.glance [role=status]').textContent,
    shown: textOf(isRefused ? '.banner' : '.banner, .view, .slot, .fault[id]'),
  };
}

export class Walker {
  /** The form of each panel, as it was last seen. */
  #forms = new Map();
  #line = '';
  /** What may yet change in each panel, since the service's word on a name may be yet to come. */
  #awaited = new Map();
  #story = [];
  #counts = {moves: 0, undos: 0, answers: 0, refusals: 0};

  /** `witness` is a second page, with no delay, which only ever opens the walker's links. */
  constructor(page, witness, seed) {
    this.page = page;
    this.witness = witness;
    this.random = seeded(seed);
  }

  one(items) {
    return items[Math.floor(this.random() * items.length)];
  }

  shuffled(items) {
    return items.map((item) => [this.random(), item]).sort(([one], [other]) => one - other)
      .map(([, item]) => item);
  }

  pause() {
    return passTime(this.page, this.one(PAUSES));
  }

  say(words) {
    this.#story.push(`${this.panel}: ${words}`);
    this.#counts.moves++;
  }

  /** Runs a task, and if it fails, tells the moves that led there. */
  async telling(task) {
    this.#story = [];
    try {
      await task();
    } catch (cause) {
      throw new Error(`${cause.message}\nafter:\n${this.#story.join('\n')}`, {cause});
    }
  }

  tally() {
    return Object.entries(this.#counts).map(([name, count]) => `${count} ${name}`).join(', ');
  }

  async findPanels() {
    this.panels = [];
    for (const game of await this.page.locator('#games a').all()) {
      await game.click();
      this.panels.push(...await this.page.locator('#panels a')
        .evaluateAll((tabs) => tabs.map(({hash}) => hash.slice(1))));
    }
    assert.ok(this.panels.length >= 12);
    return this.panels;
  }

  /** Clicks the tabs that lead to a panel, and returns how many those were. */
  async goTo(panel) {
    const tab = this.page.locator(`#panels a[href="#${panel}"]`);
    const isOtherGame = await tab.count() === 0;
    if (isOtherGame) {
      await this.page.locator(`#games a[href^="#${panel.split('/')[0]}/"]`).click();
    }
    await tab.click();
    await this.arriveAt(panel);
    return isOtherGame ? 2 : 1;
  }

  /** Waits for a panel's form, which must be as it was left. */
  async arriveAt(panel) {
    await this.page.locator(`#panels [href="#${panel}"][aria-current]`).waitFor();
    await passTimeUntil(this.page, '.inputs [data-pointer]');
    this.panel = panel;
    await this.expect({...this.#forms.get(panel), line: this.#line});
  }

  get form() {
    return this.#forms.get(this.panel);
  }

  set form(form) {
    this.#forms.set(this.panel, form);
  }

  /** The first invariant: each control that is still there holds what is expected. */
  async expect(expected, free = []) {
    await this.pause();
    const form = await formOf(this.page);
    const keys = Object.keys(expected).filter((key) =>
      !this.#isLate(key) && !SHOWING_DEFAULTS.test(key) &&
      !free.some((pattern) => pattern.test(key)));
    // A chip may come and go with another control, but a box may not.
    const changed = keys.filter((key) =>
      (key in form ? form[key] !== expected[key] : typeof expected[key] !== 'boolean'));
    assert.deepEqual(changed.map((key) => `${key}: ${expected[key]} became ${form[key]}`), []);
    this.form = form;
    this.#line = form.line;
  }

  /** Returns patterns for a control that is touched, and for those that may follow it. */
  touching(pointer) {
    this.#awaited.set(this.panel,
      [...this.#awaited.get(this.panel) ?? [], ...following(LATE_FOLLOWERS, pointer)]);
    return [new RegExp(`^${pointer}(/|$)`), ...following(FOLLOWERS, pointer)];
  }

  /** A removal or a swap may have moved the set since, so any row and either side will do. */
  #isLate(key) {
    const general = (text) => text.replace(/attacker|defender/, 'side').replace(/s\\?\/\d/, 's');
    return this.#awaited.get(this.panel)
      ?.some(({source}) => new RegExp(general(source)).test(general(key)));
  }

  /** The third invariant: one Undo gives the form that was there, and Redo the one that is. */
  async checkUndo(before) {
    const after = this.form;
    if (Object.keys({...before, ...after}).every((key) => before[key] === after[key] ||
      SHOWING_DEFAULTS.test(key) || this.#isLate(key))) {
      return;
    }
    this.#story.push('Undo and Redo');
    this.#counts.undos++;
    for (const [keys, form] of [['Control+z', before], ['Control+Shift+z', after]]) {
      await this.page.keyboard.press(keys);
      await this.expect(form);
    }
  }

  /**
   * The second invariant: a page that was given nothing but the link has the same form and result,
   * and the summary is the one that the API gives to the copied command.
   */
  async checkResult() {
    await this.page.evaluate(() => document.activeElement.blur());
    await passTime(this.page);
    await settled(this.page);
    await this.expect(this.form);
    this.#awaited.delete(this.panel);
    const result = await this.page.evaluate(readResult);
    const form = this.form;
    await this.#showWitness(await this.#link(result));
    assert.deepEqual(await this.witness.evaluate(readResult), result);
    const isCompared = ([key]) => key !== 'line' && !key.includes('/aside/') &&
      !(result.isRefused && SHOWING_DEFAULTS.test(key));
    assert.deepEqual(...[await formOf(this.witness), form].map((each) =>
      Object.entries(each).filter(isCompared)));
    if (result.isRefused) {
      this.#counts.refusals++;
      await this.#startAfresh();
    } else {
      this.#counts.answers++;
      const call = await this.#copiedCall();
      assert.equal(call.reply.summary, result.summary);
      await assertInView(this.witness, call);
    }
  }

  /** A refusal has no "Copy link", but a click on its own tab brings the address up to date. */
  async #link({isRefused}) {
    if (!isRefused) {
      return this.#copied('Copy link');
    }
    await this.goTo(this.panel);
    return this.page.evaluate(() => location.href);
  }

  /** The button says "Copied" for a while, and must have its name again for the next round. */
  async #copied(label) {
    const text = await copied(this.page, label);
    await this.page.getByRole('button', {name: 'Copied'}).waitFor();
    await passTime(this.page);
    return text;
  }

  async #showWitness(link) {
    await this.witness.evaluate((address) => new Promise((resolve) => {
      addEventListener('hashchange', resolve, {once: true});
      location.assign(`${address}&witness`);
    }).then(() => {}), link);
    await settled(this.witness);
  }

  async #copiedCall() {
    const command = await this.#copied('Copy as curl');
    const [, url, body] = /^curl -s '(.*?)'.* -d '(.*)'$/s.exec(command);
    const request = JSON.parse(body.replaceAll("'\\''", "'"));
    const response = await fetch(url, {method: 'POST', body: JSON.stringify(request)});
    return {route: url, request, reply: await response.json()};
  }

  /** So that each round ends with an answer to check. */
  async #startAfresh() {
    const before = this.form;
    this.say('Reset');
    await press(this.page, 'Reset');
    await this.expect({line: before.line});
    await this.checkUndo(before);
    await this.checkResult();
  }
}
