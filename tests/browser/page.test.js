// What holds on every panel: links, copying, errors, the keyboard and the query line.
import assert from 'node:assert/strict';
import {execSync} from 'node:child_process';
import {test} from 'node:test';
import {fileURLToPath} from 'node:url';
import {linkTo} from '../../src/web/address.js';
import {readNumber} from '../../src/web/numbers.js';
import {assertAccessible, assertStayedText, card, control, copied, goBack, MARKUP, pick, settled,
  shows, useBrowser} from './support.js';

const ownData = fileURLToPath(new URL('own-data.json', import.meta.url));
const site = useBrowser({args: ['--import', ownData]});

test('the address, the result and the curl command each repeat the calculation', () =>
  site.visit('/#dnd/attacks', async (page) => {
    await settled(page);
    const name = "Éowyn's $HOME `sword` ⚔";
    await control(card(page, 'Attack 1'), 'Name').fill(name);
    await control(page, 'To hit').fill('3');
    const summary = await copied(page, 'Copy result');
    // +3 against an Ogre's AC 11 needs an 8.
    assert.match(summary, /65% to hit/);
    const reply = JSON.parse(execSync(await copied(page, 'Copy as curl')));
    assert.deepEqual([reply.summary, reply.attacks[0].name], [summary, name]);
    const link = await copied(page, 'Copy link');
    await page.waitForURL(link);
    await site.visit(link, async (other) => {
      await shows(await settled(other), summary);
      assert.equal(await control(card(other, 'Attack 1'), 'Name').inputValue(), name);
    });
    await page.getByRole('link', {name: 'OpenFront'}).click();
    await shows(page.locator('h1'), 'Will this attack succeed');
    await goBack(page);
    await shows(page.locator('.headline'), summary);
  }));

test('a damaged link says so, and a key with no control is shown', async () => {
  await site.visit('/#dnd/dice?s=eyJleHByZX', async (page) => {
    await shows(page.locator('.banner'), 'This link is cut short or damaged');
  });
  const state = {expression: '1d6!', explodeDepth: 0};
  await site.visit(`/${linkTo({panel: 'dnd/dice', state})}`, async (page) => {
    await shows((await settled(page)).locator('.headline strong'), /^3.5$/);
    await page.getByRole('button', {name: 'Remove explodeDepth: 0'}).click();
    await shows(page.locator('.headline strong'), /^4.2$/);
  });
  await site.visit(`/${linkTo({panel: 'dnd/attacks', state: {attacks: 7}})}`, async (page) => {
    await shows(await settled(page), 'This link holds something that the form cannot show');
    await page.getByRole('button', {name: 'Reset'}).click();
    await shows(page.locator('.result'), 'damage per round');
  });
});

test('an error shows at its field, and a suggestion mends it', () =>
  site.visit('/', async (page) => {
    const result = await settled(page);
    const defender = card(page, 'Defender');
    await control(defender, 'Move 2').fill('Skald');
    await shows(defender.locator('.fault'), 'Unknown move "Skald"');
    assert.equal(await control(defender, 'Move 2').getAttribute('aria-invalid'), 'true');
    await shows(result.locator('.uses'), 'Ice Beam');

    await control(defender, 'Species').fill('Heatrann');
    await shows(result.locator('.banner'), 'Unknown species "Heatrann"');
    assert.equal(await card(page, 'Attacker').locator('.fault').count(), 0);
    assert.equal(await result.locator('.view[inert]').count(), 1);
    await assertAccessible(page);
    await defender.getByRole('button', {name: 'Scald', exact: true}).click();
    await defender.getByRole('button', {name: 'Heatran', exact: true}).click();
    await shows(result.locator('.uses'), /Heatran.*Scald/);
    assert.equal(await page.locator('.fault, [aria-invalid]').count(), 0);

    await control(defender, 'Level').fill('5o');
    await shows(defender.locator('.fault'), 'Expected a whole number');
    await control(defender, 'Item').fill(MARKUP);
    await assertStayedText(defender);
  }));

test('a late reply does not replace a newer one', () =>
  site.visit('/#dnd/dice', async (page) => {
    const result = await settled(page);
    // The reply to 1d4 is held back, and pays no heed to being aborted.
    await page.evaluate(() => {
      const send = window.fetch;
      window.fetch = async (url, options) => {
        const response = await send(url, {...options, signal: undefined});
        if (options.body?.includes('1d4')) {
          await new Promise((resolve) => Object.assign(window, {release: resolve}));
        }
        return response;
      };
    });
    await control(page, 'Dice').fill('1d4');
    await page.waitForFunction(() => window.release);
    await control(page, 'Dice').fill('1d20');
    await shows(result.locator('.headline'), '30% to roll 15 or more');
    await page.evaluate(() => window.release());
    await page.waitForTimeout(300);
    assert.match(await result.locator('.headline').textContent(), /^30% .*1d20/);
  }));

