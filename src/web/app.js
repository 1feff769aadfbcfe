// The page's entry: keeps the tabs, the open panel and the query line in step with the address.
import {linkTo, placeOf} from './address.js';
import {box, fill, part, refill, tag} from './dom.js';
import {games, panels} from './games.js';
import {QueryLine} from './query-line.js';
import {Workbench} from './workbench.js';

/** Browsers limit how often the address may change. */
const ADDRESS_MILLISECONDS = 300;

/**
 * The panels that have been changed, so that a visit to another tab loses nothing.
 * @type {Map<Panel, object>}
 */
const states = new Map();
const queryLine = new QueryLine(part('query'), part('answer'), saveSoon);
let panel = panels[0];
/** @type {Workbench | undefined} */
let workbench;
let saveTimer = 0;

function link() {
  const place = {panel: panel.id, line: queryLine.text, state: states.get(panel)};
  return new URL(linkTo(place), location.href).href;
}

function saveSoon() {
  clearTimeout(saveTimer);
  saveTimer = setTimeout(() => history.replaceState(null, '', link()), ADDRESS_MILLISECONDS);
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

/** @param {string} address */
function open(address) {
  const place = placeOf(new URL(address).hash);
  panel = panels.find(({id}) => `${id}/`.startsWith(`${place.panel}/`)) ?? panels[0];
  if (place.state || place.damaged) {
    states.set(panel, place.state ?? panel.example);
  }
  showTabs();
  queryLine.ask(place.line ?? '');
  workbench?.stop();
  workbench = new Workbench(panel, states.get(panel) ?? panel.example, {
    link,
    changed(state) {
      states.set(panel, state);
      saveSoon();
    },
  });
  const warning = 'This link is cut short or damaged, so the example is shown instead.';
  fill(part('panel'), place.damaged && box('banner', warning), workbench.element);
  saveSoon();
}

addEventListener('hashchange', ({newURL}) => open(newURL));
open(location.href);
