// What D&D's differential tests share: seeded choices, a server, and comparisons.
import assert from 'node:assert/strict';
import {after, before} from 'node:test';

import {startServer} from './server.js';

// DND_SEED and DND_TRIALS give other and more requests than CI tries.
export const trials = Number(process.env.DND_TRIALS ?? 400);
let seed = Number(process.env.DND_SEED ?? 5);

export function random() {
  seed = seed * 48271 % 2147483647;
  return seed / 2147483647;
}
export const between = (least, most) => least + Math.floor(random() * (most - least + 1));
export const oneOf = (...values) => values[between(0, values.length - 1)];
export const sometimes = (chance, value = true) => (random() < chance ? value : undefined);
export const someOf = (chance, values) => values.filter(() => random() < chance);
export const several = (least, most, make) => Array.from({length: between(least, most)}, make);

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

export async function ask(route, request, status = 200) {
  const body = JSON.stringify(request);
  const response = await fetch(`${server.url}/v1/dnd/${route}`, body && {method: 'POST', body});
  const reply = await response.json();
  assert.equal(response.status, status, `${body}\n${reply.detail}`);
  return reply;
}

// Tells whether a request is answered, and not refused for keys that cannot stand together.
export async function isAccepted(route, request) {
  const body = JSON.stringify(request);
  const response = await fetch(`${server.url}/v1/dnd/${route}`, {method: 'POST', body});
  const {errors = []} = await response.json();
  assert.ok(errors.every(({code}) => ['conflict', 'unknownName'].includes(code)),
    `${body}\n${JSON.stringify(errors)}`);
  return response.ok;
}

// The tolerance is relative, so that even the smallest chances must be right.
export function assertNear(got, want, what, margin = 0) {
  assert.ok(Math.abs(got - want) <= 1e-9 * Math.abs(want) + margin, `${got}, not ${want}: ${what}`);
}

export function assertFigures(reply, want, what) {
  assertNear(reply.dpr, want.dpr, what, 1e-10);
  const {min, max, pmf} = want.distribution;
  assert.deepEqual([reply.distribution.min, reply.distribution.max], [min, max], what);
  reply.distribution.pmf.forEach((chance, index) => assertNear(chance, pmf[index], what));
  reply.byRound.forEach((round, index) => {
    assertNear(round.mean, want.byRound[index].mean, what, 1e-9);
    assertNear(round.killChance, want.byRound[index].killChance, what);
  });
}
