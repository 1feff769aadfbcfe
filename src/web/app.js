// The page's entry: keeps the tabs, the open panel and the query line in step with the address.
import {linkTo, placeOf} from './address.js';
import {inForce} from './aside.js';
import {box, fill, part, refill, tag} from './dom.js';
import {games, panels} from './games.js';
import {confineDoubleClicks, watchClicks} from './gestures.js';
import {QueryLine} from './query-line.js';
import {Cursor} from './state.js';
import {keep, recall, storeNamed} from './storage.js';
import {undoByKey} from './undo.js';
import {same} from './values.js';
import {Workbench} from './workbench.js';

/**
 * What an entry of the browser's history holds beside its address.
 * @typedef {Partial<Record<'panel' | 'line', Partial<import('./timeline.js').Mark>>>} Marks
 */

/** Browsers limit how often the address may change. */
const ADDRESS_MILLISECONDS = 300;

const lineStore = storeNamed('line', {});
const queryLine = new QueryLine(lineStore, part('query'), part('answer'));
let panel = panels[0];
/** @type {Workbench | undefined} */
let workbench;
let addressTimer = 0;
/** Whether the open entry of the browser's history put a preview in its panel. */
let hasPreviewed = false;

const panelStore = () => storeNamed(panel.id, panel.example);

/** @param {object} [state] */
function addressWith(state) {
  return new URL(linkTo({panel: panel.id, line: queryLine.text, state}), location.href).href;
}

/** @returns {Marks} */
function currentMarks() {
  return {panel: panelStore().mark, line: lineStore.mark};
}

function writeAddress() {
  clearTimeout(addressTimer);
  const state = inForce(panelStore().value);
  const address = addressWith(same(state, panel.example) ? undefined : state);
  history.replaceState(currentMarks(), '', address);
}

/** The address may lag behind an edit, since the marks lead to that. The marks may never lag. */
function keepAddress() {
  clearTimeout(addressTimer);
  if (same(history.state, currentMarks())) {
    addressTimer = setTimeout(writeAddress, ADDRESS_MILLISECONDS);
  } else {
    writeAddress();
  }
}

/**
 * @param {string} kind
 * @param {string} title
 * @param {Panel} target
 * @param {boolean} isCurrent
 */
function tab(kind, title, target, isCurrent) {
  const href = linkTo({panel: target.id});
  return tag('a', {id: `${kind}-${target.id}`, href, 'aria-current': isCurrent && 'page'}, title);
}

function showTabs() {
  const game = games.find((each) => each.panels.includes(panel)) ?? games[0];
  document.documentElement.dataset.game = game.id;
  document.title = `${panel.title} · ${game.title} · Reckoner`;
  refill(part('games'),
    games.map((each) => tab('game', each.title, each.panels[0], each === game)));
  refill(part('panels'),
    game.panels.map((each) => tab('panel', each.title, each, each === panel)));
  queryLine.suit(game.id);
}

/**
 * Gives the stores what an address brings. Whatever it does not mention stays as it is.
 * @param {import('./address.js').Place} place
 * @param {Marks} marks
 */
function receive({line, state, addition}, marks) {
  lineStore.receive(line && {text: line}, marks.line ?? {}, 'The link replaced your line.');
  const store = panelStore();
  const {origin} = store.mark;
  store.receive(state, marks.panel ?? {}, 'The link replaced your input.');
  hasPreviewed = store.mark.origin !== origin && Boolean(store.mark.isPreview);
  if (addition) {
    panel.add?.(new Cursor(store), addition);
  }
}

/** Leaves the open panel. Until the next is open, no change may write to the address. */
function leave() {
  panelStore().listeners.delete(keepAddress);
  lineStore.listeners.delete(keepAddress);
  lineStore.dismissNotice();
  workbench?.stop();
}

/**
 * Shows the place that the address leads to.
 * @param {Marks | null} marks
 */
function open(marks) {
  const place = placeOf(location.hash);
  const wanted = place.panel || recall('panel');
  panel = panels.find(({id}) => `${id}/`.startsWith(`${wanted}/`)) ?? panels[0];
  keep('panel', panel.id);
  receive(place, marks ?? {});
  showTabs();
  const store = panelStore();
  store.listeners.add(keepAddress);
  lineStore.listeners.add(keepAddress);
  workbench = new Workbench(panel, store, () => addressWith(inForce(store.value)));
  const warning = 'This link is cut short or damaged, so what it held is not shown.';
  fill(part('panel'), place.damaged && box('banner', warning), workbench.element);
  writeAddress();
}

/**
 * Follows a link within the page, once the entry that is left behind is up to date.
 * @param {MouseEvent} event
 */
function follow(event) {
  const link = event.target instanceof Element && event.target.closest('a[href^="#"]');
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (link instanceof HTMLAnchorElement && !opensElsewhere) {
    event.preventDefault();
    leave();
    writeAddress();
    history.replaceState({...history.state, scroll: scrollY}, '');
    history.pushState(null, '', link.href);
    open({panel: {isPreview: true}});
    if (!link.closest('nav')) {
      part('games').scrollIntoView({block: 'nearest'});
    }
  }
}

confineDoubleClicks();
watchClicks();
addEventListener('click', follow);
addEventListener('keydown', (event) =>
  undoByKey(event, queryLine.hasFocus ? lineStore : panelStore()));
addEventListener('popstate', ({state: marks}) => {
  leave();
  if (hasPreviewed) {
    panelStore().endPreview();
  }
  open(marks);
  // The browser would scroll back before the panel has its length.
  if (marks?.scroll) {
    workbench?.ready.then(() => scrollTo(0, marks.scroll));
  }
});
open(history.state);
