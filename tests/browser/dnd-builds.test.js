// An open character: its slots, day, spells and extras, and its best build. Figures are worked out
// by hand.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import {linkTo} from '../../src/web/address.js';
import {card, control, figure, openLine, pick, plotted, press, requestOf, settled, shows,
  useBrowser} from './support.js';

const site = useBrowser();

function visit(entry, more, task) {
  const state = {...more, character: {classes: [entry], ...more.character}};
  return site.visit(`/${linkTo({panel: 'dnd/character', state})}`,
    (page) => task(page, page.locator('.headline strong')));
}

test('Divine Smite spends the slots that the character has', () =>
  visit({class: 'Paladin', level: 2}, {rounds: 6}, async (page, dpr) => {
    await control(page, 'Divine Smite').check();
    await shows(dpr, /^9$/);
    await shows(await settled(page), 'slots of level 1, 1,');
    // A greatsword at +5 against AC 15, with 2d8 on each hit: 0.55 × 19 + 0.05 × 16.
    await page.getByLabel('Slots left').fill('unlimited');
    await shows(dpr, /^11.25$/);
    await control(card(page, 'Character'), 'Smite on').selectOption('Crits only');
    await shows(dpr, /^6.75$/); // 0.55 × 10 + 0.05 × (7 + 18)
    await page.getByLabel('Slots left').fill('4/2');
    assert.deepEqual((await requestOf(page)).character.slots, [4, 2]);
  }));

test('a day shares the slots among its fights', () =>
  visit({class: 'Paladin', level: 2}, {character: {smite: true}}, async (page, dpr) => {
    await control(page, 'Fights a day').fill('4');
    // Two fights have a smite, for 11.25, and two have none, for 5.85.
    await shows(dpr, /^8.55$/);
    await shows(page.getByRole('group', {name: 'The day'}).getByRole('row').last(), '5.85');
  }));

test('2024 has chips for Divine Smite and for Weapon Mastery', () =>
  visit({class: 'Paladin', level: 2}, {rules: 2024}, async (page, dpr) => {
    await shows(dpr, /^7.2$/); // Graze adds 0.45 × 3 to 5.85.
    assert.deepEqual(await card(page, 'Class features').locator('label').allTextContents(),
      ['Divine Smite', 'Weapon Mastery']);
    await control(page, 'Weapon Mastery').uncheck();
    await shows(dpr, /^5.85$/);
  }));

test('Great Weapon Master shows where -5/+10 stops paying, with both lines', () =>
  visit({class: 'Fighter', level: 5}, {}, async (page) => {
    await control(page, 'Great Weapon Master').check();
    await shows(figure(page, 'pays up to'), 'AC 17');
    const [traded, plain] = await plotted(page, 'Damage per round by armor class');
    const gain = (ac) => traded.find(({x}) => x === ac).y - plain.find(({x}) => x === ac).y;
    assert.ok(gain(17) > 0 && gain(18) <= 0);
  }));

test('a spell takes its slot, and what was set for it waits while there is none', () =>
  visit({class: 'Wizard', level: 5}, {}, async (page, dpr) => {
    await pick(page, 'Spell, while slots last', 'magic m', 'Magic Missile');
    await shows(dpr, /^10.5$/);
    await control(page, 'Slot level').first().fill('3');
    await shows(dpr, /^17.5$/);
    await control(page, 'Spell, while slots last').fill('');
    await shows(dpr, /^7.7$/); // Fire Bolt at +7: 0.65 × 11 + 0.05 × 11.
    await pick(page, 'Spell, while slots last', 'magic m', 'Magic Missile');
    await shows(dpr, /^17.5$/);
  }));

test('a weapon cantrip keeps the weapon, and another cantrip puts it aside', () =>
  visit({class: 'Wizard', level: 5}, {character: {weapon: 'Rapier'}}, async (page) => {
    for (const [cantrip, weapon] of [['Fire Bolt', ''], ['Booming Blade', 'Rapier']]) {
      await control(page, 'Cantrip').selectOption(cantrip);
      assert.equal(await control(page, 'Weapon').inputValue(), weapon);
    }
  }));

test('cover and an extra rider count', () =>
  visit({class: 'Fighter', level: 1}, {}, async (page, dpr) => {
    await control(page, 'Cover').selectOption('Half');
    await shows(dpr, /^4.85$/); // 0.45 × 10 + 0.05 × 7
    await page.getByText('Extras: a magic item').click();
    await press(page, 'Add rider');
    await control(card(page, 'Rider 1'), 'Damage').fill('PB');
    await shows(dpr, /^5.75$/);
  }));

test('a fault opens every fold that holds it', () =>
  site.visit(`/${linkTo({panel: 'dnd/compare', state: {builds: [{name: 'Mine',
    character: {classes: [{class: 'Fighter'}], extras: {riders: [{damage: '2d'}]}}}]}})}`,
  (page) => card(page, 'Rider 1').locator('.fault').waitFor(), {expectsRefusals: true}));

test('the best build is found for a character, and opens in Character with the same figure', () =>
  visit({class: 'Fighter', level: 6}, {character: {weapon: 'Club'}}, async (page, dpr) => {
    await page.getByRole('link', {name: 'Find its best build'}).click();
    // Three shots at +3 against AC 15, for 1d6 + 13: 3 × (0.45 × 16.5 + 0.05 × 3.5).
    await shows(dpr, /^22.8$/);
    await page.getByRole('link', {name: /^Hand Crossbow, Archery/}).first().click();
    await shows(page.locator('.headline'), /^22.8 damage per round\s*Fighter 6/);
    assert.ok(await control(page, 'Sharpshooter').isChecked());
  }));

test('the typed questions about builds open in their panels, with nothing left over', () =>
  site.visit('/', async (page) => {
    for (const line of ['battle master fighter 5 precision', 'cleric 5 spirit guardians',
      'halfling rogue 5 booming blade vs ac 15 half cover', 'sorcerer 5 quicken',
      'paladin 5 smite 3 rounds 4 fights', 'best fighter 6']) {
      await openLine(page, line);
      assert.equal(await page.getByText('Also set').count(), 0, line);
    }
  }));
