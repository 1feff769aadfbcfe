// The Pokémon panels show no figure that the game cannot give, and offer what the service assumes.
// Damage is checked against @smogon/calc, told outright what the service takes for granted.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import {calculate, Move, Pokemon} from '@smogon/calc';
import {linkTo} from '../../src/web/address.js';
import {card, control, settled, shows, useBrowser} from './support.js';

const site = useBrowser();

/** Opens Damage on two sets, with every fold open. */
function visitDamage({gen = 9, attacker, defender, moves}, task) {
  const state = {gen, attacker: {...attacker, moves: moves.map((name) => ({name}))}, defender};
  return site.visit(`/${linkTo({panel: 'pokemon/damage', state})}`, async (page) => {
    await settled(page);
    await page.locator('details').evaluateAll((folds) =>
      folds.forEach((fold) => fold.setAttribute('open', '')));
    await task(page, card(page, 'Attacker'));
  });
}

function showsRange(page, gen, attacker, defender, move) {
  const range = calculate(gen, new Pokemon(gen, ...attacker), new Pokemon(gen, ...defender),
    new Move(gen, ...move)).range();
  return shows(page.locator('.headline'), `: ${range.join('-')} (`);
}

test('a Focus Sash leaves 1 HP, Disguise takes a hit, and Counter varies', () => visitDamage({
  attacker: {species: 'Garchomp', item: 'Choice Band'},
  defender: {species: 'Pikachu', item: 'Focus Sash'},
  moves: ['Iron Head', 'Earthquake', 'Counter'],
}, async (page) => {
  const [headline, health] = ['.headline', '.health'].map((part) => page.locator(part));
  await page.getByRole('button', {name: 'Earthquake'}).click();
  await shows(headline, /Earthquake.*guaranteed 2HKO/);
  await shows(health, '1 of 211 HP left');
  await page.getByRole('button', {name: 'Counter Varies'}).click();
  await shows(headline.locator('strong'), /^Varies$/);
  assert.equal(await health.count(), 0);
  await page.getByRole('button', {name: 'Iron Head'}).click();
  await control(card(page, 'Defender'), 'Item').fill('');
  await control(card(page, 'Defender'), 'Species').fill('Mimikyu');
  // Choice Band makes the second hit over 250, against the 220 HP that Disguise leaves.
  await shows(headline, /^Blocked once guaranteed 2HKO/);
  await shows(page.locator('.columns'), 'Turn 1 0%Turn 2 100%');
  assert.equal(await health.count(), 0);
  await control(page, 'Ask in one line').fill('garchomp counter vs mew');
  await shows(page.locator('#answer'), ': varies');
  assert.doesNotMatch(await page.locator('main').innerText(), /null|NaN|HP left/);
}));

test('the HP bar counts Stealth Rock, as the KO does', () => site.visit('/', async (page) => {
  await control(page, 'Ask in one line').fill('garchomp dragon claw vs charizard stealth rock');
  // The rocks take half of 297 HP, rounded down, and the higher rolls take the rest.
  const [least, most] = calculate(9, new Pokemon(9, 'Garchomp'), new Pokemon(9, 'Charizard'),
    new Move(9, 'Dragon Claw')).range();
  assert.ok(least < 149 && most > 149);
  await shows(page.locator('#answer .health'), `0–${149 - least} of 297 HP left, from 149`);
}));

test('happiness powers Return, and an ability that acts by itself can be stopped', () =>
  visitDamage({
    gen: 7,
    attacker: {species: 'Porygon2', ability: 'Download'},
    defender: {species: 'Blissey'},
    moves: ['Return'],
  }, async (page, attacker) => {
    const expect = (ability, basePower) => showsRange(page, 7, ['Porygon2', {ability}], ['Blissey'],
      ['Return', {overrides: {basePower}}]);
    await expect('Download', 102);
    await control(attacker, 'Happiness').fill('100');
    await expect('Download', 100 * 2 / 5);
    await control(attacker, 'Ability is active').selectOption('No');
    await expect('Run Away', 100 * 2 / 5);
    await control(attacker, 'Ability is active').selectOption('As usual');
    await expect('Download', 100 * 2 / 5);
  }));

test("a Dynamaxed attacker's Max moves are ticked, and a forme shows the item that it must hold",
  () => visitDamage({
    gen: 8,
    attacker: {species: 'Mew'},
    defender: {species: 'Silvally-Fire'},
    moves: ['Surf'],
  }, async (page, attacker) => {
    const expect = (useMax) =>
      showsRange(page, 8, ['Mew'], ['Silvally-Fire'], ['Surf', {useMax}]);
    assert.equal(await control(card(page, 'Defender'), 'Item').getAttribute('placeholder'),
      'Fire Memory');
    await control(attacker, 'Dynamaxed').check();
    await expect(true);
    assert.ok(await control(attacker, 'Move 1: Max').isChecked());
    await control(attacker, 'Move 1: Max').uncheck();
    await expect(false);
  }));

test('a matrix cell tells a true KO from a large hit, a stopped one and one that varies', () => {
  const state = {
    team: 'Garchomp @ Choice Band\n- Dual Wingbeat\n- Iron Head\n\nWobbuffet\n- Splash\n- Counter',
    opponents: 'Mimikyu\n- Tackle\n\nDiancie @ Focus Sash\nLevel: 50\n- Tackle',
  };
  return site.visit(`/${linkTo({panel: 'pokemon/matrix', state})}`, async (page) => {
    const cells = page.locator('.cell');
    await shows(cells.nth(0), /^Blocked once Iron Head 2HKO/);
    await shows(cells.nth(1), /^\d{3}.*% Iron Head 2HKO/);
    await shows(cells.nth(2), /^No damage/);
    await shows(cells.nth(3), /^Varies Counter/);
  });
});
