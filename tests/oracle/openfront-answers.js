// Gives a request the manual's defaults, and has the model answer it.
import assert from 'node:assert/strict';

import * as model from './openfront-model.js';

const player = {type: 'human', cityLevels: 0, difficulty: 'medium'};
const filled = (defaults, given) => given && {...defaults, ...given};

function startTroops({type, difficulty}) {
  const nation = {easy: 12500, medium: 18750, hard: 25000, impossible: 31250}[difficulty];
  return {human: 25000, bot: 10000, nation}[type];
}

const assault = (request) => ({
  terrain: 'plains', frontWidth: 100, regrowth: true, ...request,
  attacker: {tiles: 1000, type: 'human', ...request.attacker},
  defender: filled(player, request.defender),
});

const complete = {
  attack: assault,
  battle: assault,
  troops: (request) =>
    ({...player, ticks: 600, troops: startTroops({...player, ...request}), ...request}),
  income: (request) => ({
    type: 'human', goldMultiplier: 1, ticks: 600, ...request,
    train: filled({relation: 'self', citiesVisited: 0, factories: 1, trainUnits: 0}, request.train),
    tradeShip: filled({ships: 0, rejections: 0, portLevel: 1}, request.tradeShip),
  }),
  cost: (request) => ({owned: 0, count: 1, ...request}),
  nuke: (request) => ({
    unit: 'atomBomb', arc: 'up', ...request,
    to: {x: 0, y: 0, ...request.to},
    sams: (request.sams ?? []).map((sam) => ({level: 1, ...sam})),
    victim: filled(player, request.victim),
  }),
  timers: (request) => ({
    now: 0, mode: 'multiplayer', ...request,
    alliance: filled({agreed: 0, minutes: 5}, request.alliance),
  }),
};

export function answer(route, request) {
  const {ruleset = 'v34', troopUnits = 'internal'} = request;
  assert.ok(['v31', 'v34'].includes(ruleset) && troopUnits === 'internal', 'outside the model');
  return {ruleset, ...model[route](complete[route]({...request, ruleset}))};
}
