// Spells and encounters, and what the D&D forms show and allow. Figures are worked out by hand.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import {card, control, figure, openLine, pick, press, requestOf, settled, shows, useBrowser}
  from './support.js';

const site = useBrowser();

test('a spell is picked by name, and its boxes show what was taken', () =>
  site.visit('/#dnd/spell', async (page) => {
    await pick(card(page, 'Spell'), 'Spell', 'scorch', 'Scorching Ray');
    // Three rays at +5 against AC 11: 3 × (0.75 × 7 + 0.05 × 7).
    await shows(page.locator('.headline strong'), /^16.8$/);
    assert.equal(await control(page, 'To hit').getAttribute('placeholder'), '5');
    await control(page, 'Slot level').press('ArrowUp');
    await shows(page.locator('.headline'), 'level 3 slot');
  }));

test("an encounter's odds stand beside the book's difficulty", () =>
  site.visit('/#dnd/encounter', async (page) => {
    // Three characters of level 5 have budgets of 1,500, 2,250 and 3,300 XP.
    await shows(figure(page, 'By the 2024 book'), 'Moderate, 1,800 XP');
    await pick(card(page, 'Monster 1'), 'Monster', 'tarra', 'Tarrasque');
    await shows(page.locator('.headline strong'), /^0%$/);
    await shows(figure(page, 'By the 2024 book'), 'Beyond high');
    await press(page, 'Add character');
    await shows(page.getByRole('row', {name: 'Cleric 5'}), '100%');
  }));

test("a closed fold lists a monster's own defences", () =>
  site.visit('/#dnd/attacks', async (page) => {
    const title = card(page, 'Target').locator('summary');
    await pick(page, 'Monster', 'archm', 'Archmage');
    await shows(title, 'Magic Resistance');
    await pick(page, 'Monster', 'vroc', 'Vrock');
    await shows(title, /Resistant to: .*cold, fire.*Immune to: poison/);
    await pick(page, 'Monster', 'trol', 'Troll');
    await shows(title, 'Regenerates 10');
  }));

test('a form takes "19-20", steps from its default, and offers only what is allowed', async () => {
  await site.visit('/#dnd/attacks', async (page) => {
    await control(page, 'Monster').fill('');
    await control(page, 'Crits on').fill('19-20');
    await shows(page.getByRole('row', {name: 'Greatsword'}), '10%');
    await shows(page.getByRole('row', {name: 'Divine Smite'}), 'a fight');
    await control(page, 'AC').press('ArrowUp');
    assert.equal((await requestOf(page)).target.ac, 16);
    for (let count = 1; count < 8; count++) {
      await press(page, 'Add rider');
    }
    assert.ok(await page.getByRole('button', {name: 'Add rider'}).isDisabled());
  });
  await site.visit('/#dnd/character', async (page) => {
    await press(page, 'Add class');
    await press(page, 'Add class');
    const {character: {classes}} = await requestOf(page);
    assert.deepEqual(classes.map((entry) => entry.class), ['Fighter', 'Rogue', 'Barbarian']);
    assert.doesNotMatch(await control(page, 'Class').last().textContent(), /Rogue|Fighter/);
  });
});

test('a comparison names its monster, and has no Level that does nothing', () =>
  site.visit('/#dnd/compare', async (page) => {
    await pick(page, 'Monster', 'vroc', 'Vrock');
    await shows(page.locator('.headline'), 'against Vrock (AC 15)');
    await page.getByRole('button', {name: 'Customise'}).first().click();
    assert.equal(await control(page, 'Level').count(), 0);
  }));

test('dice are read in words, and rolled against each other', () =>
  site.visit('/#dnd/dice', async (page) => {
    await control(page, 'Dice').fill('2d6 drop lowest');
    await control(page, 'At least').fill('6');
    await shows(page.locator('.headline strong'), /^30.6%$/); // 11 of 36
    await control(page, 'Against a roll of').fill('6');
    await shows(figure(page, 'Ties'), '30.6%');
    await page.getByText('How to write dice').click();
    await shows(page.getByRole('row', {name: 'Disadvantage'}), '2d20kl1');
  }));

test('the typed questions about D&D open in their panels, with nothing left over', () =>
  site.visit('/', async (page) => {
    for (const line of ['fireball at 5 vs 4 ogres', 'fighter 5, cleric 5 vs 2 ogres',
      'd20+5 adv vs d20+3', 'hexblade-paladin vs ac 16']) {
      await openLine(page, line);
      await settled(page);
      assert.equal(await page.getByText('Also set').count(), 0, line);
    }
    assert.equal(await control(page, 'Class').count(), 2);
    // 2 × (0.65 × 11 + 0.05 × 7), and 0.65 × 19 + 0.05 × 15
    await openLine(page, 'fighter 5 vs rogue 5', /level 5 .*\(15\), .*\(13.1\)/);
  }));
