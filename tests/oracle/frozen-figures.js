// Holds the frozen cases whose source is "brute force" to what a model answers now.
import assert from 'node:assert/strict';
import {readdirSync, readFileSync} from 'node:fs';

const folder = new URL('../cases/', import.meta.url);

export function* leaves(pointer, value) {
  if (value === null || typeof value !== 'object') {
    yield [pointer, value];
    return;
  }
  if (Array.isArray(value)) {
    yield [`${pointer}/length`, value.length];
  }
  for (const [key, inner] of Object.entries(value)) {
    yield* leaves(`${pointer}/${key}`, inner);
  }
}

export function agrees(got, want, {tolerance = 1e-9, margin = 1e-12}) {
  if (typeof got !== 'number' || typeof want !== 'number') {
    return got === want;
  }
  const allowed = Math.max(tolerance * Math.max(Math.abs(got), Math.abs(want)), margin);
  return Math.abs(got - want) <= allowed;
}

// Sorts a case's expected values by whether the model's reply confirms, contradicts or lacks them.
export function review(frozen, reply) {
  const verdicts = {confirmed: [], wrong: [], unknown: []};
  const wanted = Object.entries(frozen.expect).flatMap((entry) => [...leaves(...entry)]);
  for (const [pointer, want] of wanted) {
    const got = pointer.split('/').slice(1).reduce((value, key) => value?.[key], reply);
    const verdict = agrees(got, want, frozen) ? 'confirmed' : 'wrong';
    verdicts[got === undefined ? 'unknown' : verdict].push(`${pointer}: ${got}, frozen as ${want}`);
  }
  return verdicts;
}

// Only a case that names a second source may expect something that the model does not give.
export function confirmCases(context, game, answer) {
  const cases = readdirSync(folder).filter((name) => name.startsWith(`${game}-`))
    .flatMap((name) => readFileSync(new URL(name, folder), 'utf8').trim().split('\n'))
    .map((line) => JSON.parse(line))
    .filter((frozen) => [frozen.source].flat().includes('brute force'));
  assert.ok(cases.length > 0);
  for (const frozen of cases) {
    const reply = answer(frozen.route.split('/').at(-1), frozen.request);
    const {confirmed, wrong, unknown} = review(frozen, reply);
    assert.deepEqual(wrong, [], frozen.name);
    assert.ok(confirmed.length > 0, `${frozen.name}: the model confirms nothing`);
    assert.ok(unknown.length === 0 || [frozen.source].flat().length > 1,
      `${frozen.name}: the model lacks ${unknown[0]}`);
  }
  context.diagnostic(`${cases.length} cases confirmed`);
}
