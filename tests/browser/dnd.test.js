// A real task on each D&D panel, with figures worked out by hand.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import {assertStayedText, card, control, figure, MARKUP, pick, plotted, settled, shows, useBrowser}
  from './support.js';

const site = useBrowser();

function assertNear(actual, expected) {
  assert.ok(Math.abs(actual - expected) < 1e-9, `${actual} is not ${expected}`);
}

test('a stored build is changed, and set against a monster', () =>
  site.visit('/#dnd', async (page) => {
    const result = await settled(page);
    await pick(page, 'Start from a build', 'hex', 'hex-warlock');
    await settled(page);
    await control(page, 'Level').fill('5');
    await pick(page, 'Monster', 'ogr', 'Ogre');
    // Two beams at +7 against AC 11, of 1d10 + 4 and Hex: 2 × (0.85 × 13 + 0.05 × 9).
    await shows(result.locator('.headline strong'), /^23$/);
    await control(page, 'Hex').uncheck();
    // 2 × (0.85 × 9.5 + 0.05 × 5.5)
    await shows(result.locator('.headline strong'), /^16.7$/);
    await shows(result, 'Chance to drop 59 hit points');
    assert.equal(await control(page, 'AC').getAttribute('placeholder'), '11');
  }));

test('each class offers its own features', () =>
  site.visit('/#dnd/character', async (page) => {
    await settled(page);
    await control(page, 'Action Surge').check();
    await control(page, 'Class').selectOption('Barbarian');
    await settled(page);
    assert.deepEqual(await card(page, 'Class features').locator('label').allTextContents(),
      ['Rage', 'Reckless Attack']);
    assert.equal(await page.getByText('Also set').count(), 0);
  }));

test('raw attacks are edited, and a name stays text', () =>
  site.visit('/#dnd/attacks', async (page) => {
    const result = await settled(page);
    await page.getByRole('button', {name: 'Remove rider 1'}).click();
    await settled(page);
    await control(page, 'Monster').fill('');
    await control(page, 'Name').fill(MARKUP);
    // 2 × (0.65 × 12 + 0.05 × 7)
    await shows(result.locator('.headline strong'), /^16.3$/);
    await assertStayedText(result);
    const [byAc] = await plotted(page, 'Damage per round by armor class');
    assertNear(byAc.find(({x}) => x === 20).y, 2 * (0.4 * 12 + 0.05 * 7));
    await page.getByRole('button', {name: 'Add save'}).click();
    // Fireball adds 0.7 × 28 + 0.3 × 13.75.
    await shows(result.locator('.headline strong'), /^40.0[23]$/);
  }));

test('builds are compared by level and by Armor Class', () =>
  site.visit('/#dnd/compare', async (page) => {
    const result = await settled(page);
    await pick(page, 'Build 1', 'fire', 'fire-bolt-wizard');
    await control(page, 'At level').fill('5');
    await control(page, 'AC').fill('16');
    await shows(result.locator('.headline'), 'at level 5 against AC 16');
    // Fire Bolt at +7: 0.6 × 11 + 0.05 × 11.
    await shows(result.getByRole('row', {name: 'fire-bolt-wizard'}), '7.15');
    const [byLevel] = await plotted(page, 'Damage per round by level');
    const [byAc] = await plotted(page, 'Damage per round by armor class');
    assertNear(byLevel[0].y, 0.55 * 5.5);
    assertNear(byAc.find(({x}) => x === 10).y, 0.95 * 11);
    await page.getByRole('button', {name: 'Customise'}).first().click();
    await page.getByText('Its character').click();
    await control(page, 'Cantrip').selectOption('Ray of Frost');
    await shows(result.getByRole('row', {name: 'fire-bolt-wizard'}), '5.85');
  }));

test('dice give their odds and their distribution', () =>
  site.visit('/#dnd/dice', async (page) => {
    const result = await settled(page);
    await control(page, 'Dice').fill('2d6');
    await control(page, 'At least').fill('10');
    await shows(result.locator('.headline'), '16.7% to roll 10 or more');
    await shows(figure(page, 'Median'), /^7$/);
    const [bars] = await plotted(page, 'The chance of each total');
    assert.deepEqual(bars.map(({y}) => Math.round(36 * y)), [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
  }));