test('the keyboard alone reaches a panel, picks a name and steps a number', () =>
  site.visit('/', async (page) => {
    const tabTo = async (target) => {
      for (let presses = 0; presses < 30; presses++) {
        await page.keyboard.press('Tab');
        if (await target.evaluate((element) => element === document.activeElement)) {
          return;
        }
      }
      assert.fail(`Tab does not reach ${target}`);
    };
    await settled(page);
    await tabTo(page.getByRole('link', {name: 'D&D 5e'}));
    await page.keyboard.press('Enter');
    await shows(page.locator('.headline'), 'Troll');
    await tabTo(control(page, 'Monster'));
    await page.keyboard.type('adult red');
    await page.keyboard.press('Enter');
    await shows(page.locator('.headline'), 'Adult Red Dragon');
    await tabTo(control(page, 'Rounds'));
    await page.keyboard.press('ArrowUp');
    await shows(page.locator('.headline'), 'over 4 rounds');
    await tabTo(control(page, 'Class'));
    await page.keyboard.press('ArrowDown');
    await shows(page.locator('.headline'), 'Monk 11');
    assert.equal(await page.locator('select:focus').inputValue(), 'Monk');
    await tabTo(control(page, 'Flurry of Blows'));
    await page.keyboard.press('Space');
    await shows(page.locator('.result table'), 'Flurry');
    await page.keyboard.press('/');
    await page.keyboard.type('2d6');
    await shows(page.locator('#answer'), 'mean 7');
  }));

test('the query line completes, suggests, and opens its calculation', () =>
  site.visit('/', async (page) => {
    const line = control(page, 'Ask in one line');
    await line.fill('2x +7 2d6+5 vs gobli');
    await page.getByRole('option', {name: 'Goblin', exact: true}).click();
    await shows(page.locator('#answer'), '16.3 damage per round');
    await line.fill('252+ SpA Choice Specs Latios Draco Meteor vs. 252 HP Heatrn');
    await page.locator('#answer').getByRole('button', {name: /^heatran$/i}).click();
    await shows(page.locator('#answer'), '166-196');
    await assertAccessible(page);
    await page.getByRole('link', {name: 'Open in the calculator'}).click();
    await shows(page.locator('.headline'), '166-196');
    await line.fill(MARKUP);
    await shows(page.locator('#answer'), '"<" is not understood');
    assert.equal(await page.locator('main img, main b').count(), 0);
  }, {expectsRefusals: true}));

test('each example of the query line gives the same answer in its calculator', () =>
  site.visit('/', async (page) => {
    const ask = (text) => fetch(`${site.server.url}/v1/query`,
      {method: 'POST', body: JSON.stringify({text})}).then((response) => response.json());
    let opened = 0;
    for (const {text} of (await ask('help')).examples) {
      const {route, result} = await ask(text);
      await control(page, 'Ask in one line').fill(text);
      await page.keyboard.press('Escape');
      await page.locator('#answer[aria-busy=false]').waitFor();
      const link = page.getByRole('link', {name: 'Open in the calculator'});
      if (await link.count() > 0 && !route.endsWith('odds')) {
        await link.click();
        // Compare words its summary by the level that it ranks at, but has the same figures.
        const figures = result.ranking?.map(({dpr}) => `\\(${Number(dpr.toFixed(2))}\\)`);
        await shows(page.locator('.glance'),
          figures ? new RegExp(figures.join('.*')) : result.summary);
        opened++;
      }
    }
    assert.ok(opened >= 6, `only ${opened} opened`);
  }));

test("the pickers offer the operator's own data", () =>
  site.visit('/', async (page) => {
    await settled(page);
    await pick(card(page, 'Attacker'), 'Species', 'reck', 'Reckonite');
    await pick(card(page, 'Attacker'), 'Move 1', 'abac', 'Abacus Slam');
    await shows(page.locator('.headline'), 'Reckonite Abacus Slam');
    await page.getByRole('link', {name: 'D&D 5e'}).click();
    await pick(page, 'Start from a build', 'house', 'house-rogue');
    await shows(page.locator('.headline'), 'Rogue 3');
    await pick(page, 'Monster', 'cellar', 'Cellar Ogre');
    await shows(page.locator('.headline'), 'Cellar Ogre (AC 19)');
    await page.getByRole('link', {name: 'OpenFront'}).click();
    await control(page, 'Rules').selectOption('house rules');
    await shows(page.locator('.headline'), 'house rules');
  }));

test('numbers are read as people type them, or else left for the service to refuse', () => {
  const whole = {'+7': 7, '−2': -2, '80k': 80_000, '1,1M': 1_100_000, '80,000': 80_000,
    '80.000': 80_000, '1,200k': 1_200_000,
    '1 250 000': 1_250_000, ' ': undefined, '5o': '5o', '1,2,3': '1,2,3'};
  for (const [typed, value] of Object.entries(whole)) {
    assert.equal(readNumber(typed, true), value, typed);
  }
  assert.deepEqual(['1.500', '93,75'].map((typed) => readNumber(typed, false)), [1.5, 93.75]);
});
