// Formats, usual sets, kept teams, threats and Speed tiers. The shares are Smogon's, of 2026-04.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import {calculate, Field, Move, Pokemon} from '@smogon/calc';
import {formOf} from './form.js';
import {card, control, figure, goTo, openLine, pick, press, requestOf, settled, shows, useBrowser}
  from './support.js';

const site = useBrowser();

async function choose(scope, label, option) {
  await control(scope, label).click();
  await scope.getByRole('option', {name: option}).first().click();
}

test('a species brings its usual set, another is a click away, and the old one comes back', () =>
  site.visit('/', async (page) => {
    const attacker = card(page, 'Attacker');
    await attacker.getByText('Status, HP, IVs and more').click();
    await control(attacker, 'Nickname').fill('Jaws');
    await settled(page);
    const before = await formOf(page);
    await pick(attacker, 'Species', 'kinga', 'Kingambit');
    await shows(page.locator('.dock'), 'Kingambit has its usual set in gen9ou (2026-04).');
    const {attacker: set, move} = await requestOf(page);
    assert.deepEqual([set.item, set.nature, set.nickname, set.isTerastallized, move.name],
      ['Leftovers', 'Adamant', undefined, false, 'Sucker Punch']);
    await choose(attacker, 'Other sets', 'Black Glasses 15.7%');
    await shows(page.locator('.headline'), '252+ Atk Black Glasses Kingambit Sucker Punch');
    await pick(attacker, 'Species', 'garchomp', 'Garchomp');
    await shows(page.locator('.uses'), 'Jaws');
    assert.deepEqual(await formOf(page), before);
  }));

test('a species that no format lists gets attacks that it can learn', () =>
  site.visit('/', async (page) => {
    await pick(card(page, 'Attacker'), 'Species', 'butterf', 'Butterfree');
    await shows(page.locator('.headline'), /^.*0 SpA Butterfree Bug Buzz vs/);
  }));

test('a format sets the level and the game type, and waits while another generation is tried', () =>
  site.visit('/', async (page) => {
    await control(page, 'Format').selectOption('VGC 2026 Reg I');
    const range = calculate(9,
      new Pokemon(9, 'Garchomp', {level: 50, item: 'Life Orb', nature: 'Jolly', evs: {atk: 252}}),
      new Pokemon(9, 'Milotic', {level: 50, nature: 'Calm', evs: {hp: 252, def: 76}}),
      new Move(9, 'Earthquake'), new Field({gameType: 'Doubles'})).range();
    await shows(page.locator('.headline'), `: ${range.join('-')} (`);
    assert.equal(await control(page, 'Battle').inputValue(), 'Doubles');
    assert.equal(await control(card(page, 'Attacker'), 'Level').getAttribute('placeholder'), '50');
    await control(page, 'Generation').selectOption({index: 2});
    assert.equal((await requestOf(page)).format, undefined);
    await control(page, 'Generation').selectOption({index: 0});
    assert.equal((await requestOf(page)).format, 'gen9vgc2026regi');
  }));

test('a kept team outlasts the tab, and its sets are on offer in Damage', async () => {
  await site.visit('/#pokemon/threats', async (page) => {
    await page.getByLabel('Your team, as').fill('Zap (Pikachu) @ Light Ball\n- Thunder');
    await press(page, 'Keep this team');
  }, {expectsRefusals: true});
  await site.visit('/#pokemon/matrix', async (page) => {
    await choose(page, 'Use a kept team', 'Pikachu');
    await shows(page.locator('.heat-map tbody th'), 'Zap');
    await goTo(page, 'Damage');
    await choose(card(page, 'Attacker'), 'Other sets', 'Zap my team');
    await shows(page.locator('.headline'), 'Light Ball Pikachu Thunder');
    await goTo(page, 'Team matrix');
    await press(page, 'Forget this team');
    assert.deepEqual(await page.evaluate(() => Object.values(localStorage)), ['[]']);
  });
});

test('threats name the hardest opponent, and a cell opens its usual set in Damage', () =>
  site.visit('/#pokemon/threats', async (page) => {
    await page.getByLabel('Your team, as').fill('Great Tusk');
    await pick(page, 'Only these', 'corvik', 'Corviknight');
    await shows(page.locator('.headline'), 'Corviknight is the hardest');
    await page.getByRole('region', {name: 'Result'}).getByLabel('Taken').check();
    await page.getByRole('link', {name: /Brave Bird/}).click();
    await shows(page.locator('.headline'), /Corviknight Brave Bird vs.*Great Tusk/);
    assert.equal(await control(card(page, 'Attacker'), 'Move 1').inputValue(), 'Headlong Rush');
    assert.equal(await page.getByText('Also set').count(), 0);
  }));

test('Speed tiers place a Pokémon among its neighbours', () =>
  site.visit('/#pokemon/speeds', async (page) => {
    await pick(card(page, 'My Pokémon'), 'Item', 'scarf', 'Choice Scarf');
    const {spe} = new Pokemon(9, 'Great Tusk', {nature: 'Jolly', evs: {spe: 252}}).stats;
    await shows(figure(page, 'Your Speed'), String(spe * 1.5));
    const speeds = await page.getByRole('group', {name: 'Nearest tiers'}).locator('td:nth-child(2)')
      .allInnerTexts();
    assert.deepEqual(speeds, speeds.toSorted((one, other) => other - one));
    assert.ok(speeds[0] > spe * 1.5 && speeds.at(-1) < spe * 1.5);
  }));

test('the typed questions about Pokémon open in their panels, with nothing left over', () =>
  site.visit('/', async (page) => {
    for (const line of [
      'ou usual kingambit sucker punch vs usual gholdengo',
      'solve jolly garchomp outspeed timid 252 spe gholdengo',
      'vgc jolly garchomp dragon claw did 84 to my 252 hp incineroar',
      'garchomp vs heatran',
      'ou threats to kingambit',
      'uu speed tiers',
    ]) {
      await openLine(page, line);
      assert.equal(await page.getByText('Also set').count(), 0, line);
    }
  }));
