// Gives a request the manual's defaults and units, and has the model answer it.
import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';

import * as model from './openfront-model.js';

const fold = (name) => name.toLowerCase().replace(/[^a-z0-9]/g, '');
const maps = readFileSync(new URL('../../data/openfront-maps.jsonl', import.meta.url), 'utf8')
  .trim().split('\n').map((line) => JSON.parse(line));
const filled = (defaults, given) => given && {...defaults, ...given};

function startTroops({type = 'human', difficulty = 'medium'}) {
  const nation = {easy: 12500, medium: 18750, hard: 25000, impossible: 31250}[difficulty];
  return {human: 25000, bot: 10000, nation}[type];
}

function tilesOf(side, {map, compact, falloutRatio = 0}) {
  if (side.landPercent) {
    const {landTiles, compactLandTiles} = maps.find(({name}) => fold(name) === fold(map));
    const land = compact ? compactLandTiles : landTiles;
    return Math.max(1, Math.round(side.landPercent / 100 * land * (1 - falloutRatio)));
  }
  if (side.maxTroops) {
    const factor = model.cap({...side, cityLevels: 0}, 0) / 100000;
    const land = (side.maxTroops / factor - 250000 * side.cityLevels) / 2 - 50000;
    return Math.round((land / 1000) ** (1 / 0.6));
  }
  return side.tiles ?? 1000;
}

function player(given, request, {isAttacker} = {}) {
  if (!given) {
    return undefined;
  }
  const side = {type: 'human', cityLevels: 0, difficulty: 'medium', ...given};
  side.tiles = tilesOf(side, request);
  const infers = !isAttacker && given.cityLevels === undefined && !given.maxTroops;
  while (infers && side.cityLevels < 10000 && model.cap(side, side.tiles) < side.troops) {
    side.cityLevels++;
  }
  if (side.attackPercent) {
    side.troops = Math.max(1, Math.floor(side.troops * side.attackPercent / 100));
  }
  return side;
}

const assault = (request) => ({
  terrain: 'plains', frontWidth: 100, regrowth: true, ...request,
  attacker: player(request.attacker ?? {}, request, {isAttacker: true}),
  defender: player(request.defender, request),
});
const ticksOf = ({seconds, ticks}, usual) =>
  seconds === undefined ? ticks ?? usual : Math.round(10 * seconds);
const levels = (given = 0) => Array.isArray(given) ? given : Array(given).fill(1);

const defaults = {
  attack: assault,
  battle: assault,
  conquest: assault,
  troops: (request) => ({
    ...player({troops: startTroops(request), ...request}, request), ticks: ticksOf(request, 600),
  }),
  income: (request) => ({
    type: 'human', goldMultiplier: 1, ...request, ticks: ticksOf(request, 600),
    train: filled({relation: 'self', citiesVisited: 0, factories: 1, trainUnits: 0}, request.train),
    tradeShip: filled({ships: 0, rejections: 0, portLevel: 1}, request.tradeShip),
  }),
  economy: (request) => ({
    gold: 0, goldMultiplier: 1, coast: true, distance: 500, ships: 0, incoming: 1, stops: 2,
    relation: 'self', trainUnits: 0, ...request, ticks: ticksOf(request, 6000),
    ports: levels(request.ports), factories: levels(request.factories),
  }),
  cost: (request) => ({owned: 0, count: 1, ...request}),
  nuke: (request) => ({
    unit: 'atomBomb', arc: 'up', ...request,
    to: {x: 0, y: 0, ...request.to},
    sams: (request.sams ?? []).map((sam) => ({level: 1, ...sam})),
    victim: player(request.victim, request),
  }),
  timers: (request) => ({
    now: Math.max(request.alliance?.startedAt ?? 0, request.betrayedAt ?? 0,
      request.attackedAt ?? 0),
    mode: 'multiplayer', ...request,
    alliance: filled({agreed: 0, minutes: 5}, request.alliance),
  }),
};

const OF_TROOPS = /^(troops|\w+Troops|troopsLeft|(attacker|defender|retreat)(Loss|Left))$/;
const countsTroops = (key) =>
  OF_TROOPS.test(key) || ['growthPerTick', 'projected', 'deaths'].includes(key);

// Returns a copy with each count of troops converted, and without the keys that are undefined.
function converted(value, convert, key = '') {
  if (Array.isArray(value)) {
    return value.map((item) => converted(item, convert));
  }
  if (value !== null && typeof value === 'object') {
    return Object.fromEntries(Object.entries(value).filter(([, inner]) => inner !== undefined)
      .map(([name, inner]) => [name, converted(inner, convert, name)]));
  }
  return typeof value === 'number' && countsTroops(key) ? convert(value) : value;
}

function unitsOf(request) {
  const isFromScreen = /"(maxTroops|landPercent)"/.test(JSON.stringify(request));
  return request.troopUnits ?? (isFromScreen ? 'screen' : 'internal');
}

const unitOf = (request) => unitsOf(request) === 'screen' ? 10 : 1;

// Returns the request as the model takes it: whole, and in internal troops.
export function complete(route, request) {
  const {ruleset = 'v36'} = request;
  assert.ok(['v31', 'v34', 'v36'].includes(ruleset), 'outside the model');
  return defaults[route]({...converted(request, (troops) => troops * unitOf(request)), ruleset});
}

const size = (side) => side && {tiles: side.tiles, cityLevels: side.cityLevels};

export function answer(route, request) {
  const whole = complete(route, request);
  const reply = model[route](whole);
  const sent = route === 'conquest' ? undefined : whole.attacker?.troops;
  return converted({
    ruleset: whole.ruleset, troopUnits: unitsOf(request), ...reply,
    ...route === 'troops' ? size(whole) : {},
    attacker: whole.attacker && {...size(whole.attacker), troops: sent},
    defender: size(whole.defender),
    victim: whole.victim && {...size(whole.victim), ...reply.victim},
  }, (troops) => troops / unitOf(request));
}
