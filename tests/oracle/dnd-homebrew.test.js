// Compares operators' own monsters and spells with brute force. They mix what the SRD never does.
import assert from 'node:assert/strict';
import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {test} from 'node:test';

import * as answers from './dnd-answers.js';
import {assertFigures, between, oneOf, several, someOf, sometimes, trials} from './dnd-support.js';
import {startServer} from './server.js';

const dice = () => `${between(1, 2)}d${between(2, 6)}${oneOf('', '+1', '-1')} ` +
  `[${oneOf('fire', 'cold', 'radiant')}]`;
const saving = () => ({ability: oneOf('dex', 'con'), onSave: oneOf('half', 'none')});

const effect = (mayRunOut) => ({
  ...oneOf({kind: 'attack', toHit: between(0, 9)}, {kind: 'automatic', area: sometimes(0.5)},
    {kind: 'save', dc: between(8, 20), ...saving(), area: sometimes(0.5)}),
  damage: dice(), count: sometimes(0.1, 2), needs: sometimes(0.1, 'grapple'),
  ...mayRunOut && {recharge: sometimes(0.3, between(2, 6)), uses: sometimes(0.3, between(1, 3))},
});

function monster(_, index) {
  const names = ['A', 'B', 'C', 'D'].slice(0, between(1, 4));
  const of = () => [...new Set([oneOf(...names), ...someOf(0.3, names)])];
  const option = (__, nth) => ({name: oneOf('A', `Option ${nth}`), cost: between(1, 2),
    oncePerRound: sometimes(0.3), ...oneOf({of: of()}, {action: effect(true)})});
  return {
    name: `Beast ${index}`, ac: 10, hp: 10,
    actions: names.map((name, nth) =>
      ({name, ...effect(true), ...nth === 0 && {needs: undefined}})),
    multiattack: several(0, 2, () => several(1, 2, () => ({count: between(1, 2), of: of()}))),
    legendaryActions: sometimes(0.4, {uses: between(1, 3), options: several(1, 2, option)
      .map((each, nth) => ({...each, name: nth === 0 ? each.name : 'Last'}))}),
  };
}

function spell(_, index) {
  const level = between(0, 2);
  const growth = level === 0 ? {atLevel: {5: {damage: dice()}, 11: {count: 2}}}
    : {perSlot: {damage: dice(), count: sometimes(0.3, 1), every: between(1, 2)}};
  const part = (kind, after) => ({
    kind, after, damage: dice(), addModifier: sometimes(0.3), ...sometimes(0.5, growth),
    ...kind === 'save' && saving(),
    rounds: level > 0 ? oneOf(undefined, [1, 10], [2, 3]) : undefined,
  });
  const later = () => part(oneOf('save', 'automatic'), oneOf(undefined, 'hit', 'failedSaves'));
  return {name: `Charm ${index}`, level, area: {shape: 'cube', feet: 5},
    parts: [part('attack'), part('save'), ...several(0, 2, later)]};
}

test('own monsters and spells deal what their records say', async (context) => {
  const folder = mkdtempSync(join(tmpdir(), 'reckoner-homebrew-'));
  const file = join(folder, 'own.json');
  const make = (record) => JSON.parse(JSON.stringify(Array.from({length: trials / 4}, record)));
  const own = {monster: make(monster), spell: make(spell)};
  writeFileSync(file, JSON.stringify({monsters: own.monster, spells: own.spell}));
  const server = await startServer({args: ['--import', file]});
  context.after(() => server.stop().then(() => rmSync(folder, {recursive: true})));
  for (const [route, records] of Object.entries(own)) {
    for (const record of records) {
      const request = {
        [route]: record.name, rounds: 3, targets: between(1, 2),
        ...route === 'spell' && {slotLevel: record.level && record.level + between(0, 2),
          casterLevel: between(1, 12)},
        target: {hp: between(5, 40), resistances: someOf(0.3, ['fire']),
          undeadFortitude: sometimes(0.3)},
      };
      const body = JSON.stringify(request);
      const response = await fetch(`${server.url}/v1/dnd/${route}`, {method: 'POST', body});
      const what = JSON.stringify([record, request]);
      assert.equal(response.status, 200, what);
      assertFigures(await response.json(), answers[route](request, record), what);
    }
  }
});
