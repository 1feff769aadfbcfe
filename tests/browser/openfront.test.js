// A real task on each OpenFront panel, with figures from the formulas of docs/openfront.md.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import {card, control, figure, goTo, openLine, plotted, requestOf, settled, shows, useBrowser}
  from './support.js';

const site = useBrowser();

test("a battle is forecast in the screen's troops", () =>
  site.visit('/#openfront', async (page) => {
    const result = await settled(page);
    await page.getByRole('button', {name: 'Attack neutral land'}).click();
    await settled(page);
    await control(page, 'Your troops').fill('2.4m');
    assert.equal(await control(page, 'Your troops').getAttribute('inputmode'), 'text');
    await control(page, 'Tiles to take').fill('5,000');
    await control(page, 'Mountain').check();
    // A neutral mountain costs 120 / 5 internal troops, which is 2.4 on the screen.
    await shows(figure(page, 'You lose'), /^12K$/);
    await shows(result.locator('.headline'), 'Target reached 5,000 tiles');
    await shows(figure(page, 'You keep'), /^1.18M$/);
    const [attack] = await plotted(page, 'Troops by seconds');
    assert.deepEqual([attack[0].y, attack.at(-1).y], [1_200_000, 1_188_000]);
  }));

test('the growth curve rises towards the cap', () =>
  site.visit('/#openfront/growth', async (page) => {
    await settled(page);
    await shows(figure(page, 'Cap'), /^110K$/);
    await control(page, 'Or tiles').fill('100k');
    await control(page, 'Time to show').selectOption('1 min');
    // (2 × (1000 × 100000^0.6 + 50000) + 2 × 250000) / 10
    await shows(figure(page, 'Cap'), /^260K$/);
    await settled(page);
    const [troops] = await plotted(page, 'Troops by seconds');
    assert.deepEqual([troops[0], troops.at(-1).x], [{x: 0, y: 10_000}, 60]);
    assert.ok(troops.at(-1).y > 10_000 && troops.at(-1).y < 260_000);
  }));

test('troops above the cap are a loss, once, and unstated cities hold them', () =>
  site.visit('/#openfront/growth', async (page) => {
    await settled(page);
    await control(page, 'Or tiles').fill('100k');
    await control(page, 'Troops at home').fill('300,050');
    // The cap is 260,000 with the example's two cities, and each further one adds 25,000.
    await shows(figure(page, 'Lost at once'), /^40K$/);
    await control(page, 'City levels').fill('');
    await shows(figure(page, 'Cap'), /^310K$/);
    await shows(figure(page, 'Growing now'), /\/s$/);
  }));

test('a voyage and the next buildings are priced', () =>
  site.visit('/#openfront/economy', async (page) => {
    const result = await settled(page);
    await control(page, 'Tiles sailed').fill('300');
    await control(page, 'Ports and factories').fill('0');
    // 75000 / 2 + 50 × 300
    await shows(result.locator('.headline strong'), /^52.5K$/);
    await shows(result.getByRole('row', {name: 'Factory'}), '125K250K500K2 s');
  }));

test("each of Economy's controls acts on its own part", () =>
  site.visit('/#openfront/economy', async (page) => {
    const result = await settled(page);
    await control(page, 'Tiles sailed').fill('');
    await shows(result.locator('.headline'), "35K gold at a train's stop");
    await control(page, 'Stops so far').fill('many');
    await page.locator('.fault').waitFor();
    await control(page, 'Cities').fill('1');
    await shows(result.locator('.view:not(.refused)').getByRole('row', {name: 'City'}),
      '250K500K1M');
    await control(page, 'Stops so far').fill('');
    await control(page, 'Cities').fill('many');
    await shows(result.locator('.view:not(.refused) .headline'), "35K gold at a train's stop");
  }));

async function assertLeastIsEnough(page, outcome) {
  await settled(page);
  const least = await figure(page, 'Least to send').innerText();
  await control(page, 'Attack slider %').fill('');
  await control(page, 'Your troops').fill(least);
  await shows((await settled(page)).locator('.headline'), new RegExp(`^${outcome}.* of ${least} `));
  return Number(least.replaceAll(',', ''));
}

test('"Least to send" wins when it is sent, with a target or without', () =>
  site.visit('/#openfront', async (page) => {
    const headline = (await settled(page)).locator('.headline');
    const defender = card(page, 'Defender');
    await control(card(page, 'Attacker'), 'Or tiles').fill('10,000');
    await control(defender, 'Troops at home').fill('40k');
    await control(defender, 'Or tiles').fill('5,000');
    await control(page, 'Defense post nearby').check();
    const least = await assertLeastIsEnough(page, 'Conquered');
    await control(page, 'Your troops').fill(String(Math.floor(least / 1.011)));
    await shows(headline, 'Attack runs dry');
    for (const target of ['5000', '3001', '1234']) {
      await control(page, 'Tiles to take').fill(target);
      const enough = await assertLeastIsEnough(page, '(Conquered|Target reached)');
      await control(page, 'Your troops').fill(String(enough - 1));
      await shows(headline, 'Attack runs dry');
    }
  }));

