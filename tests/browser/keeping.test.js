// Nothing that was typed is lost to a row's coming or going, to navigation or to a slow network,
// and whatever replaces it can be undone.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import {linkTo} from '../../src/web/address.js';
import {begun, edited, shortened} from '../../src/web/timeline.js';
import {formOf, partOf, withoutRow} from './form.js';
import {assertAccessible, assertFitsWidth, card, control, goBack, goForward, goTo, pick, press,
  requestOf, settled, shows, useBrowser} from './support.js';

const site = useBrowser();

const SLOW = {delay: [200, 200]};

const LISTS = [
  ['pokemon/solve', 'goal', '/goals', 'foe/level', 47],
  ['pokemon/infer', 'hit', '/observations', 'damage', 81],
  ['dnd/character', 'class', '/character/classes', 'level', 6],
  ['dnd/attacks', 'attack', '/attacks', 'toHit', 9],
  ['dnd/compare', 'build', '/builds', 'build', 'thief-rogue'],
  ['openfront/nuke', 'SAM', '/sams', 'x', 123],
];

for (const [panel, noun, list, key, value] of LISTS) {
  test(`${panel}: a row comes and goes, and the others stay as they were edited`, () =>
    site.visit(`/#${panel}`, async (page) => {
      const edit = (row) =>
        page.locator(`[data-pointer="${list}/${row}/${key}"] input`).fill(String(value));
      await edit(0);
      const first = partOf(await formOf(page), `${list}/0`);
      await press(page, `Add ${noun}`);
      await settled(page);
      assert.deepEqual(partOf(await formOf(page), `${list}/0`), first);
      await edit(1);
      const before = await formOf(page);
      await press(page, `Remove ${noun} 1`);
      await settled(page);
      assert.deepEqual(partOf(await formOf(page), list), partOf(withoutRow(before, list, 0), list));
    }, {expectsRefusals: true}));
}

test('a double click on × removes one row, and the notice brings it back', () =>
  site.visit('/#openfront/nuke', async (page) => {
    await control(card(page, 'SAM 1'), 'x').fill('123');
    const before = await formOf(page);
    await page.getByRole('button', {name: 'Remove SAM 1'}).dblclick({delay: 60});
    await settled(page);
    assert.deepEqual(await formOf(page), withoutRow(before, '/sams', 0));
    await shows(page.locator('.dock'), 'Removed SAM 1.');
    await assertFitsWidth(page);
    await assertAccessible(page);
    await press(page, 'Undo it');
    assert.deepEqual(await formOf(page), before);
  }, {width: 360}));

test('the second half of a double click does not open a list that has moved under it', () =>
  site.visit('/#dnd/character', async (page) => {
    await settled(page);
    await page.getByRole('button', {name: 'Add class'}).click();
    await control(page, 'Class').first().hover();
    await page.mouse.down({clickCount: 2});
    await page.mouse.up({clickCount: 2});
    assert.equal(await page.locator('select:focus').count(), 0);
  }));

test('Undo takes back a word, a word typed over it, and Reset, even after a reload', () =>
  site.visit('/#dnd/dice', async (page) => {
    const dice = control(page, 'Dice');
    for (const text of ['2d6+3', '1d20']) {
      await dice.selectText();
      await page.keyboard.type(text);
    }
    await press(page, 'Reset');
    await page.reload();
    await press(page, 'Undo');
    assert.equal(await dice.inputValue(), '1d20');
    await dice.press('Control+z');
    assert.equal(await dice.inputValue(), '2d6+3');
    await shows(page.locator('.headline'), '2.8% to roll 15 or more');
    await dice.press('Control+z');
    assert.equal(await dice.inputValue(), '4d6kh3');
    await dice.press('Control+Shift+z');
    await press(page, 'Redo');
    assert.equal(await dice.inputValue(), '1d20');
  }, {expectsRefusals: true}));

test('every panel and the line outlast a reload and a visit to the reference', () =>
  site.visit('/', async (page) => {
    await card(page, 'Attacker').getByText('Import a paste').click();
    await card(page, 'Attacker').getByLabel('A set or a team').fill('Mew @ Leftovers');
    await control(card(page, 'Defender'), 'Item').fill('Assau');
    await control(page, 'Ask in one line').fill('2d6');
    const damage = await formOf(page);
    await page.keyboard.press('Escape');
    await goTo(page, 'OpenFront');
    await control(page, 'Your troops').fill('123k');
    await page.reload();
    await page.getByRole('link', {name: 'API reference'}).click();
    const example = page.locator('textarea').first();
    await example.fill('typed here too');
    await page.getByRole('link', {name: 'Calculator'}).click();
    assert.equal(await control(page, 'Your troops').inputValue(), '123000');
    await goTo(page, 'Pokémon');
    assert.deepEqual(await formOf(page), damage);
    await shows(page.locator('#answer'), 'mean 7');
    await page.getByRole('link', {name: 'API reference'}).click();
    assert.equal(await example.inputValue(), 'typed here too');
  }, {expectsRefusals: true}));

