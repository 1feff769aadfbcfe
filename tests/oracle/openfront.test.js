// Compares the service with a second, plain writing of OpenFront's formulas, on seeded requests.
// OPENFRONT_ROUNDS sets how many each route gets.
import assert from 'node:assert/strict';
import {after, before, test} from 'node:test';

import {answer, complete} from './openfront-answers.js';
import {ENDLESS, fight} from './openfront-model.js';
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
  ({cityLevels: maybe(size(50) - 1), difficulty: oneOf('easy', 'medium', 'hard', 'impossible')});
const fromScreen = () => ({
  troops: size(1e6), type: type(), difficulty: 'hard',
  ...oneOf({maxTroops: between(90000, 900000), cityLevels: maybe(between(1, 3))},
    {landPercent: size(1000) / 100}),
});
const anyPlayer = () => oneOf({...country(), ...development()}, fromScreen());
const world = () => ({map: oneOf('World', 'Europe', 'The Box'), compact: random() < 0.5});
const span = () => oneOf({ticks: size(36000)}, {seconds: size(360000) / 100}, {});
const buildings = () => oneOf(between(0, 6), Array.from({length: between(0, 4)}, () => size(100)));
const near = (reach) => ({x: between(-reach, reach), y: between(-reach, reach)});

const assault = (defender) => ({
  attacker: {troops: size(3e6), tiles: size(1e6), type: type(), attackPercent: maybe(size(100))},
  ...world(),
  defender: random() < 0.8 ? {...defender, traitor: random() < 0.3} : undefined,
  terrain: oneOf('plains', 'highland', 'mountain',
    {plains: between(0, 5), highland: between(1, 5), mountain: between(1, 5)}),
  defensePost: random() < 0.3,
  falloutRatio: maybe(random()),
  frontWidth: size(1e4),
});

const requests = {
  attack: () => assault(anyPlayer()),
  battle: () => ({
    ...assault({...anyPlayer(), gold: maybe(size(1e12))}),
    boat: maybe({distance: size(10000)}),
    regrowth: random() < 0.7,
    targetTiles: maybe(size(3000)),
  }),
  troops: () => ({...anyPlayer(), ...world(), ...span(), targetTroops: size(1e8)}),
  income: () => ({
    type: type(),
    goldMultiplier: oneOf(1, between(0, 500) / 100),
    ...span(),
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
      ...oneOf({portLevel: size(100)}, {portLevel: between(1, 3), portLevels: between(3, 7)}),
    },
  }),
  economy: () => ({
    gold: size(1e7) - 1,
    ports: buildings(),
    factories: buildings(),
    goldMultiplier: oneOf(1, 1, 0, between(0, 500) / 100),
    ...span(),
    coast: random() < 0.8,
    distance: size(3000),
    ships: between(0, 500),
    incoming: between(0, 30) / 10,
    stops: size(101) - 1,
    relation: oneOf('self', 'team', 'ally', 'other'),
    trainUnits: between(0, 1000),
    saveFor: maybe({unit: oneOf('city', 'samLauncher', 'mirv'), owned: between(0, 4)}),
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
    victim: {...anyPlayer(), tilesHit: maybe(size(40000))},
    ...world(),
  }),
  timers: () => {
    const now = size(20000);
    const ago = (most) => Math.max(0, now - between(0, most));
    return {
      now: maybe(now),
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

async function ask(route, request) {
  const body = JSON.stringify(request);
  const response = await fetch(`${server.url}/v1/openfront/${route}`, {method: 'POST', body});
  assert.equal(response.status, 200, body);
  return response.json();
}

const anyRules = () => ({ruleset: oneOf('v31', 'v34', 'v36')});

for (const [route, makeRequest] of Object.entries(requests)) {
  test(`openfront/${route} agrees with the plain formulas`, async () => {
    assert.ok(rounds >= 1);
    for (let round = 0; round < rounds; round++) {
      const request = {...anyRules(), ...makeRequest()};
      const place = `${JSON.stringify(request)} at `;
      assertMatches(await ask(route, request), answer(route, request), place);
    }
  });
}

test("openfront/conquest's troops conquer in the plain model, and 1% fewer do not", async () => {
  for (let round = 0; round < rounds / 5; round++) {
    const defender = {troops: size(2e7), tiles: size(100000), type: type(), ...development()};
    const request = {...anyRules(), ...assault(), defender, attacker: {tiles: size(1e6)},
      regrowth: random() < 0.8, boat: maybe({distance: size(1000)})};
    const reply = await ask('conquest', request);
    const whole = complete('conquest', request);
    const play = (frontWidth, sent) => fight({...whole, frontWidth}, sent, ENDLESS);
    const place = JSON.stringify(request);
    for (const {frontWidth = request.frontWidth, leastTroops} of [reply, ...reply.fronts]) {
      const tooFew = leastTroops === null ? 1e9 : Math.ceil(leastTroops / 1.01) - 1;
      assert.ok(tooFew === 0 || play(frontWidth, tooFew).outcome === 'exhausted', place);
      assert.ok(!leastTroops || play(frontWidth, leastTroops).outcome === 'conquered', place);
    }
    const ticks = reply.leastTroops && play(request.frontWidth, reply.leastTroops).ticks;
    assert.equal(reply.ticks, ticks, place);
  }
});