test("a player's size is the one that was typed last, and its tiles are shown", () =>
  site.visit('/#openfront/conquest', async (page) => {
    const result = await settled(page);
    const defender = card(page, 'Defender');
    // ((1420000 − 3 × 250000) / 2 − 50000) / 1000, to the power of 1 / 0.6
    assert.equal(await control(defender, 'Or tiles').getAttribute('placeholder'), '12343');
    await shows(result.locator('.prose'), 'the front is 100 tiles wide');
    await control(defender, 'Or land %').fill('2%');
    await shows(card(page, 'Match').locator('.fault'), 'needs “Map”');
    await control(page, 'Map').selectOption('World');
    await control(defender, 'Gold').fill('1.5m');
    await control(page, 'Tiles by boat').fill('300');
    await shows(figure(page, 'At sea'), /^30 s$/);
    await shows(figure(page, 'Gold won'), /^750K$/);
    // 2% of 620,903
    await shows(figure(page, 'Tiles won'), /^12,418$/);
    assert.equal(await control(defender, 'Troop cap').inputValue(), '');
    await control(defender, 'Or land %').fill('');
    assert.equal(await control(defender, 'Troop cap').inputValue(), '142000');
  }, {expectsRefusals: true}));

test('a defender whose boxes are all empty is asked for, and is not neutral land', () =>
  site.visit('/#openfront', async (page) => {
    await settled(page);
    for (const label of ['Troop cap', 'City levels', 'Troops at home']) {
      await control(card(page, 'Defender'), label).fill('');
    }
    await settled(page);
    await shows(card(page, 'Defender').locator('.fault'), '“Troops at home” is required');
  }, {expectsRefusals: true}));

test("a nation's difficulty waits while the player is a human", () =>
  site.visit('/#openfront/growth', async (page) => {
    await control(page, 'Player').selectOption('Nation');
    await control(page, 'Difficulty').selectOption('Hard');
    await control(page, 'Player').selectOption('Human');
    assert.equal((await requestOf(page)).difficulty, undefined);
    await control(page, 'Player').selectOption('Nation');
    assert.equal((await requestOf(page)).difficulty, 'hard');
  }));

test('a mix of terrain waits while one terrain is chosen', () =>
  site.visit('/#openfront', async (page) => {
    await control(page, 'Mix').check();
    await control(page, 'Highland parts').fill('3');
    await control(page, 'Plains').check();
    assert.equal((await requestOf(page)).terrain, 'plains');
    await control(page, 'Mix').check();
    assert.deepEqual((await requestOf(page)).terrain, {plains: 1, mountain: 1, highland: 3});
  }));

test('what to buy takes buildings of any level, and a thing to save for', () =>
  site.visit('/#openfront', async (page) => {
    await goTo(page, 'Buy next');
    await control(page, 'Levels of other ports').fill('3, 2');
    assert.deepEqual((await requestOf(page)).ports, [3, 2, 1, 1]);
    await control(page, 'Save for').selectOption('Factory');
    await shows(page.locator('.headline'), 'until you can pay 1M gold');
    await control(page, 'Levels of other ports').fill('3, x');
    await page.locator('#at-upgraded-ports[aria-invalid]').waitFor();
    for (const label of ['Levels of other ports', 'Level 1 ports', 'Level 1 factories']) {
      await control(page, label).fill('');
    }
    await control(page, 'Save for').selectOption('Atom bomb');
    // 750,000 less the 300,000 in hand, at 1,000 a second
    await shows(page.locator('.headline'), '7 min 30 s until you can pay 750K gold');
  }, {expectsRefusals: true}));

const LINES = [
  'of 200k/400k 5 cities 30% vs hard nation 50k/142k 2m gold by boat 300 tiles fallout 10%',
  'of 100k vs 50k 3% of europe compact traitor 70% plains 30% mountain no regrowth',
  'of v31 20k troops vs wilderness target 500 tiles',
  'of conquer 50k/142k 3 cities with 200k',
  'of conquer bot 5k/12k',
  'of what to buy 2 ports level 3 port level 2 factory 300k gold no coast ally stations 7 min',
  'of save for a city 2 owned multiplier 2',
  'of trade 300',
  'of train to ally 3 stops',
  'of income bot 5 min',
  'of cost 3 cities with 2 owned',
  'of cost 3rd factory',
  'of mirv vs 500k/900k 10 cities',
  'of sam 3',
  'of troops 20k/142k 30s',
];

test('each typed answer opens in its panel, with a control for all that it says', () =>
  site.visit('/#openfront', async (page) => {
    for (const line of LINES) {
      await openLine(page, line);
      await settled(page);
      assert.deepEqual(await page.locator('.inputs .token').allInnerTexts(), [], line);
    }
    assert.equal(await control(page, 'Time to show').inputValue(), '30 s');
    await control(page, 'Time to show').selectOption('5 min');
    await settled(page);
    assert.equal((await plotted(page, 'Troops by seconds'))[0].at(-1).x, 300);
  }));