test('a tab click leaves the line, and Back finds the very last edit', () =>
  site.visit('/#dnd/dice?q=2d6', async (page) => {
    await control(page, 'Dice').selectText();
    // No timer of the page's can come between the edit and the click.
    await page.evaluate(() => {
      document.execCommand('insertText', false, '3d8');
      document.getElementById('panel-dnd/attacks').click();
    });
    await control(page, 'To hit').waitFor();
    assert.equal(await control(page, 'Ask in one line').inputValue(), '2d6');
    await shows(page.locator('#answer:visible'), 'mean 7');
    await goBack(page);
    assert.equal(await control(page, 'Dice').inputValue(), '3d8');

    await goTo(page, 'Raw attacks');
    await goTo(page, 'Dice');
    await control(page, 'Dice').fill('5d8');
    await goBack(page);
    await goBack(page);
    assert.equal(await control(page, 'Dice').inputValue(), '5d8');

    await press(page, 'Clear line');
    await press(page, 'Undo it');
    await shows(page.locator('#answer:visible'), 'mean 7');
  }));

test('Back from half a name leads back, and Forward finds the half', () =>
  site.visit('/#dnd/dice', async (page) => {
    await goTo(page, 'Raw attacks');
    await control(page, 'Monster').fill('Adult');
    await goBack(page);
    await shows(page.locator('h1'), 'odds of this roll');
    await goForward(page);
    assert.equal(await control(page, 'Monster').inputValue(), 'Adult');
  }, {expectsRefusals: true}));

test('matrix cells only cover the sets in Damage, which Back or one Undo uncovers', () =>
  site.visit('/', async (page) => {
    const level = control(card(page, 'Attacker'), 'Level');
    await level.fill('42');
    const own = await formOf(page);
    const openCell = async (index) => {
      await goTo(page, 'Team matrix');
      await page.locator('.cell').nth(index).click();
      await shows(page.locator('.uses'), 'Great Tusk');
    };
    await openCell(0);
    await goBack(page);
    await goTo(page, 'Damage');
    assert.deepEqual(await formOf(page), own);
    await openCell(0);
    await openCell(1);
    await page.getByRole('button', {name: 'Ice Spinner'}).click();
    await press(page, 'Undo it');
    assert.deepEqual(await formOf(page), own);
    await press(page, 'Redo it');
    await level.fill('77');
    await goBack(page);
    await goForward(page);
    assert.equal(await level.inputValue(), '77');
  }));

test('a link that replaces input can be undone, and a damaged one replaces nothing', () =>
  site.visit('/#dnd/dice', async (page) => {
    const dice = control(page, 'Dice');
    await dice.fill('7d7');
    await page.goto(`${site.server.url}/#dnd/dice?s=eyJleHByZX`);
    await shows(page.locator('.banner'), 'damaged');
    assert.equal(await dice.inputValue(), '7d7');
    await page.goto(`${site.server.url}/${linkTo({panel: 'dnd/dice', state: {expression: 'd4'}})}`);
    await shows(page.locator('.headline strong'), /^2.5$/);
    await press(page, 'Undo it');
    await shows(page.locator('.headline'), '7d7');
  }));

test('on a slow network, typing just after a change of rules is whole', () =>
  site.visit('/#dnd/character', async (page) => {
    await pick(page, 'Weapon', 'maul', 'Maul');
    await settled(page);
    await control(page, '2024 rules').check();
    await control(page, 'Monster').selectText();
    await page.keyboard.type('Ogre', {delay: 150});
    assert.equal(await control(page, 'Monster').inputValue(), 'Ogre');
    await shows(page.locator('.headline'), 'against Ogre');
    await control(page, '2014 rules').check();
    await control(page, 'Weapon').fill('');
    const {character, target} = await requestOf(page);
    assert.deepEqual([character.weapon, target.monster], [undefined, 'Ogre']);
    assert.equal(await control(page, 'Weapon').inputValue(), '');
  }, SLOW));

test('on a slow network, a row that is being edited survives the removal of another', () =>
  site.visit('/#dnd/compare', async (page) => {
    await page.getByRole('button', {name: 'Customise'}).last().click();
    await press(page, 'Remove build 1');
    await control(page, 'Build 1').fill('thief-rogue');
    const {builds} = await requestOf(page);
    assert.deepEqual(builds.map(({build, character}) => build ?? character.classes[0].class),
      ['thief-rogue', 'assassin-rogue', 'Warlock']);
  }, SLOW));

test('a long history is cut at its far end, and never at the last step', () => {
  let timeline = begun(0);
  for (let value = 1; value <= 300; value++) {
    timeline = edited(timeline, value);
  }
  assert.deepEqual([timeline.past[0].value, timeline.past.length], [100, 200]);
  const paste = 'x'.repeat(1000);
  const {past} = shortened(edited(edited(timeline, paste), 'slip'), 100);
  assert.deepEqual(past.map(({value}) => value), [paste]);
});

test('without storage, the tabs and the address still keep what they can', () =>
  site.visit('/#dnd/dice', async (page) => {
    await page.addInitScript(() => Object.defineProperty(window, 'sessionStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    }));
    await page.reload();
    await control(page, 'Dice').fill('7d7');
    await goTo(page, 'Raw attacks');
    await goTo(page, 'Dice');
    await page.reload();
    assert.equal(await control(page, 'Dice').inputValue(), '7d7');
  }));
