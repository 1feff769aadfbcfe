// Compares the service with a second, plain writing of OpenFront's formulas, on seeded requests.
// OPENFRONT_ROUNDS sets how many each route gets.
import assert from 'node:assert/strict';
import {after, before, test} from 'node:test';

import * as model from './openfront-model.js';
import {startServer} from './server.js';

const rounds = Number(process.env.OPENFRONT_ROUNDS ?? 300);

let seed = 2026;
function random() {
  seed = seed * 48271 % 2147483647;
  return seed / 2147483647;
}
const between = (least, most) => least + Math.floor(random() * (most - least + 1));
const size = (most) => Math.floor((most + 1) ** random());
const oneOf = (...values) => values[between(0, values.length - 1)];
const maybe = (value) => oneOf(value, undefined);

const type = () => oneOf('human', 'nation', 'bot');
const country = () => ({troops: size(1e8) - 1, tiles: size(1e7), type: type()});
const development = () =>
  ({cityLevels: size(50) - 1, difficulty: oneOf('easy', 'medium', 'hard', 'impossible')});
const near = (reach) => ({x: between(-reach, reach), y: between(-reach, reach)});

const assault = (defender) => ({
  attacker: {troops: size(3e6), tiles: size(1e6), type: type()},
  defender: random() < 0.8 ? {...defender, traitor: random() < 0.3} : undefined,
  terrain: oneOf('plains', 'highland', 'mountain',
    {plains: between(0, 5), highland: between(1, 5), mountain: between(1, 5)}),
  defensePost: random() < 0.3,
  falloutRatio: maybe(random()),
  frontWidth: size(1e4),
});

const requests = {
  attack: () => assault(country()),
  battle: () => ({
    ...assault({...country(), ...development()}),
    regrowth: random() < 0.7,
    targetTiles: maybe(size(3000)),
  }),
  troops: () => ({...country(), ...development(), ticks: size(36000), targetTroops: size(1e8)}),
  income: () => ({
    type: type(),
    goldMultiplier: oneOf(1, between(0, 500) / 100),
    ticks: size(36000),
    train: {
      relation: oneOf('self', 'team', 'ally', 'other'),
      citiesVisited: between(0, 20),
      factories: size(1000),
      trainUnits: between(0, 1000),
    },
    tradeShip: {
      distance: size(1e5),
      ships: between(0, 1000),
      rejections: size(1000) - 1,
      portLevel: size(100),
    },
  }),
  cost: () => ({
    unit: oneOf('city', 'port', 'factory', 'defensePost', 'samLauncher', 'missileSilo', 'warship',
      'atomBomb', 'hydrogenBomb', 'mirv'),
    owned: size(1000) - 1,
    count: size(100),
  }),
  nuke: () => ({
    unit: oneOf('atomBomb', 'atomBomb', 'hydrogenBomb', 'mirvWarhead'),
    to: near(20),
    from: oneOf(near(100), near(600), near(10000), undefined),
    arc: oneOf('up', 'down'),
    sams: Array.from({length: between(0, 6)}, () => ({...near(130), level: size(100)})),
    victim: {...country(), ...development(), tilesHit: maybe(size(40000))},
  }),
  timers: () => {
    const now = size(20000);
    const ago = (most) => Math.max(0, now - between(0, most));
    return {
      now,
      mode: oneOf('multiplayer', 'randomSpawn', 'singleplayer'),
      alliance: maybe({startedAt: ago(2000), agreed: between(0, 2), minutes: between(1, 3)}),
      betrayedAt: maybe(ago(600)),
      attackedAt: maybe(ago(6000)),
    };
  },
};

function assertMatches(got, want, place) {
  if (typeof want === 'number') {
    const isClose = typeof got === 'number' && Math.abs(got - want) <= 1e-9 * Math.abs(want) + 1e-9;
    assert.ok(isClose, `${place}: got ${got}, want ${want}`);
  } else if (want !== null && typeof want === 'object') {
    assert.equal(got?.length, want.length, place);
    for (const [key, value] of Object.entries(want)) {
      assertMatches(got?.[key], value, `${place}/${key}`);
    }
  } else {
    assert.equal(got, want, place);
  }
}

let server;
before(async () => {
  server = await startServer();
});
after(() => server.stop());

for (const [route, makeRequest] of Object.entries(requests)) {
  test(`openfront/${route} agrees with the plain formulas`, async () => {
    assert.ok(rounds >= 1);
    for (let round = 0; round < rounds; round++) {
      const request = {ruleset: oneOf('v31', 'v34'), ...makeRequest()};
      const body = JSON.stringify(request);
      const response = await fetch(`${server.url}/v1/openfront/${route}`, {method: 'POST', body});
      assert.equal(response.status, 200, body);
      assertMatches(await response.json(), model[route](request), `${body} at `);
    }
  });
}
